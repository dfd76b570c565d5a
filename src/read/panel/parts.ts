import { isPositive, type Label } from '../../audit/index.ts';
import { type CellId, unique } from '../../core/index.ts';
import {
  type Declared,
  type DeclaredCall,
  type DeclaredStore,
  type Flow,
  HALO,
  isCutShort,
  type Pointer,
  pointersOf,
  type Route,
  SLACK,
  USER,
} from '../../flow/index.ts';
import type { Checked } from './check.ts';

/** Traces the code once more, with these parts beside the user's. */
export type Retrace = (proposed: Declared) => Promise<Flow>;

const isNear = (a: Pointer, b: Pointer): boolean =>
  a.source === b.source && a.path === b.path && Math.abs(a.line - b.line) <= SLACK;

/** What more than half of the reviews say. Each word is given with all those that agree with it. */
function carried<Word extends DeclaredCall | DeclaredStore>(
  words: Word[],
  reviews: number,
  isSame: (a: Word, b: Word) => boolean,
  merge: (first: Word, isCarried: (holds: (word: Word) => boolean) => boolean) => Word,
): Word[] {
  const heard = new Set<Word>();
  const backers = (some: Word[]): string[] => unique(some.flatMap(({ by }) => by));
  return words.flatMap((word) => {
    if (heard.has(word)) return [];
    // A review's own words are different parts, however near they lie.
    const alike = words.filter(
      (other) => other === word || (other.by[0] !== word.by[0] && other.strike === word.strike && isSame(word, other)),
    );
    const isCarried = (holds: (word: Word) => boolean): boolean => 2 * backers(alike.filter(holds)).length > reviews;
    if (!isCarried(() => true)) return [];
    for (const other of alike) heard.add(other);
    return { ...merge(word, isCarried), by: backers(alike) };
  });
}

/** The parts that most reviews propose or strike, each with only the roles, places and lifetime that most give it. */
function votedParts(reviews: Checked[]): Declared {
  const calls = (kind: 'models' | 'inputs'): DeclaredCall[] =>
    carried(
      reviews.flatMap(({ parts }) => parts[kind]),
      reviews.length,
      (a, b) => isNear(a.at, b.at),
      (call, isCarried) => ({
        ...call,
        roles: call.roles?.filter((role) => isCarried(({ roles }) => !!roles?.includes(role))),
      }),
    );
  const placesOf = ({ writes, reads }: DeclaredStore): Pointer[] => [...writes, ...reads];
  const stores = reviews.flatMap(({ parts }) => parts.stores);
  const has = (store: DeclaredStore, at: Pointer): boolean => placesOf(store).some((other) => isNear(at, other));
  return {
    models: calls('models'),
    inputs: calls('inputs'),
    stores: carried(
      stores,
      reviews.length,
      (a, b) => placesOf(a).some((at) => has(b, at)),
      (store, isCarried) => ({
        ...store,
        lifetime: isCarried(({ lifetime }) => lifetime === 'durable') ? 'durable' : 'session',
        writes: store.writes.filter((at) => isCarried((other) => has(other, at))),
        reads: store.reads.filter((at) => isCarried((other) => has(other, at))),
      }),
    ),
  };
}

/** The flow as the tracer finds it with the voted parts. A route that rests on them is a lead if the vote is against its cell. */
export async function withVotedParts(
  offline: Flow,
  reviews: Checked[],
  votes: Map<CellId, Label>,
  retrace: Retrace,
): Promise<Flow> {
  const proposed = votedParts(reviews);
  const proposers = unique(pointersOf(proposed).flatMap(({ by }) => by));
  if (proposers.length === 0) return offline;
  const flow = await retrace(proposed);
  if (isCutShort(flow)) return offline;

  const parts = [...flow.inputs, ...flow.models, ...flow.stores];
  const credited = (route: Route): Route => {
    const { cell, from, to, through } = route;
    const passed = parts.filter(({ id }) => [from, to, ...through].includes(id)).map(({ namedBy = [] }) => namedBy);
    const isOwn = (name: string): boolean => name === HALO || name === USER;
    const isKnown = offline.routes.some((one) => one.cell === cell && one.from === from && one.to === to);
    if (isKnown && passed.every((names) => names.some(isOwn))) return route;
    const by = unique(passed.flat().filter((name) => !isOwn(name)));
    return { ...route, by: by.length > 0 ? by : proposers };
  };
  const routes = flow.routes.map(credited);
  const stands = ({ cell, by }: Route): boolean => !by || isPositive(votes.get(cell) ?? 'not_stated');
  // Routes that do not stand must not crowd out halo's own, which are lost only with a part.
  const ids = new Set([...parts, ...flow.actions].map(({ id }) => id));
  const crowded = offline.routes.filter(
    ({ id, cell, from, to, through }) =>
      routes.some((one) => one.cell === cell && one.by) &&
      !routes.some((one) => one.id === id) &&
      [from, to, ...through].every((part) => ids.has(part)),
  );
  const ends = 'Its steps are linked, but the vote is against the cell.';
  return {
    ...flow,
    routes: [...routes.filter(({ by }) => !by), ...crowded, ...routes.filter((route) => route.by && stands(route))],
    leads: [
      ...flow.leads,
      ...routes.flatMap((route) => (stands(route) ? [] : { cell: route.cell, steps: route.steps, ends, by: route.by })),
    ],
    // No absence is asserted on a review's word.
    doubts: [...offline.doubts, ...flow.doubts.filter(({ why }) => !offline.doubts.some((one) => one.why === why))],
  };
}
