import { toMarkdown } from '../document/markdown.ts';
import { toPlain } from '../document/plain.ts';
import { code, type Inline, list, paragraph, section } from '../document/tree.ts';
import { legend } from '../marks.ts';
import { locator, shorten } from '../text.ts';
import { statusWords } from '../wording.ts';
import type { AuditDiff, DiffItem } from './index.ts';

function tellItem({ kind, id, of, summary, marks, anchor }: DiffItem): Inline {
  return [
    [kind.replace('-', ' '), ' ', code(id), marks],
    of && [' of ', code(of)],
    anchor && [' at ', code(locator(anchor))],
    summary && [': ', shorten(summary, 160)],
  ];
}

export function renderDiff(diff: AuditDiff, format: 'text' | 'md' = 'text'): string {
  const { level, cells, rubricItems, gained, lost, caveats } = diff;
  const changes = [
    ...cells.map(({ id, old, new: now }) => {
      const tell = (state: typeof old): string =>
        [
          statusWords(state) + (old.status === now.status ? `, ${state.label.replace('_', ' ')}` : '') + state.marks,
          ...(state.beside ?? []),
        ].join(', ');
      return [code(id), ` was ${tell(old)}, and is ${tell(now)}`];
    }),
    ...rubricItems.map((item) => [code(item.id), ` was ${item.old}, and is ${item.new}`]),
    ...(level ? [`the level was at least L${level.old}, and is at least L${level.new}${level.marks}`] : []),
  ];
  const sections = Object.entries({ Changed: changes, Gained: gained.map(tellItem), Lost: lost.map(tellItem) })
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => section(title, list(lines)));
  const marked = [...cells.flatMap((cell) => [cell.old, cell.new]), ...gained, ...lost, ...(level ? [level] : [])];
  const notes = [...legend(marked.map(({ marks }) => marks).join('')), ...caveats];
  const all = [sections, !diff.changed && paragraph('No change.'), notes.length > 0 && paragraph(notes.join(' '))];
  return format === 'md' ? `${toMarkdown(all, 3)}\n` : toPlain(all);
}
