import { code } from '../document/markdown.ts';
import { distinct, series } from '../text.ts';
import { ref, refs } from './cite.ts';
import { factsOf } from './facts.ts';
import { horizon, isModel, isStore, namePart, places } from './phrases.ts';
import type { Selection, ShownRoute, Store } from './selection.ts';
import { audience, isPruned } from './stores.ts';

const MAX_STORES = 4;

/** What goes into one memory, what comes out, and what stands between. */
function tellMemory(selection: Selection, store: Store): string {
  const { all, parts } = selection;
  const own = all.filter(({ by }) => !by);
  const into = own.filter(({ to }) => to === store.id);
  const out = own.filter(({ from }) => from === store.id);
  const origins = distinct(into.flatMap(({ from }) => parts.get(from) ?? []));
  const sources = series(
    distinct(origins.map((part) => (isModel(part) ? `the output of ${code(part.name)}` : code(part.name)))),
    3,
  );
  const narrowed = places(out.flatMap((route) => factsOf(route, 'select')).map(({ anchor }) => anchor));
  const pruned = places(factsOf(store, 'remove', 'expire', 'overwrite').map(({ anchor }) => anchor));
  const seen = audience(selection, store);
  return [
    `${code(store.name)} (${ref('OBJ', store.id)}) ${sources ? `keeps what comes from ${sources}` : 'is kept'} ${horizon(store)}`,
    seen && `, and is read back for ${seen}`,
    narrowed && `, narrowed in ${narrowed}`,
    isPruned(store) ? `. It is replaced or removed in ${pruned}.` : '. No removal from it was traced.',
  ].join('');
}

/** The memories on the routes shown, the lasting ones first. */
export function memories(selection: Selection): string[] {
  const used = new Set(selection.routes.flatMap(({ from, to }) => [from, to]));
  return selection.objects
    .filter(isStore)
    .filter(({ id, use }) => use === 'memory' && used.has(id))
    .toSorted((a, b) => Number(b.lifetime === 'durable') - Number(a.lifetime === 'durable'))
    .slice(0, MAX_STORES)
    .map((store) => tellMemory(selection, store));
}

/** Where a model's output is kept or carried out, and whether code tests it first. */
export function reliance({ routes, parts }: Selection): string[] {
  const relied = routes.filter(({ from, to }) => isModel(parts.get(from)) && parts.has(to) && !isModel(parts.get(to)));
  const isTested = (route: ShownRoute): boolean => factsOf(route, 'check', 'reject').length > 0;
  const targets = (some: ShownRoute[]): string =>
    `${series(distinct(some.flatMap(({ to }) => parts.get(to) ?? []).map(namePart)), 3)} (${refs('RTE', some.slice(0, 3))})`;
  const tested = relied.filter(isTested);
  const untested = relied.filter((route) => route.facts && !isTested(route));
  const testers = places(tested.flatMap((route) => factsOf(route, 'check', 'reject')).map(({ anchor }) => anchor));
  return [
    ...(tested.length > 0
      ? [
          `Model output meets tests in ${testers} on its way to ${targets(tested)}. Whether any judges its truth, and not only its form, is uninspected.`,
        ]
      : []),
    ...(untested.length > 0
      ? [`No test of model output was traced on its way to ${targets(untested)}, so arriving there is no acceptance.`]
      : []),
  ];
}

/** What the system changes in itself, and whether code loads that again. */
export function revisions({ routes, all, parts }: Selection): string[] {
  return routes.flatMap((route) => {
    const store = parts.get(route.to);
    if (!route.cells.includes('revision') || !route.changes || !isStore(store)) return [];
    const loaded = all.some(({ from, changes, by }) => from === store.id && changes && !by);
    const then = loaded ? 'and code loads it again' : 'but no cited route loads it as such';
    return [`The system can write its own ${route.changes} to ${code(store.name)} (${refs('RTE', [route])}), ${then}.`];
  });
}
