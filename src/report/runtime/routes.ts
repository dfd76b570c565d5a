import { conditionsOf } from '../conditions.ts';
import { code, fields, sentence, text } from '../document/markdown.ts';
import { codeQuote } from '../markdown/cite.ts';
import { evidenceMarks } from '../marks.ts';
import { operationStatus } from '../observed.ts';
import { distinct, series } from '../text.ts';
import { type Effect, isChange, type Route, type View } from './view.ts';
import { CONTROL, OPERATION, WAY } from './words.ts';

const MOST_CALLERS = 6;

/** The functions on the way to an effect. A long path keeps its two ends. */
export function callChain({ via }: Effect, most = Infinity): string {
  const names = via.map(code);
  return (names.length > most ? [...names.slice(0, most / 2), '…', ...names.slice(-most / 2)] : names).join(' → ');
}

export const tellGates = ({ heldBy }: Effect): string =>
  heldBy.length > 0
    ? `behind ${series(heldBy.map((gate) => `a ${CONTROL[gate].title}`))} test on every traced path`
    : '';

function tellEffect(view: View, effect: Effect): string {
  const { kind, via, places } = effect;
  const notes = [
    via.length > 0 && `through ${callChain(effect, view.isFull ? Infinity : MOST_CALLERS)}`,
    tellGates(effect),
    places > 1 && `one of ${places} places`,
  ].filter(Boolean);
  return `${OPERATION[kind]} by ${view.at(effect)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** Fields with one value share a line, so that those of which nothing is known take up one. */
function routeFields(status: [implementation: string, operation: string], pairs: [string, string][]): string {
  const names = (value: string): string[] => pairs.filter((pair) => pair[1] === value).map(([name]) => name);
  return fields([
    ['Implementation conclusion status', status[0]],
    ['Operation conclusion status', status[1]],
    ...distinct(pairs.map(([, value]) => value)).map((value): [string, string] => [names(value).join(', '), value]),
  ]);
}

export function tellSelection(view: View, { checks, controls }: Route): string {
  const listed = view.runtime.controls.filter(({ id }) => controls.includes(id));
  const kinds = checks.map((kind) => {
    const owners = listed.filter((one) => one.kind === kind).map(({ name }) => code(name));
    return CONTROL[kind].title + (owners.length > 0 ? ` (${owners.join(', ')})` : '');
  });
  return series(kinds);
}

function readBack(view: View, route: Route): string {
  if (!route.effects.some((effect) => isChange(effect) || effect.kind === 'database')) return 'none traced';
  const shared = view.runtime.objects.filter(
    ({ id, uses }) => route.objects.includes(id) && uses.includes('read') && uses.length > 1,
  );
  if (shared.length === 0) return 'uninspected';
  return `it touches ${series(
    shared.map(({ name }) => code(name)),
    4,
  )}, which the program both changes and reads`;
}

export function entryRecord(view: View, route: Route): string {
  const { effects, hosted, trigger } = route;
  const told = (...kinds: Effect['kind'][]): string =>
    effects
      .filter(({ kind }) => kinds.includes(kind))
      .map((effect) => tellEffect(view, effect))
      .join('; ') || 'none traced';
  const main = effects.find(({ kind, held }) => kind === 'model' || held > 0) ?? effects[0];
  const open = effects.filter((effect) => isChange(effect) && effect.heldBy.length === 0);
  const limits = [
    hosted && 'the host is outside the boundary, and its registering call is known only by name',
    open.length > 0 &&
      `no confirmation or dry run was traced on some path to the cited ${series(open.map(({ kind }) => OPERATION[kind]))}`,
  ];
  return view.record(
    'RTE',
    route.id,
    `the ${WAY[trigger]} ${code(route.name)}`,
    route.help && `Its help is ${view.ref('CLM', route.id)}.`,
    // The line on which a program starts is much the same in all of them.
    trigger === 'program' ? `It starts at ${view.link(route.anchor)}.` : view.quote(route.anchor),
    main && view.isNew(main.anchor) && codeQuote(view.audit, main.anchor),
    routeFields(
      [hosted ? 'uninspected, as only a host can start it' : 'wired', 'uninspected'],
      [
        ['Immediate return', 'uninspected'],
        ['Later read-back', readBack(view, route)],
        ['Delegated visibility', told('model', 'network', 'execute')],
        ['Selection predicate', tellSelection(view, route) || 'none traced'],
        ['Invalidation or expiry', told('delete')],
        ['Activation or effect', told('write', 'move', 'database', 'read')],
        [
          'Evidence limits',
          limits.filter(Boolean).join('; ') || `the arguments of ${code(route.name)} were not followed`,
        ],
      ],
    ),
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
    catalogue: `the value was traced as far as ${code(to ?? route.to)}, and its use there is uninspected`,
  };
  return view.record(
    'RTE',
    route.id,
    `${series(cells.map(text))}${from && to ? `, from ${code(from)} to ${code(to)}` : ''}${evidenceMarks(route)}`,
    ...ends.flatMap((anchor) => [sentence(anchor.note ?? ''), view.quote(anchor)]),
    routeFields(
      [`wired${evidenceMarks(route)}`, operationStatus(audit, cells, code)],
      [
        ['Immediate return', `the value arrives at ${series(ends.slice(-1).map((anchor) => view.link(anchor)))}`],
        [
          'Later read-back',
          store ? `${code(store.name)} ${reads ? `is read at ${reads}` : 'has no traced read'}` : unkept,
        ],
        ['Delegated visibility', series(models.map((model) => `the model call ${view.at(model)}`)) || 'none traced'],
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
            ? `${code(store.name)} is ${store.lifetime === 'durable' ? 'durable' : 'kept for the session'}; deletion is uninspected`
            : unkept,
        ],
        [
          'Activation or effect',
          (entry ? `from ${view.at(entry)}` : 'no entry was traced') +
            (route.flag ? `; off unless ${code(route.flag.name)} is set` : ''),
        ],
        ['Evidence limits', limit[route.basis]],
      ],
    ),
  );
}
