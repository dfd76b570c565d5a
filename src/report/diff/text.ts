import type { CellId } from '../../core/index.ts';
import { toMarkdown } from '../document/markdown.ts';
import { toPlain } from '../document/plain.ts';
import { code, type Inline, joined, list, listed, paragraph, section } from '../document/tree.ts';
import { legend } from '../marks.ts';
import { locator, shorten } from '../text.ts';
import { statusWords } from '../wording.ts';
import type { AuditDiff, DiffItem } from './index.ts';
import type { MemoryChange } from './memories.ts';

function tellItem({ kind, id, of, summary, marks, anchor }: DiffItem): Inline {
  return [
    [kind.replace('-', ' '), ' ', code(id), marks],
    of && [' of ', code(of)],
    anchor && [' at ', code(locator(anchor))],
    summary && [': ', shorten(summary, 160)],
  ];
}

/** What a route of each cell means for its memory, as words that follow "no longer" or "now". */
const DOES: Partial<Record<CellId, string>> = {
  'M->A': 'reaches a model that decides',
  'M->S': 'steers what is sensed',
  'S->M': 'keeps input',
  'A->M': "keeps a model's output",
  record: "keeps the assistant's own actions",
  outcome: 'keeps what came of an action',
  revision: "takes changes to the assistant's guidance",
  later_use: 'is loaded as guidance',
};

function tellMemory({ name, lost, gained, anchor }: MemoryChange): Inline {
  const told = (when: string, cells: CellId[]): Inline => {
    // Writes count only in a store that is read back, so they come and go with M->A although the code still writes.
    const spelt = cells.includes('M->A') ? (['M->A'] as const) : cells;
    const others = cells.filter((id) => !spelt.some((one) => one === id)).map((id) => code(id));
    return (
      cells.length > 0 && [
        when,
        listed(spelt.map((id) => [DOES[id], ' (', code(id), ')'])),
        others.length > 0 && [', and so ', when, 'counts for ', listed(others)],
      ]
    );
  };
  return [
    code(name),
    ' ',
    joined([told('no longer ', lost), told('now ', gained)], ', and '),
    '.',
    anchor && [' See ', code(locator(anchor)), lost.length > 0 ? ' of the old code.' : '.'],
  ];
}

export function renderDiff(diff: AuditDiff, format: 'text' | 'md' = 'text'): string {
  const { memories, level, cells, rubricItems, gained, lost, caveats } = diff;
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
  const sections = Object.entries({
    Memories: memories.map(tellMemory),
    Changed: changes,
    Lost: lost.map(tellItem),
    Gained: gained.map(tellItem),
  })
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => section(title, list(lines)));
  const marked = [...cells.flatMap((cell) => [cell.old, cell.new]), ...gained, ...lost, ...(level ? [level] : [])];
  const notes = [...legend(marked.map(({ marks }) => marks).join('')), ...caveats];
  const all = [sections, !diff.changed && paragraph('No change.'), notes.length > 0 && paragraph(notes.join(' '))];
  return format === 'md' ? `${toMarkdown(all, 3)}\n` : toPlain(all);
}
