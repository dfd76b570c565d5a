import { type Anchor, type Audit, type Memory, memoriesOf } from '../../audit/index.ts';
import { CELLS, type CellId } from '../../core/index.ts';

export interface MemoryChange {
  name: string;
  /** The cells for which it had a route and has none, and the other way round. */
  lost: CellId[];
  gained: CellId[];
  /** Where the first of these routes meets the store, in the audit that has it. */
  anchor?: Anchor;
}

/** The flows that an audit keeps of a store which it does not take for memory. */
const KNOWN_OF_ALL: CellId[] = ['S->M', 'M->A', 'A->M', 'record'];

const lastName = ({ name }: Memory): string | undefined => name.split('.').at(-1);

/** A variable's name holds that of its function or class, so one that only gets another name is the same memory. */
function paired(before: Memory[], after: Memory[]): [old: Memory | undefined, now: Memory | undefined][] {
  const [left, right] = [new Set(before), new Set(after)];
  const pairs: [Memory | undefined, Memory | undefined][] = [];
  const areVariables = (old: Memory, now: Memory): boolean => old.isVariable && now.isVariable;
  for (const isSame of [
    (old: Memory, now: Memory) => old.name === now.name,
    (old: Memory, now: Memory) => areVariables(old, now) && lastName(old) === lastName(now),
    (old: Memory, now: Memory) =>
      areVariables(old, now) && old.routes.size * now.routes.size > 0 && `${old.cells}` === `${now.cells}`,
  ]) {
    for (const old of left) {
      const now = [...right].find((one) => isSame(old, one));
      if (now && left.delete(old) && right.delete(now)) pairs.push([old, now]);
    }
  }
  return [
    ...pairs,
    ...[...left].map((old): [Memory, undefined] => [old, undefined]),
    ...[...right].map((now): [undefined, Memory] => [undefined, now]),
  ];
}

/** The cells that one has a route for, and for which the other is known to have no flow. */
function beyond(one: Memory | undefined, other: Memory | undefined): CellId[] {
  const isPartial = !!other && other.routes.size === 0 && other.cells.length > 0;
  return CELLS.filter(
    (id) => one?.routes.has(id) && !other?.cells.includes(id) && (!isPartial || KNOWN_OF_ALL.includes(id)),
  );
}

/** Which of these a memory has can turn on whether its writer decides or only sums up, and names are evidence of that. */
const isRoleSwap = (lost: CellId[], gained: CellId[]): boolean =>
  lost.length === 1 && `${[...lost, ...gained].sort()}` === 'outcome,record';

/** Losses first. */
export function diffMemories(old: Audit, now: Audit): MemoryChange[] {
  const changes = paired(memoriesOf(old), memoriesOf(now)).flatMap(([was, is]): MemoryChange | [] => {
    const [lost, gained] = [beyond(was, is), beyond(is, was)];
    const cell = [...lost, ...gained].find((id) => id === 'M->A') ?? lost[0] ?? gained[0];
    if (!cell || isRoleSwap(lost, gained)) return [];
    const { anchors = [] } = (lost.includes(cell) ? was : is)?.routes.get(cell) ?? {};
    const anchor = anchors.at(cell.startsWith('M') || cell === 'later_use' ? 0 : -1);
    return { name: (is ?? was)?.name ?? '', lost, gained, ...(anchor && { anchor }) };
  });
  return changes.toSorted((a, b) => Number(b.lost.length > 0) - Number(a.lost.length > 0));
}
