import { type CellId, lazy, ranked } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { type Finding, nearest } from '../cells/finding.ts';
import { READS_STORE } from '../describe/routes.ts';
import { leadingTo } from '../graph/query.ts';
import type { Query, Start } from '../graph/search.ts';
import type { Keeper } from '../parts/store.ts';

type Next = (closed: ReadonlySet<number>) => Finding | undefined;

/** Gives the best finding of one memory that passes no closed node: first the audit's own, then any other. */
export function storeFindings(analysis: Analysis, stores: Keeper[], asked: CellId | undefined): Next {
  const { network } = analysis.parts;
  const cell = asked ?? 'M->A';
  const own = analysis.findings.filter((one) => one.cell === cell && stores.some((store) => store === one.store));
  const known = ranked(own, analysis.witnessCost);
  const { starts, ends, query } = questionOf(analysis, stores, asked);
  const within = lazy(() => leadingTo(network.graph, ends, query));
  return (closed) => {
    const open = known.find(({ hops }) => !hops.some(({ node }) => closed.has(node)));
    if (open || ends.length === 0) return open;
    const search = network.search(
      starts.filter(({ node }) => !closed.has(node)),
      { ...query, within: within(), avoid: (node) => closed.has(node), nearest: new Set(ends) },
    );
    const state = nearest(search, ends);
    if (!state) return undefined;
    const hops = search.route(state);
    const store = stores.find(({ reads, writes }) => reads.includes(hops[0]?.node ?? 0) || writes.includes(state.node));
    return { cell, hops, cost: state.cost, store };
  };
}

function questionOf(
  { parts: { models, sources }, reach, memory }: Analysis,
  stores: Keeper[],
  cell: CellId | undefined,
): { starts: Start[]; ends: number[]; query: Query } {
  const through = reach.through('sensing', 'summarising');
  if (cell && !READS_STORE.has(cell)) {
    const isPlain = cell === 'S->M' || cell === 'A->M' || cell === 'record';
    return {
      starts: cell === 'S->M' ? sources : reach.deciding('output'),
      ends: isPlain ? stores.flatMap(({ writes }) => writes) : [],
      query: cell === 'record' ? {} : { through },
    };
  }
  const starts = stores.flatMap((store): Start[] => {
    const held = memory.held(store);
    return store.reads.flatMap((node) => (held.length > 0 ? held.map(({ path }) => ({ node, path })) : { node }));
  });
  const receivers = cell ? models.withRole(cell === 'M->S' ? 'sensing' : 'deciding') : models.all;
  const ends = cell === 'later_use' ? [] : receivers.filter(({ role }) => role !== 'person').map(({ input }) => input);
  return { starts, ends, query: { through, stores: true } };
}
