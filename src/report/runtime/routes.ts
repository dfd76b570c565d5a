import { conditionsOf } from '../conditions.ts';
import { code, fields, sentence, text } from '../document/markdown.ts';
import { evidenceMarks } from '../marks.ts';
import { operationStatus } from '../observed.ts';
import { distinct, series } from '../text.ts';
import { type Effect, isChange, type Route, type View } from './view.ts';
import { CONTROL, DOES, OPERATION, STARTED_BY, WAY } from './words.ts';

export function tellEffect(view: View, effect: Effect): string {
  const { kind, via, places, heldBy } = effect;
  const path = via.length > 0 ? `, through ${via.map(code).join(' → ')}` : '';
  const gates = heldBy.map((gate) => `a ${CONTROL[gate].title}`);
  const held = gates.length > 0 ? ` Every traced path to it passes ${series(gates)} test.` : '';
  return `It can ${DOES[kind]}: ${view.at(effect)}${path}${places > 1 ? ` (one of ${places} places)` : ''}.${held}`;
}

export function tellSelection(view: View, { checks, controls }: Route): string {
  const listed = view.runtime.controls.filter(({ id }) => controls.includes(id));
  const kinds = checks.map((kind) => {
    const owners = listed.filter((one) => one.kind === kind).map(({ name }) => code(name));
    return CONTROL[kind].title + (owners.length > 0 ? ` (${owners.join(', ')})` : '');
  });
  return `these controls: ${series(kinds)}`;
}

function readBack(view: View, route: Route): string {
  if (!route.effects.some((effect) => isChange(effect) || effect.kind === 'database'))
    return 'inapplicable, as no write was traced';
  const shared = view.runtime.objects.filter(
    ({ id, uses }) => route.objects.includes(id) && uses.includes('read') && uses.length > 1,
  );
  if (shared.length === 0) return 'uninspected, as what it changes was not matched with a read';
  return `it touches ${series(
    shared.map(({ id }) => view.ref('OBJ', id)),
    4,
  )}, which the program both changes and reads`;
}

export function entryRecord(view: View, route: Route): string {
  const { effects, hosted, trigger } = route;
  const places = (...kinds: Effect['kind'][]): string =>
    series(
      effects
        .filter(({ kind }) => kinds.includes(kind))
        .map((one) => `${OPERATION[one.kind]} at ${view.link(one.anchor)}`),
    );
  const main = effects.find(({ kind, held }) => kind === 'model' || held > 0) ?? effects[0];
  const open = effects.filter((effect) => isChange(effect) && effect.heldBy.length === 0);
  const limits = [
    hosted && 'the host is outside the boundary, and its registering call is known only by name',
    open.length > 0 &&
      `no confirmation or dry run was traced on some path to the cited ${series(open.map(({ kind }) => OPERATION[kind]))}`,
    'a call path shows that it can happen, not for which arguments',
  ];
  return view.record(
    'RTE',
    route.id,
    `the ${WAY[trigger]} ${code(route.name)}`,
    `It is started by ${STARTED_BY[trigger]}.${route.help ? ` Its help is ${view.ref('CLM', route.id)}.` : ''}`,
    view.quote(route.anchor),
    effects.map((effect) => `- ${tellEffect(view, effect)}`).join('\n'),
    main && view.quote(main.anchor),
    fields([
      ['Implementation conclusion status', hosted ? 'uninspected, as only a host can start it' : 'wired'],
      ['Operation conclusion status', 'uninspected'],
      [
        'Immediate return',
        `whatever ${code(route.anchor.symbol ?? route.anchor.path)} gives or prints; its content is uninspected`,
      ],
      ['Later read-back', readBack(view, route)],
      [
        'Delegated visibility',
        places('model', 'network', 'execute') || 'no model, request or other process was traced',
      ],
      ['Selection predicate', route.checks.length > 0 ? `it reaches ${tellSelection(view, route)}` : 'none traced'],
      ['Invalidation or expiry', places('delete') || 'no file deletion was traced'],
      ['Activation or effect', `it can ${series(effects.map(({ kind }) => DOES[kind]))}`],
      ['Evidence limits', limits.filter(Boolean).join('; ')],
    ]),
  );
}

/** A route of the loop, by its two ends. The epistemic report has every step. */
export function loopRecord(view: View, { item: route, cells }: View['loop'][number]): string {
  const { audit } = view;
  const parts = [...audit.inputs, ...audit.models, ...audit.stores, ...audit.actions];
  const [from, to] = [route.from, route.to].map((id) => parts.find((part) => part.id === id)?.name);
  const touched = [route.from, ...route.through, route.to];
  const store = audit.stores.find(({ id }) => touched.includes(id));
  const models = audit.models.filter(({ id }) => touched.includes(id));
  const entry = audit.entries.find(({ id }) => id === route.entry);
  const ends = distinct([...route.anchors.slice(0, 1), ...route.anchors.slice(-1)]);
  const unkept = 'inapplicable, as it passes no store';
  const reads = series(distinct(store?.readers.map((anchor) => view.link(anchor)) ?? []), 3);
  const limit = {
    user: 'the user added it, and it was not traced',
    shape: 'one end is inferred from the shape of a call',
    catalogue: 'the flow of a value was traced, not its use by the model',
  };
  return view.record(
    'RTE',
    route.id,
    `${series(cells.map(text))}${from && to ? `, from ${code(from)} to ${code(to)}` : ''}${evidenceMarks(route)}`,
    ...ends.flatMap((anchor) => [sentence(anchor.note ?? ''), view.quote(anchor)]),
    fields([
      ['Implementation conclusion status', `wired${evidenceMarks(route)}`],
      ['Operation conclusion status', operationStatus(audit, cells, code)],
      ['Immediate return', `the value arrives at ${series(ends.slice(-1).map((anchor) => view.link(anchor)))}`],
      [
        'Later read-back',
        store ? `${code(store.name)} ${reads ? `is read at ${reads}` : 'has no traced read'}` : unkept,
      ],
      [
        'Delegated visibility',
        series(models.map((model) => `the model call ${view.at(model)}`)) || 'no model call lies on it',
      ],
      [
        'Selection predicate',
        series(
          conditionsOf(route).map((anchor) => `the test at ${view.link(anchor)}`),
          3,
        ) || 'none traced',
      ],
      [
        'Invalidation or expiry',
        store
          ? `the store is ${store.lifetime === 'durable' ? 'durable' : 'kept for the session'}; deletion is uninspected`
          : unkept,
      ],
      [
        'Activation or effect',
        (entry ? `from ${view.at(entry)}` : 'no entry was traced') +
          (route.flag ? `; off unless ${code(route.flag.name)} is set` : ''),
      ],
      ['Evidence limits', limit[route.basis]],
    ]),
  );
}
