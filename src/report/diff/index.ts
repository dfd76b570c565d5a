import type { Anchor, Audit, Cell } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { rungsOf, verdictsOf, verdictWords } from '../beside.ts';
import { cellMarks, evidenceMarks, levelMarks, mismatchMarks } from '../marks.ts';
import { MISMATCH_TITLE, statusWords } from '../wording.ts';
import { diffMemories, type MemoryChange } from './memories.ts';

type CellState = Pick<Cell, 'status' | 'label' | 'reason'> & {
  marks: string;
  /** What stands beside the status, such as `observed`. */
  beside?: string[];
};

export interface DiffItem {
  kind: 'route' | 'claim' | 'denial' | 'headline' | 'mismatch' | 'rubric-item';
  id: string;
  /** The cell or the rubric's item that it is evidence for. */
  of?: string;
  summary?: string;
  /** † where it rests on model review, and ‡ on the user's. */
  marks: string;
  anchor?: Anchor;
}

export interface AuditDiff {
  schemaVersion: 1;
  changed: boolean;
  /** Why the two audits may differ although the system does not. */
  caveats: string[];
  memories: MemoryChange[];
  level?: { old: number; new: number; marks: string };
  cells: { id: CellId; old: CellState; new: CellState }[];
  rubricItems: { id: string; old: string; new: string }[];
  gained: DiffItem[];
  lost: DiffItem[];
}

function rubricItems({ rubrics = [] }: Audit) {
  return rubrics.flatMap((rubric) => rubric.items.map((item) => ({ ...item, id: `${rubric.id}/${item.id}` })));
}

function evidenceItem(of: string, evidence: Pick<Cell['evidence'][number], 'kind' | 'id' | 'anchors'>): DiffItem {
  const { kind, id, anchors } = evidence;
  if (kind === 'route') return { kind, id, of, marks: '', anchor: anchors.at(-1) };
  return { kind, id, of, summary: anchors[0]?.quote, marks: '', anchor: anchors[0] };
}

function itemsOf(audit: Audit): Map<string, DiffItem> {
  const items: DiffItem[] = [
    ...audit.cells.flatMap((cell) =>
      cell.evidence.map((evidence) => ({ ...evidenceItem(cell.id, evidence), marks: evidenceMarks(evidence) })),
    ),
    ...audit.headlines.map(({ id, anchors: [anchor] }): DiffItem => {
      return { kind: 'headline', id, summary: anchor?.quote, marks: '', anchor };
    }),
    ...audit.mismatches.map((mismatch): DiffItem => {
      const { id, kind, subject, cells, anchors } = mismatch;
      const summary = `${MISMATCH_TITLE[kind]}: ${subject ?? cells.join(', ')}`;
      return { kind: 'mismatch', id, summary, marks: mismatchMarks(audit, mismatch), anchor: anchors[0] };
    }),
    ...rubricItems(audit).flatMap((item): DiffItem[] => [
      { kind: 'rubric-item', id: item.id, summary: `${item.title}: ${statusWords(item)}`, marks: '' },
      ...item.evidence.map((evidence) => evidenceItem(item.id, evidence)),
    ]),
  ];
  // A route's id holds the names of functions, so routes are compared by what they are evidence for, and by memory.
  const keyOf = ({ kind, of, id, marks }: DiffItem): string =>
    JSON.stringify([kind, of, kind === 'route' ? marks : id]);
  return new Map(
    items
      .map((item): [string, DiffItem] => [keyOf(item), item])
      .filter(([key], at, all) => all.findIndex(([other]) => other === key) === at),
  );
}

function stateOf(audit: Audit, cell: Cell): CellState {
  const { status, label, reason } = cell;
  const beside = verdictsOf(audit, cell).map(verdictWords);
  return {
    status,
    label,
    ...(reason && { reason }),
    marks: cellMarks(audit, cell),
    ...(beside.length > 0 && { beside }),
  };
}

function caveatsOf(old: Audit, now: Audit): string[] {
  const aspects: Record<string, (audit: Audit) => unknown> = {
    'The audits were narrowed to different scopes.': ({ scope = {} }) =>
      Object.entries(scope)
        .flatMap(([field, values]) => values.map((value) => `${field} ${value}`))
        .sort(),
    'Only one of the audits had model review.': ({ panel }) => panel !== undefined,
    'Only one of the audits had a trace.': ({ trace }) => trace !== undefined,
    'Only one of the audits had a run.': ({ run }) => run !== undefined,
    'One of the audits had a run of another revision.': ({ runCheck }) => runCheck?.revision === 'other',
    'Only one of the audits had a review file.': ({ userReview }) => userReview !== undefined,
    'Only one of the audits left enough unread to hide a finding.': ({ coverage }) =>
      coverage.code.partial || coverage.prose.partial,
  };
  return Object.entries(aspects).flatMap(([caveat, of]) => (String(of(old)) === String(of(now)) ? [] : caveat));
}

/** What only moved, or only got another name in the code, is no change. */
export function diffAudits(old: Audit, now: Audit): AuditDiff {
  const shared = rungsOf(old).filter((rung) => rungsOf(now).includes(rung));
  const cells = now.cells.flatMap((cell) => {
    const was = old.cells.find(({ id }) => id === cell.id);
    if (!was) return [];
    // A rung that only one audit has is a caveat, and no change.
    const shifted = shared.some((rung) => rung.verdict(old, was)?.words !== rung.verdict(now, cell)?.words);
    if (!shifted && was.status === cell.status && was.label === cell.label && was.reason === cell.reason) return [];
    return { id: cell.id, old: stateOf(old, was), new: stateOf(now, cell) };
  });
  const statuses = new Map(rubricItems(old).map((item) => [item.id, statusWords(item)]));
  const answers = rubricItems(now).flatMap((item) => {
    const was = statuses.get(item.id);
    return was === undefined || was === statusWords(item) ? [] : { id: item.id, old: was, new: statusWords(item) };
  });
  const [before, after] = [itemsOf(old), itemsOf(now)];
  const gained = [...after].flatMap(([key, item]) => (before.has(key) ? [] : item));
  const lost = [...before].flatMap(([key, item]) => (after.has(key) ? [] : item));
  const memories = diffMemories(old, now);
  const level = old.level.atLeast !== now.level.atLeast && {
    old: old.level.atLeast,
    new: now.level.atLeast,
    marks: levelMarks(old, now),
  };
  return {
    schemaVersion: 1,
    changed: level !== false || [memories, cells, answers, gained, lost].some(({ length }) => length > 0),
    caveats: caveatsOf(old, now),
    memories,
    ...(level && { level }),
    cells,
    rubricItems: answers,
    gained,
    lost,
  };
}
