import { type CellId, ranked, unique } from '../../core/index.ts';
import { type Bench, has, type Reading } from './bench.ts';
import { patchOf } from './patches.ts';
import { type Bound, type Candidate, searchCuts } from './search.ts';
import type { Spot } from './spots.ts';

export interface ProposedCut {
  name: string;
  /** Without one, the proxy removes the chat's history at the model. */
  patch?: string;
  places: { path: string; line: number; code: string; what?: string }[];
  /** The routes that are gone with this patch alone, and those that are gone only with the cell's others too. */
  routes: string[];
  sharedRoutes: string[];
  /** The other cells that go off with this patch alone. */
  lost: CellId[];
  cautions: string[];
}

export interface CellCuts {
  cell: CellId;
  /** The memory that was named. */
  store?: string;
  cuts: ProposedCut[];
  /** Why no trace of the patched code vouches for the cuts. */
  unchecked?: string;
  /** Whether all the cuts together leave no route. */
  off: boolean;
  /** The other cells that go off with all the cuts. */
  lost: CellId[];
  /** Only the first few have an id. */
  uncut: { route: string; landing: string; reason: string }[];
}

export const MOST_NAMED = 3;
const RELAYED = 'Its route goes by way of a store or a decision, so the value holds more than the source.';

/** Nodes that may be traced in all when no bound is given, which takes some tens of seconds. */
const WORK = 1_500_000;
/** Fewer readings seldom close all paths of a route, so they would cost time and give no cut. */
const FEWEST_READS = 4;
const MOST_READS = 40;
/** Each cut is an arm to pay for, and some lines to read. */
const MOST_CUTS = 5;

/** With no `maxReads`, the cells share one bound that suits the system's size, and memory goes first. */
export async function proposeCells(bench: Bench, cells: CellId[], maxReads: number | undefined): Promise<CellCuts[]> {
  const affordable = Math.floor(WORK / bench.base.size);
  const reads = affordable < FEWEST_READS ? 0 : Math.min(MOST_READS, affordable);
  const names = new Set<string>();
  const done: CellCuts[] = [];
  for (const cell of ranked(cells, (one) => Number(one !== 'M->A'))) {
    const shared = { reads: reads - bench.reads, cuts: MOST_CUTS - done.flatMap(({ cuts }) => cuts).length };
    done.push(
      await proposeCuts(bench, cell, maxReads === undefined ? shared : { reads: maxReads, cuts: maxReads }, names),
    );
  }
  return ranked(done, ({ cell }) => cells.indexOf(cell));
}

/** Keeps the cuts whose routes are gone when all are applied, and reads the system with each of them alone. */
async function proposeCuts(bench: Bench, cell: CellId, bound: Bound, names: Set<string>): Promise<CellCuts> {
  const { reasons, watched, ...searched } = await searchCuts(bench, cell, bound, names);
  let { candidates, reading } = searched;
  for (const { ends } of candidates.flatMap(({ targets }) => targets)) watched.add(ends);
  // An early cut may have been on a detour that a later one closes as well.
  for (const candidate of searched.candidates) {
    const others = candidates.filter((other) => other !== candidate);
    const aimed = new Set(others.flatMap(({ targets }) => targets.map(({ ends }) => ends)));
    if (!candidate.targets.every(({ ends }) => aimed.has(ends) && !has(reading, ends))) continue;
    const without = await bench.read(cell, others, watched);
    if (typeof without !== 'string' && without.passages.every(({ ends }) => has(reading, ends)))
      [candidates, reading] = [others, without];
  }
  const singles = new Map<Candidate, Omit<ProposedCut, 'routes' | 'sharedRoutes'> & { stays: Set<string> }>();
  for (;;) {
    const useful = candidates.filter(({ targets }) => targets.some(({ ends }) => !has(reading, ends)));
    for (const candidate of useful.filter((one) => !singles.has(one))) {
      const alone = candidates.length === 1 ? reading : await bench.read(cell, [candidate], watched);
      if (typeof alone !== 'string') singles.set(candidate, describe(candidate, alone));
    }
    const kept = useful.filter((one) => singles.has(one));
    if (kept.length === candidates.length) break;
    const again = await bench.read(cell, kept, watched);
    candidates = typeof again === 'string' ? [] : kept;
    reading = typeof again === 'string' ? { passages: bench.base.of(cell), lost: [] } : again;
  }
  const cuts = candidates.flatMap((candidate) => {
    const { stays, ...cut } = singles.get(candidate) ?? describe(candidate, reading);
    const gone = candidate.targets.filter(({ ends }) => !has(reading, ends));
    const ids = (shared: boolean): string[] =>
      unique(gone.filter(({ id, ends }) => id && stays.has(ends) === shared).map(({ id }) => id));
    return { ...cut, routes: ids(false), sharedRoutes: ids(true) };
  });
  const left = new Map(reading.passages.toReversed().map((passage) => [passage.ends, passage]));
  const uncut = [...left.values()].reverse().map(({ ends, routeId, landing }, at) => ({
    route: at < MOST_NAMED ? routeId() : '',
    landing: `${landing.path}:${landing.startLine}`,
    reason: reasons.get(ends) ?? 'its cut did not hold without those that were dropped',
  }));
  return { cell, cuts, off: uncut.length === 0, lost: reading.lost, uncut };
}

export const placeOf = ({ script, line, code, what }: Spot): ProposedCut['places'][number] => ({
  path: script.path,
  line,
  code,
  ...(what && { what }),
});

function describe(candidate: Candidate, alone: Reading) {
  const { name, spots, targets } = candidate;
  return {
    name,
    patch: patchOf(candidate),
    places: spots.map(placeOf),
    lost: alone.lost,
    cautions: unique([...spots.flatMap(({ cautions }) => cautions), ...(targets[0]?.relayed ? [RELAYED] : [])]),
    stays: new Set(alone.passages.map(({ ends }) => ends)),
  };
}
