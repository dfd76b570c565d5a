import { type CellId, unique } from '../../core/index.ts';
import { type Bench, has, type Reading } from './bench.ts';
import { patchOf } from './patches.ts';
import { type Candidate, searchCuts, targetOf } from './search.ts';

export interface ProposedCut {
  name: string;
  patch: string;
  places: { path: string; line: number; code: string }[];
  /** The routes that are gone with this patch alone, and those that are gone only with the cell's others too. */
  routes: string[];
  sharedRoutes: string[];
  /** The other cells that go off with this patch alone. */
  lost: CellId[];
  cautions: string[];
}

export interface CellCuts {
  cell: CellId;
  cuts: ProposedCut[];
  /** Whether all the cuts together leave no route. */
  off: boolean;
  /** The other cells that go off with all the cuts. */
  lost: CellId[];
  uncut: { route: string; landing: string; reason: string }[];
}

const RELAYED = 'Its route goes by way of a store or a decision, so the value holds more than the source.';

/** Keeps the cuts whose routes are gone when all are applied, and reads the system with each of them alone. */
export async function proposeCuts(bench: Bench, cell: CellId, maxReads: number, names: Set<string>): Promise<CellCuts> {
  const { reasons, watched, ...searched } = await searchCuts(bench, cell, maxReads, names);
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
  const uncut = [...left.values()].reverse().map((passage) => {
    const { id, landing, ends } = targetOf(passage);
    return { route: id, landing, reason: reasons.get(ends) ?? 'its cut did not hold without those that were dropped' };
  });
  return { cell, cuts, off: uncut.length === 0, lost: reading.lost, uncut };
}

function describe(candidate: Candidate, alone: Reading) {
  const { name, spots, targets } = candidate;
  return {
    name,
    patch: patchOf(candidate),
    places: spots.map(({ script, line, code }) => ({ path: script.path, line, code })),
    lost: alone.lost,
    cautions: unique([...spots.flatMap(({ cautions }) => cautions), ...(targets[0]?.relayed ? [RELAYED] : [])]),
    stays: new Set(alone.passages.map(({ ends }) => ends)),
  };
}
