import {
  type Cell,
  type Class,
  origin,
  parameterOf,
  receiverOf,
  SPREAD_LIST,
  SPREAD_RECORD,
  type Value,
} from '../../code/index.ts';
import type { Builtin } from '../catalogue/schema.ts';
import { argumentsOf, select } from '../link/arguments.ts';
import type { Link } from '../link/linker.ts';
import type { Context } from './contexts.ts';
import type { Effect } from './effects.ts';
import { Edge, METADATA } from './graph.ts';
import { isSetting } from './metadata.ts';
import { edgeTo, type Network } from './network.ts';
import { isGuessedAccess } from './shapes.ts';

/** Effects whose result is still made of their arguments, as that of an unknown call is. */
const TRANSPARENT = new Set(['handle', 'path', 'tool', 'builtin-tool', 'history', 'handler', 'check']);

export function connectCall(network: Network, context: Context, call: Value, node: number): void {
  const { linker, effects } = network;
  const builtin = effects.builtin(call);
  const known = effects.at(call);
  const state = linker.state.get(call);
  connectLinks(network, context, call);
  for (const made of linker.constructs.get(call) ?? []) construct(network, context, call, made);
  for (const effect of known) connectEffect(network, context, effect, node);
  if (state) connectState(network, context, call, state);
  else if (builtin) connectBuiltin(network, context, call, builtin);
  else if (known.length === 0 && !hasBody(network, call)) connectUnknown(network, context, call, node);
  else if (known.length > 0 && known.every((one) => TRANSPARENT.has(one.rule.is) || isGuessedAccess(one)))
    mix(network, context, call, node);
}

/** A call with no rule and no body may still have a name that tells what it gives. */
function connectUnknown(network: Network, context: Context, call: Value, node: number): void {
  const { spells } = network.linker;
  const args = call.inputs.slice(1);
  const isLooped = !call.labels.includes(SPREAD_LIST) && call.fn.loops.some(({ over }) => over === call);
  if (isLooped && spells('zips', call))
    for (const [at, arg] of args.entries()) network.feedField(context, arg, node, Edge.push, String(at));
  else if (isLooped && args[0] && spells('numbers', call)) network.feedField(context, args[0], node, Edge.push, '1');
  else if (!receiverOf(call) && spells('test', call) && spells('inspects', call))
    for (const arg of args) network.feed(context, arg, node, Edge.test);
  else mix(network, context, call, node);
}

/** A guessed method tells nothing sure of the result, nor does one that is only declared for a framework to implement. */
function hasBody({ linker }: Network, call: Value): boolean {
  return (
    linker.constructs.has(call) ||
    linker.linksAt(call).some(({ how, fn, inferred }) => how === 'call' && !inferred && fn.def.body.length > 0)
  );
}

/** Takes the result to depend on the receiver and on every argument. */
function mix(network: Network, context: Context, call: Value, node: number): void {
  const { graph, mutations } = network;
  const added = mutations.added.get(call);
  const subject = receiverOf(call) ?? call.inputs[0];
  if (subject) network.feed(context, subject, node, Edge.flat);
  for (const { value, label } of argumentsOf(call)) {
    const kind = Edge.flat + (label ? network.muting(value, label) : 0);
    network.feed(context, value, node, kind);
    if (added)
      network.feed(
        context,
        value,
        graph.node(context, added),
        kind - Edge.flat + (mutations.guessed.has(call) ? Edge.guess : Edge.flat),
      );
  }
}

function connectEffect(network: Network, context: Context, { site, rule }: Effect, node: number): void {
  const { graph } = network;
  const added = network.mutations.added.get(site);
  const gather = (selectors: readonly string[]): number => network.gather(context, site, select(site, selectors));
  if (rule.is === 'pass') graph.connect(gather(rule.value), node, Edge.keep);
  else if (rule.is === 'setting' && rule.fallback) graph.connect(gather(rule.fallback), node, Edge.keep);
  else if (added)
    graph.connect(rule.is === 'mutate' ? gather(rule.value) : node, graph.node(context, added), Edge.keep);
  else if (rule.is === 'invoke' && !network.linker.linksAt(site).some(({ how }) => how === 'invoke'))
    mix(network, context, site, node);
}

