import { ranked } from '../../core/index.ts';
import { RUNTIME } from '../listed.ts';
import { keptWays } from '../runtime/kept.ts';
import { CONTROLS, type RuntimeFacts, type RuntimeRoute, WAYS_IN } from '../runtime/types.ts';

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function addUp<Kind extends string>(tallies: Partial<Record<Kind, number>>[]): Partial<Record<Kind, number>> {
  const total: Partial<Record<Kind, number>> = {};
  for (const [kind, count] of tallies.flatMap((tally) => Object.entries(tally) as [Kind, number][]))
    total[kind] = (total[kind] ?? 0) + count;
  return total;
}

const fewOfEach = <Item extends { kind: string }>(items: Item[], most: number): Item[] =>
  CONTROLS.flatMap((wanted) => items.filter(({ kind }) => kind === wanted).slice(0, most));

/** Where the items at these positions of one list stand in another, if they are in it. */
const moved = <Item>(positions: number[], from: Item[], to: Item[]): number[] =>
  positions.map((at) => to.indexOf(from[at] as Item)).filter((at) => at >= 0);

const asksModel = ({ route }: { route: RuntimeRoute }): boolean => route.effects.some(({ kind }) => kind === 'model');

/** The counts are of all the groups. The lists are cut to the size that they have in one trace. */
export function mergeRuntimes(groups: RuntimeFacts[]): RuntimeFacts | undefined {
  if (groups.length === 0) return undefined;
  const controls = fewOfEach(
    groups.flatMap((group) => group.controls),
    RUNTIME.controlsOfKind,
  );
  const objects = groups.flatMap((group) => group.objects).slice(0, RUNTIME.objects);
  const all = ranked(
    groups.flatMap((group) => group.routes.map((route, at) => ({ group, route, at }))),
    ({ route }) => WAYS_IN.indexOf(route.trigger),
  );
  const ways = keptWays(all, asksModel, ({ route }) => route.effects.length > 0);
  const invoked = ways.filter(({ group, at }) => group.invocation?.route === at);
  const ordinary = invoked.find(asksModel) ?? invoked[0];
  // A file outside every project is seen by each group.
  const seen = groups.flatMap((group) => group.guidance);
  const guidance = seen.filter(
    (one) => seen.find(({ name, site }) => name === one.name && site.source === one.site.source) === one,
  );
  const found = groups.map((group) => group.found);
  return {
    functions: sum(groups.map(({ functions }) => functions)),
    components: ranked(
      groups.flatMap((group) => group.components),
      ({ functions }) => -functions,
    ).slice(0, RUNTIME.components),
    routes: ways.map(({ group, route }) => ({
      ...route,
      controls: moved(route.controls, group.controls, controls),
      objects: moved(route.objects, group.objects, objects),
    })),
    invocation: ordinary?.group.invocation && { ...ordinary.group.invocation, route: ways.indexOf(ordinary) },
    controls,
    bypasses: fewOfEach(
      groups.flatMap((group) => group.bypasses),
      RUNTIME.bypassesOfKind,
    ),
    objects,
    guidance: guidance.slice(0, RUNTIME.guidance),
    found: {
      routes: sum(found.map((one) => one.routes)),
      modelRoutes: sum(found.map((one) => one.modelRoutes)),
      objects: sum(found.map((one) => one.objects)),
      guidance: sum(found.map((one) => one.guidance)) - (seen.length - guidance.length),
      operations: addUp(found.map((one) => one.operations)),
      controls: addUp(found.map((one) => one.controls)),
    },
  };
}
