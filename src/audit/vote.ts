import type { CellId } from '../core/index.ts';
import { isChannel } from './cells.ts';
import type { Label } from './schema/basics.ts';

export function unknownLabel(cell: CellId): Label {
  return isChannel(cell) ? 'insufficient' : 'not_stated';
}

export function isPositive(label: Label): boolean {
  return label === 'reported' || label === 'stated';
}

/** The commonest label if at least two reviews give it and no other is as common, else unknown. A lone review stands. */
export function vote(cell: CellId, labels: Label[]): Label {
  const tally = [...new Set(labels)]
    .map((label) => ({ label, votes: labels.filter((given) => given === label).length }))
    .sort((a, b) => b.votes - a.votes);
  const [first, second] = tally;
  return first && first.votes !== second?.votes ? first.label : unknownLabel(cell);
}
