import { type CellId, words } from '../../core/index.ts';
import type { Passage } from '../../flow/index.ts';
import { type Bench, has, type Reading } from './bench.ts';
import { applyDrafts, type Draft } from './patches.ts';
import type { Spot } from './spots.ts';

/** A route, in a form that holds on to no reading. */
export interface Target {
  ends: string;
  id: string;
  /** As `path:line`. */
  landing: string;
  relayed: boolean;
}

export interface Candidate extends Draft {
  targets: Target[];
}

export interface Searched {
  candidates: Candidate[];
  /** With all the candidates in place. */
  reading: Reading;
  /** By the ends of a route, why no more of it was cut. */
  reasons: Map<string, string>;
  watched: Set<string>;
}

/** How far the search for one cell's cuts may go. */
export interface Bound {
  reads: number;
  cuts: number;
}

const MOST_PLACES = 3;
/** To find that a route has no place takes searches too. */
const MOST_UNCUT = 30;
const AT_BOUND = 'the search reached its bound; name a memory with --store, or raise --max-reads';
/** The other cells need a store to be both written and read, so they go off with one another. */
const NEEDS_NO_STORE: CellId[] = ['S->A', 'A->S', 'attribution'];

function targetOf({ ends, routeId, landing, relayed }: Passage): Target {
  return { ends, id: routeId(), landing: `${landing.path}:${landing.startLine}`, relayed };
}

/** Cuts a cell's best route, reads again, and goes on with what is left or has surfaced. */
export async function searchCuts(bench: Bench, cell: CellId, bound: Bound, names: Set<string>): Promise<Searched> {
  const state: Searched = {
    candidates: [],
    reading: { passages: bench.base.of(cell), lost: [] },
    reasons: new Map(),
    watched: new Set(),
  };
  const limit = bench.reads + bound.reads;
  const tried = new Set<string>();

  async function attempt(passage: Passage, spot: Spot): Promise<Pick<Searched, 'candidates' | 'reading'> | string> {
    const fresh = { name: nameOf(cell, spot.code, names), spots: [spot], targets: [targetOf(passage)] };
    const candidates = joined(state.candidates, fresh);
    const reading = await bench.read(cell, candidates, state.watched);
    if (typeof reading === 'string') return reading;
    for (const left of reading.passages.filter(({ ends }) => ends === passage.ends)) {
      const spots = await bench.spots(left);
      if (Array.isArray(spots) && spots.some(({ key }) => key === spot.key)) return 'it stayed after the cut';
    }
    const { targets } = candidates.at(-1) as Candidate;
    for (const other of state.reading.passages)
      if (!has(reading, other.ends) && !targets.some(({ ends }) => ends === other.ends)) targets.push(targetOf(other));
    return { candidates, reading };
  }

  async function cut(passage: Passage): Promise<string | undefined> {
    const spots = await bench.spots(passage);
    if (typeof spots === 'string') return spots;
    const harm = ({ lost }: Reading): number => lost.filter((other) => NEEDS_NO_STORE.includes(other)).length;
    let best: Pick<Searched, 'candidates' | 'reading'> | undefined;
    let reason = 'it stayed after the cut';
    for (const spot of spots.slice(0, MOST_PLACES).filter(({ key }) => !tried.has(key))) {
      if (bench.reads >= limit) {
        reason = AT_BOUND;
        break;
      }
      tried.add(spot.key);
      const result = await attempt(passage, spot);
      if (typeof result === 'string') reason = result;
      else if (!best || harm(result.reading) < harm(best.reading)) best = result;
      if (best && harm(best.reading) <= harm(state.reading)) break;
    }
    if (!best) return reason;
    Object.assign(state, best);
    for (const { name } of best.candidates) names.add(name);
    return undefined;
  }

  for (;;) {
    const passage = state.reading.passages.find(({ ends }) => !state.reasons.has(ends));
    if (!passage) return state;
    if (bench.reads >= limit || state.candidates.length >= bound.cuts || state.reasons.size >= MOST_UNCUT) {
      for (const { ends } of state.reading.passages) if (!state.reasons.has(ends)) state.reasons.set(ends, AT_BOUND);
      return state;
    }
    state.watched.add(passage.ends);
    const reason = await cut(passage);
    if (reason) state.reasons.set(passage.ends, reason);
  }
}

/** Patches to one line cannot be applied together, so they become one cut. It comes last. */
function joined(earlier: Candidate[], fresh: Candidate): Candidate[] {
  const clashing = earlier.filter((other) => !applyDrafts([other, fresh]));
  const all = [...clashing, fresh];
  const merged = {
    name: clashing[0]?.name ?? fresh.name,
    spots: all.flatMap(({ spots }) => spots),
    targets: all.flatMap(({ targets }) => targets),
  };
  return [...earlier.filter((other) => !clashing.includes(other)), merged];
}

export function nameOf(cell: CellId, code: string, taken: Set<string>): string {
  const said = words(code.replace(/\b(self|this|await|f(?=["']))\b/g, '')).filter((word) =>
    /^[a-z\d]{1,20}$/.test(word),
  );
  const stem = [cell.replace('->', '').replace('_', '-').toLowerCase(), ...said.slice(0, 3)].join('-');
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  return name;
}