function connectBuiltin(network: Network, context: Context, call: Value, builtin: Builtin): void {
  const { graph } = network;
  const node = graph.node(context, call);
  const receiver = receiverOf(call);
  const args = call.inputs.slice(1);
  const key = args[0] && origin(args[0]).literal;
  if (!receiver || builtin === 'clear') return;
  if (network.linker.spells('own-keys', call)) network.feedKeys(context, receiver, node);
  if (builtin === 'test') {
    for (const input of [receiver, ...args]) network.feed(context, input, node, Edge.test);
    return;
  }
  if (builtin === 'get' && typeof key === 'string') network.feedField(context, receiver, node, Edge.pop, key);
  else if (builtin === 'get' || network.linker.spells('elements', call)) network.feedValues(context, receiver, node);
  else if (builtin !== 'map' || network.linker.linksAt(call).length === 0)
    network.feed(context, receiver, node, Edge.keep);
  if (builtin === 'get' || builtin === 'join')
    for (const arg of args.slice(builtin === 'get' ? 1 : 0)) network.feed(context, arg, node, Edge.keep);
  for (const seed of seedsOf(network, call)) network.feed(context, seed, node, Edge.keep);
  const added = network.mutations.added.get(call);
  if (!added) return;
  const into = graph.node(context, added);
  const keyed = builtin === 'put' && args.length > 1;
  for (const { value, label } of argumentsOf(call).slice(keyed ? 1 : 0)) {
    const field =
      keyed && typeof key === 'string'
        ? key
        : network.linker.spells('merges', call) && label !== SPREAD_RECORD && label;
    if (field) network.feedField(context, value, into, Edge.push, field);
    else network.feed(context, value, into, Edge.keep);
  }
  graph.connect(into, node, Edge.keep);
}

/** What a `reduce` starts from: its callback's first argument, and its result if the list is empty. */
function seedsOf({ linker }: Network, call: Value): Value[] {
  if (!linker.spells('folds', call)) return [];
  const callbacks = linker.linksAt(call).map(({ via }) => via);
  return call.inputs.slice(1).filter((input) => input.op !== 'function' && !callbacks.includes(input));
}

/** `useState` gives its cell's content first in a pair. A call of its setter stands for what it puts there. */
function connectState(network: Network, context: Context, call: Value, cells: Cell[]): void {
  const { graph } = network;
  const node = graph.node(context, call);
  const declares = !!network.effects.of(call, 'state');
  for (const cell of cells) {
    const content = graph.fresh(context, call);
    graph.connect(graph.node(context, cell.initial), content, edgeTo(cell, context));
    network.readChanged(context, cell, content);
    if (declares) graph.connect(content, node, Edge.push, graph.field('0'));
    for (const arg of call.inputs.slice(1))
      network.feed(context, arg, declares ? graph.node(context, cell.initial) : node, Edge.keep, 0, call);
    for (const { fn } of network.linker.linksAt(call)) {
      if (fn.params[0]) graph.connect(content, graph.node(context, fn.params[0]), Edge.keep);
      // An updater may change a draft, and give nothing.
      const draft = fn.params[0] && network.mutations.slots.get(fn.params[0]);
      if (draft) graph.connect(graph.node(context, draft), node, Edge.keep);
      graph.connect(graph.node(context, fn.result), declares ? graph.node(context, cell.initial) : node, Edge.keep);
    }
  }
}

/** A class with no constructor takes its fields as arguments. */
function construct(network: Network, context: Context, call: Value, made: Class): void {
  const { graph, linker } = network;
  if (linker.constructors(made).some(({ def }) => def.form === 'constructor')) return;
  const node = graph.node(context, call);
  const names = linker.classes.fieldNames(made);
  argumentsOf(call).forEach(({ value, label }, at) => {
    const name = label ?? names[at];
    if (!name || name.startsWith('*')) network.feed(context, value, node, Edge.keep);
    else if (network.effects.isService(made) && !isGuessedClass(network, call, made))
      network.feed(context, value, graph.node(context, made.field(name).initial), Edge.jump, 0, call);
    else network.feedField(context, value, node, Edge.push, name);
  });
}

/**
 * Whether only an object of the class is seen to reach the callee, as when a function is looked up in its settings.
 * That is too weak a sign to change the fields that all its objects share.
 */
function isGuessedClass({ linker }: Network, { inputs: [callee] }: Value, made: Class): boolean {
  if (!callee || origin(callee).op === 'self' || parameterOf(callee)?.types.length) return false;
  const things = linker.things(callee);
  return !things.includes(made) && things.some((thing) => thing.kind === 'instance' && thing.class === made);
}

export function connectLinks(network: Network, context: Context, site: Value): void {
  for (const link of network.linker.linksAt(site)) {
    if (link.how === 'callback' && !network.linker.state.has(site))
      network.cross(context, link, (to, crossing) => callBack(network, context, link, to, crossing));
    if (link.how === 'call' || link.how === 'construct' || link.how === 'invoke')
      network.cross(context, link, (to, crossing) => call(network, context, link, to, crossing));
  }
}

