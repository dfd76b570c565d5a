import type { Cell, Value } from '../../src/code/index.ts';
import { callsTo } from '../../src/flow/graph/contexts.ts';
import type { Network } from '../../src/flow/graph/network.ts';
import type { Keeper } from '../../src/flow/parts/store.ts';
import { stems } from '../../src/flow/weigh/features.ts';
import type { Labels, Place } from './labels.ts';

type Lines = Pick<Value, 'fn' | 'line' | 'end'>;

/** A longer expression holds a callback, whose lines are not the expression's own. */
const MOST_LINES = 12;

/** A call is labelled at the first line of its chain, which in some languages is not its own. */
export function isCallAt(call: Value, place: Place): boolean {
  let first = call;
  for (let at: Value | undefined = call; at?.op === 'call' || at?.op === 'member'; at = at.inputs[0]) first = at;
  return isAt(call, place) || isAt({ ...call, line: first.line, end: first.line }, place);
}

export const isAt = ({ fn, line, end }: Lines, { path, line: wanted }: Place, slack = 0): boolean =>
  fn.module.path === path && wanted >= line - slack && wanted <= Math.min(end, line + MOST_LINES) + slack;

/** A row of halo's table, as far as a label can be held against it. */
export interface Row {
  name: string;
  declared?: Lines | undefined;
  /** A library or a platform keeps it, so no one line writes it. */
  isHosted: boolean;
  writes: Lines[];
  reads: Lines[];
}

export const declarationOf = (cell: Cell | undefined): Lines | undefined => cell && { fn: cell.fn, ...cell.at };

export function rowOf({ graph, mutations }: Network, { name, medium, cell, writes, reads }: Keeper): Row {
  const sites = (nodes: number[]): Value[] =>
    nodes.flatMap((node) => [
      mutations.siteOf(graph.value(node)),
      ...callsTo(graph.context(node))
        .slice(0, cell ? 0 : 2)
        .map(({ site }) => site),
    ]);
  return {
    name,
    isHosted: medium === 'checkpoint',
    declared: declarationOf(cell),
    writes: sites(writes),
    reads: sites(reads),
  };
}

function likeness(row: Row, store: Labels['stores'][number]): number {
  const meet = (sites: Lines[], places: Place[]): number =>
    Number(places.some((place) => sites.some((site) => isAt(site, place, 1))));
  const own = stems(row.declared ? row.name.replace(/^.*\./, '') : row.name);
  const shared = own.filter((word) => stems(store.name).includes(word)).length / Math.max(1, own.length);
  const isDeclared = !!store.declared && !!row.declared && isAt(row.declared, store.declared);
  const places = 2 * meet(row.writes, store.writes) + meet(row.reads, store.reads) + 2 * Number(isDeclared);
  // A read line may read many things, so it counts only with the name.
  const paths = new Set([...store.writes, ...store.reads].map(({ path }) => path));
  const isNamesake =
    shared >= 0.5 && (row.isHosted || shared === 1) && row.writes.some(({ fn }) => paths.has(fn.module.path));
  return places > 1 || (places > 0 && shared >= 0.5) || isNamesake ? places + 2 * shared : 0;
}

/** By row, the labelled memory that it is. Rows that share a helper's line go by which fits best. */
export function matchRows(rows: Row[], stores: Labels['stores']): (number | undefined)[] {
  const table = rows.map((row) => stores.map((store) => likeness(row, store)));
  const best = stores.map((_, at) => table.reduce((most, scores) => Math.max(most, scores[at] ?? 0), 0));
  return table.map((scores) => {
    const fitting = scores.map((score, at) => (score > 0 && score >= (best[at] ?? 0) - 1 ? score : 0));
    const most = Math.max(0, ...fitting);
    return most > 0 ? fitting.indexOf(most) : undefined;
  });
}
