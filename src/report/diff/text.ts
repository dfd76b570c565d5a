import { blocks, bullets, code, text } from '../markdown/syntax.ts';
import { legend } from '../sarif/marks.ts';
import { locator, oneLine, shorten } from '../text.ts';
import { statusWords } from '../wording.ts';
import type { AuditDiff, DiffItem } from './index.ts';

const STYLES = {
  text: {
    name: oneLine,
    words: oneLine,
    section: (title: string, lines: string[]): string => [title, ...lines].join('\n  '),
  },
  md: {
    name: code,
    words: text,
    section: (title: string, lines: string[]): string => blocks(`### ${title}`, bullets(lines)),
  },
};

export function renderDiff(diff: AuditDiff, format: keyof typeof STYLES = 'text'): string {
  const { name, words, section } = STYLES[format];
  const { level, cells, rubricItems, gained, lost, caveats } = diff;
  const tellItem = ({ kind, id, of, summary, marks, anchor }: DiffItem): string =>
    [
      `${kind.replace('-', ' ')} ${name(id)}${marks}`,
      of && ` of ${name(of)}`,
      anchor && ` at ${name(locator(anchor))}`,
      summary && `: ${words(shorten(summary, 160))}`,
    ].join('');
  const changes = [
    ...cells.map(({ id, old, new: now }) => {
      const tell = (state: typeof old): string =>
        [
          statusWords(state) + (old.status === now.status ? `, ${state.label.replace('_', ' ')}` : '') + state.marks,
          ...(state.beside ?? []),
        ].join(', ');
      return `${name(id)} was ${tell(old)}, and is ${tell(now)}`;
    }),
    ...rubricItems.map((item) => `${name(item.id)} was ${item.old}, and is ${item.new}`),
    ...(level ? [`the level was at least L${level.old}, and is at least L${level.new}${level.marks}`] : []),
  ];
  const sections = Object.entries({ Changed: changes, Gained: gained.map(tellItem), Lost: lost.map(tellItem) })
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => section(title, lines));
  const marked = [...cells.flatMap((cell) => [cell.old, cell.new]), ...gained, ...lost, ...(level ? [level] : [])];
  const notes = [...legend(marked.map(({ marks }) => marks).join('')), ...caveats];
  return `${blocks(...sections, !diff.changed && 'No change.', notes.join(' '))}\n`;
}