function call(network: Network, from: Context, link: Link, to: Context, crossing: number): void {
  const { graph } = network;
  const { site, fn, receiver } = link;
  for (const binding of link.bindings) {
    const { param, value } = binding;
    const kind = Edge.call + (isSetting(param.name) ? METADATA : 0);
    const source =
      binding.from ??
      (binding.taken !== undefined && staysInside(network, parameterOf(value)) ? binding.taken : undefined);
    const into =
      binding.into ?? (binding.placed !== undefined && staysInside(network, param) ? binding.placed : undefined);
    if (source === undefined && into === undefined) {
      network.feed(from, value, graph.node(to, param), kind, crossing, site);
      continue;
    }
    let part = graph.fresh(from, site);
    network.feedField(from, value, part, source === undefined ? Edge.push : Edge.pop, String(source ?? into));
    if (source !== undefined && into !== undefined) {
      const taken = part;
      part = graph.fresh(from, site);
      graph.connect(taken, part, Edge.push, graph.field(String(into)));
    }
    graph.connect(part, graph.node(to, param), kind, crossing);
  }
  if (receiver && fn.self) network.feed(from, receiver, graph.node(to, fn.self), Edge.call, crossing, site);
  if (link.how === 'construct' && fn.self) {
    // A method that runs once an object is built finds its fields set.
    if (fn.def.form !== 'constructor')
      graph.connect(graph.node(from, site), graph.node(to, fn.self), Edge.call, crossing);
    const added = network.mutations.slots.get(fn.self);
    if (added && fn.owner && !network.effects.isService(fn.owner))
      graph.connect(graph.node(to, added), graph.node(from, site), Edge.return, crossing);
  }
  // What a parent's constructor builds is part of the child's object.
  const result =
    fn.def.form === 'constructor' && link.how === 'call' && site.fn.def.form === 'constructor' ? site.fn.result : site;
  graph.connect(graph.node(to, fn.result), graph.node(from, result), Edge.return, crossing);
  // What the function throws itself comes back to a handler that names it, as a result would to the call.
  for (const caught of network.handlersOf(site.fn).filter(({ inputs }) => inputs.includes(site)))
    for (const thrown of fn.values)
      if (thrown.op === 'throw') graph.connect(graph.node(to, thrown), graph.node(from, caught), Edge.return, crossing);
  for (const returned of network.mutations.returned.get(site) ?? []) {
    if (returned.link === link)
      graph.connect(graph.node(to, returned.slot), graph.node(from, returned.mutation), Edge.return, crossing);
  }
}

/** Whether a rest parameter is spread only into the program's own functions. A library's rules know no positions in it. */
function staysInside({ linker }: Network, rest: Value | undefined): boolean {
  const spreads = rest?.fn.values.filter(
    ({ op, inputs }) => op === 'call' && inputs.some((one) => origin(one) === rest),
  );
  return !!spreads?.every((call) => linker.isInternal(call));
}

/** A callback gets the elements of a list, or else whatever the call that took it gives. */
function callBack(network: Network, from: Context, { site, fn, via }: Link, to: Context, crossing: number): void {
  const { graph, effects, mutations } = network;
  const node = graph.node(from, site);
  const builtin = effects.builtin(site);
  const receiver = builtin && receiverOf(site);
  const { spells } = network.linker;
  // A decorator's call also holds what the function returns, which it does not hand to that function again.
  const given = site.decorates ? graph.fresh(from, site) : node;
  if (given !== node && site.inputs[0]) network.feed(from, receiverOf(site) ?? site.inputs[0], given, Edge.flat);
  for (const param of fn.params.slice(
    0,
    receiver && !spells('folds', site) && !spells('indexed', site) ? 1 : undefined,
  )) {
    if (receiver) network.feed(from, receiver, graph.node(to, param), Edge.call, crossing, site);
    else graph.connect(given, graph.node(to, param), Edge.call, crossing);
    const slot = mutations.slots.get(param);
    if (!slot || (builtin && !spells('changes-subject', site))) continue;
    // A library hands what it was given on in a shape of its own.
    const filled = graph.fresh(from, site);
    graph.connect(graph.node(to, slot), filled, Edge.return, crossing);
    graph.connect(filled, node, builtin ? Edge.keep : Edge.flat);
  }
  if (receiver && fn.params[0])
    for (const seed of seedsOf(network, site))
      network.feed(from, seed, graph.node(to, fn.params[0]), Edge.call, crossing, site);
  if (via?.op === 'member' && via.inputs[0] && fn.self)
    network.feed(from, via.inputs[0], graph.node(to, fn.self), Edge.call, crossing, site);
  if (builtin ? builtin === 'map' || builtin === 'get' || builtin === 'join' : effects.at(site).length === 0) {
    graph.connect(graph.node(to, fn.result), node, Edge.return, crossing);
  }
}
