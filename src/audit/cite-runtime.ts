import type { Named, RuntimeFacts, Site } from '../flow/index.ts';
import type { Gate } from './gate.ts';
import { slug, uniqueIds } from './ids.ts';
import type { Runtime } from './schema/runtime.ts';
import type { Anchor } from './schema.ts';

const MOST_LETTERS = 120;

/** Passes every place through the gate. What is refused is left out, with every reference to it. */
export function citeRuntime(facts: RuntimeFacts, gate: Gate): Runtime {
  const { redact } = gate;
  const anchors = new Map<string, Anchor | undefined>();
  // Many routes end at the same few places.
  const cite = (site: Site): Anchor | undefined => {
    const key = JSON.stringify(site);
    if (!anchors.has(key)) anchors.set(key, gate.code(site));
    return anchors.get(key);
  };
  const citeAll = <Item extends Named>(items: Item[]) =>
    items.flatMap(({ site, ...item }) => {
      const anchor = cite(site);
      return anchor ? [{ ...item, name: [...redact(item.name)].slice(0, MOST_LETTERS).join(''), anchor }] : [];
    });
  /** Keeps the positions, with an empty list in place of what was refused. */
  const declare = <Item extends Named>(items: Item[], prefix: (item: Item) => string = () => '') => {
    const unique = uniqueIds();
    return items.map((item) =>
      citeAll([item]).map((cited) => ({ ...cited, id: unique(slug(`${prefix(item)} ${cited.name}`, 10)) })),
    );
  };
  const idsAt = (records: { id: string }[][], positions: number[]): string[] =>
    positions.flatMap((at) => records[at]?.map(({ id }) => id) ?? []);
  const optional = <Key extends string>(key: Key, site: Site | undefined): Partial<Record<Key, Anchor>> => {
    const anchor = site && cite(site);
    return anchor ? ({ [key]: anchor } as Record<Key, Anchor>) : {};
  };

  const routes = declare(facts.routes, ({ trigger }) => trigger);
  const controls = declare(facts.controls, ({ kind }) => kind);
  const objects = declare(facts.objects, ({ kind }) => kind);
  const { invocation } = facts;
  const [ordinary] = idsAt(routes, invocation ? [invocation.route] : []);
  return {
    functions: facts.functions,
    components: declare(facts.components, () => 'code').flat(),
    routes: routes.flat().map(({ help, ...route }) => ({
      ...route,
      ...optional('help', help),
      effects: citeAll(route.effects).map((effect) => ({ ...effect, via: effect.via.map((name) => redact(name)) })),
      controls: idsAt(controls, route.controls),
      objects: idsAt(objects, route.objects),
    })),
    ...(invocation &&
      ordinary && {
        invocation: { route: ordinary, before: citeAll(invocation.before), stages: citeAll(invocation.stages) },
      }),
    controls: controls.flat().map(({ outcome, ...control }) => {
      const [cited] = citeAll(outcome ? [outcome] : []);
      return { ...control, ...(cited && { outcome: cited }) };
    }),
    bypasses: citeAll(facts.bypasses),
    objects: objects.flat(),
    guidance: declare(facts.guidance, () => 'guidance')
      .flat()
      .map(({ loader, rule, ...one }) => ({ ...one, ...optional('loader', loader), ...optional('rule', rule) })),
    found: facts.found,
  };
}
