import { type RouteEvidence, routesOf } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { blocks, code } from '../document/markdown.ts';
import { evidenceMarks } from '../marks.ts';
import { isReached } from '../named.ts';
import { distinct, series } from '../text.ts';
import { callChain, tellGates, tellSelection } from './routes.ts';
import { type Effect, modelCall, type Route, type View } from './view.ts';
import { DOES, STARTS } from './words.ts';

const MOST_NAMED = 3;
type Step = string | false | undefined;

/** The routes of a cell that have one of these model calls at one end, told by the part at the other. */
function ends(view: View, models: string[], cell: CellId, fits = (_: RouteEvidence): boolean => true): string {
  const { cells, inputs, stores, actions } = view.audit;
  const told = new Map<string, string>();
  for (const route of cells.filter(({ id }) => id === cell).flatMap((one) => routesOf(one).filter(fits))) {
    const isFromModel = models.includes(route.from);
    if (!isFromModel && !models.includes(route.to)) continue;
    const part = [...inputs, ...stores, ...actions].find(({ id }) => id === (isFromModel ? route.to : route.from));
    const anchor = route.anchors.at(isFromModel ? -1 : 0);
    if (!part || !anchor || told.has(part.name)) continue;
    const owner = 'anchor' in part && anchor.symbol && anchor.symbol !== part.name ? ` in ${code(anchor.symbol)}` : '';
    const others = view.audit.models.filter(({ id }) => route.through.includes(id));
    const asked = series(distinct(others.map(({ name, anchor }) => code(anchor.symbol ?? name))));
    const by = asked && `, by way of the model in ${asked}`;
    told.set(part.name, `${code(part.name)}${owner} (${view.link(anchor)}${by})${evidenceMarks(route)}`);
  }
  return series([...told.values()], MOST_NAMED);
}

/** What goes into the model call and what comes of its reply, by the values that were traced. */
function aroundModel(view: View, route: Route, call: Effect): Record<'input' | 'asking' | 'reply', Step> {
  const { models, entries } = view.audit;
  const callers = [...call.via, route.anchor.symbol];
  const own = models
    .filter(
      ({ anchor }) =>
        (anchor.symbol && callers.includes(anchor.symbol)) ||
        (anchor.path === call.anchor.path && anchor.startLine === call.anchor.startLine),
    )
    .map(({ id }) => id);
  const startsHere = ({ entry }: RouteEvidence): boolean =>
    entries.some(({ id, anchor }) => id === entry && anchor.path === route.anchor.path);
  const input = ends(view, own, 'S->A', startsHere);
  const [recalled, acts, kept] = (['M->A', 'A->S', 'A->M'] as const).map((cell) => ends(view, own, cell));
  const chain = call.via.length > 0 ? `goes through ${callChain(call)}, and ` : '';
  const more = call.places > 1 ? ` That is the nearest of ${call.places} model calls that it can reach.` : '';
  return {
    input: input && `It takes in ${input}.`,
    asking: `It ${chain}asks a model with ${view.at(call)}.${more}${recalled && ` The model can be given what is kept in ${recalled}.`}`,
    reply: [acts && `The reply can set off ${acts}.`, kept && `${acts ? 'It' : 'The reply'} can be kept in ${kept}.`]
      .filter(Boolean)
      .join(' '),
  };
}

function otherEffects(view: View, route: Route): string {
  const told = route.effects
    .filter(({ kind }) => kind !== 'model')
    .toReversed()
    .map((effect) => {
      const owner = effect.anchor.symbol ? `in ${code(effect.anchor.symbol)}` : `with ${code(effect.name)}`;
      const gates = tellGates(effect);
      return `${DOES[effect.kind]} ${owner} (${view.link(effect.anchor)}${gates && `, ${gates}`})`;
    });
  return told.length > 0 ? `${modelCall(route) ? 'Along the way it' : 'It'} can ${series(told)}.` : '';
}

/** Says so where the program has model calls, and the invocation is not seen to come to one. */
function unreachedModels(view: View): string {
  const models = view.audit.models.filter(isReached);
  const places = models.map(({ name, anchor }) => view.at({ name: anchor.symbol ?? name, anchor }));
  return models.length > 0
    ? `No call path was traced from an entry to the model calls in ${series(places, MOST_NAMED)}.`
    : '';
}

export function invocation(view: View): string {
  const { invocation, routes } = view.runtime;
  const route = routes.find(({ id }) => id === invocation?.route);
  const title = '### One ordinary invocation';
  if (!invocation || !route) return blocks(title, 'No entry was traced to an operation.', unreachedModels(view));
  const call = modelCall(route);
  const model = call && aroundModel(view, route, call);
  const before = invocation.before.map(({ name }) => code(name)).join(' → ');
  // A call is named by its receiver and a function by its class, so only their last words compare.
  const word = (name: string): string | undefined => name.split('.').at(-1);
  const onward = call ? [...call.via, call.name].map(word) : [];
  const leadsOn = ({ name }: { name: string }): boolean => onward.includes(word(name));
  const turn = invocation.stages.findLastIndex(leadsOn);
  const [earlier, later] = [invocation.stages.slice(0, turn + 1), invocation.stages.slice(turn + 1)].map((stages) =>
    series(stages.filter((stage) => !leadsOn(stage)).map(({ name }) => code(name))),
  );
  const steps: Step[] = [
    `${STARTS[route.trigger]} ${code(route.name)} (${view.link(route.anchor)})${before && `, which is reached through ${before}`}.`,
    model?.input,
    earlier && `It can first call ${earlier}.`,
    model?.asking,
    model?.reply,
    later && `${turn < 0 ? 'It' : 'Further on in the code, it'} can call ${later}.`,
    otherEffects(view, route),
    route.checks.length > 0 && `These controls lie on its paths: ${tellSelection(view, route)}.`,
  ];
  return blocks(
    title,
    steps
      .filter(Boolean)
      .map((step, at) => `${at + 1}. ${step}`)
      .join('\n'),
    `${view.ref('RTE', route.id)} has the paths, of which a run may take only some.`,
    !call && unreachedModels(view),
  );
}
