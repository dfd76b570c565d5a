import { receiverOf, type Value } from '../../code/index.ts';
import { MEMORY_CELLS } from '../../core/index.ts';
import type { Library } from '../catalogue/schema.ts';
import type { Context } from '../graph/contexts.ts';
import type { Effect } from '../graph/effects.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { HOLES, type Texts } from '../graph/texts.ts';
import { argumentsOf, select } from '../link/arguments.ts';
import type { Link } from '../link/linker.ts';

/** A call in one context: the node of what it is given, and that of its result. */
export interface Call {
  site: Value;
  context: Context;
  input: number;
  output: number;
  library?: Library | undefined;
}

export interface Requests {
  /** Those that go to a model's endpoint. */
  toModels: Call[];
  /** Those that leave the program. */
  outward: Call[];
  /** The handlers that the program's own requests reach. */
  served: Set<Link>;
}

interface Endpoint {
  link: Link;
  segments: string[];
  method: string | undefined;
}

const METHOD = /^(get|post|put|patch|delete)(mapping)?$/i;
const ELSEWHERE = /^\w+:\/\/(?!localhost|127\.|0\.0|10\.|⟨)[^/]*\./;
const BODY_FIELDS = new Set(['body', 'json', 'data', 'httpBody']);
const SAMPLING = /^(temperature|top[pk]|max(new|output|completion)?tokens|npredict|generationconfig)$/;
/** A body may be built several calls away from where it is sent. */
const BODY_STEPS = 1500;
/** The records among this many nearest nodes are taken for parts of one body. */
const NEARBY = 120;

/** Gives a call a node for its input, which by default holds its receiver and all its arguments. */
export function callIn(network: Network, context: Context, { site, library }: Effect, selectors?: string[]): Call {
  const subject = receiverOf(site) ?? site.inputs[0];
  const all = [...(subject && site.op === 'call' ? [subject] : []), ...argumentsOf(site).map(({ value }) => value)];
  const input = network.gather(context, site, selectors ? select(site, selectors) : all.map((value) => ({ value })));
  return { site, context, input, output: network.graph.node(context, site), library };
}

/** Sorts HTTP requests by where they go, and connects those that go to a route of the program itself. */
export function connectRequests(network: Network, texts: Texts, catalogue: Library[]): Requests {
  const requests: Requests = { toModels: [], outward: [], served: new Set() };
  const endpoints = endpointsOf(network, texts);
  for (const effect of network.effects.all('fetch')) {
    for (const context of network.contextsOf(effect.site)) {
      const call = callIn(network, context, effect);
      addBodyWrites(network, call);
      const urls = effect.rule.url ? texts.key(context, effect.site, effect.rule.url) : [];
      const asked = urls.filter((url) => !ELSEWHERE.test(url)).map(segmentsOf);
      const own = endpoints.filter(
        ({ segments, method }) =>
          asked.some((url) => serves(segments, url)) && (!method || method === (methodOf(network, call) ?? method)),
      );
      const library = catalogue.find((one) => one.endpoints.some((part) => urls.some((url) => url.includes(part))));
      if (library) requests.toModels.push({ ...call, library });
      else if (own.length > 0) {
        for (const { link } of own) {
          deliver(network, call, link);
          requests.served.add(link);
        }
      } else if (effect.rule.url && carriesChat(network, call)) requests.toModels.push({ ...call, library: undefined });
      else requests.outward.push(call);
    }
  }
  return requests;
}

/** A request may be opened first, and written to afterwards. */
function addBodyWrites({ graph, mutations }: Network, { site, context, input }: Call): void {
  const named = site.fn.unit.values[site.index + 1];
  for (const change of (named?.inputs[0] === site && mutations.ofLocal.get(named)) || [])
    graph.connect(graph.node(context, change), input, Edge.keep);
}

/** Whether the request's body has the shape of a question to a model. */
function carriesChat(network: Network, call: Call): boolean {
  const search = network.search([call.input], {
    backward: true,
    budget: { steps: BODY_STEPS, hides: ['S->A', ...MEMORY_CELLS] },
  });
  const nearby = new Set<string>();
  for (const [rank, node] of [...search.nodes()].entries()) {
    const value = network.graph.value(node);
    // A body may be filled key by key.
    const site = network.mutations.siteOf(value);
    if (rank < NEARBY && site.op === 'call' && network.effects.builtin(site) === 'put')
      nearby.add(fieldName(String(site.inputs[1]?.literal)));
    if (value.op !== 'record' && !network.linker.constructs.has(value)) continue;
    const fields = value.labels.map((label) => fieldName(label ?? ''));
    // A record that only lends a field, as settings do, is not the body.
    if (!search.at(node).some(({ path }) => path === network.paths.whole)) continue;
    if (asksModel(fields)) return true;
    if (rank < NEARBY) for (const field of fields) nearby.add(field);
  }
  return nearby.has('model') && (nearby.has('messages') || nearby.has('prompt'));
}

function fieldName(label: string): string {
  const name = label.toLowerCase().replaceAll('_', '');
  return name === 'modelname' ? 'model' : name;
}

/** A server of one model needs no name for it, and `model` with `input` alone asks for an embedding. */
function asksModel(fields: string[]): boolean {
  const has = (name: string): boolean => fields.includes(name);
  const tuned = fields.some((field) => SAMPLING.test(field));
  if (has('messages')) return has('model') || tuned || has('stream');
  if (has('input')) return has('model') && (tuned || has('stream') || has('instructions'));
  return tuned && (has('prompt') || has('contents'));
}

function endpointsOf(network: Network, texts: Texts): Endpoint[] {
  const { live } = network;
  const endpoints: Endpoint[] = [];
  for (const { site, rule } of network.effects.all('handler')) {
    const [context] = network.contextsOf(site);
    if (!rule.route || rule.trigger !== 'request' || !context) continue;
    const method = METHOD.exec(site.inputs[0]?.name ?? '')?.[1]?.toLowerCase();
    for (const route of texts.key(context, site, rule.route)) {
      for (const link of network.linker.linksAt(site))
        if (link.how === 'handler') endpoints.push({ link, segments: segmentsOf(route), method });
    }
  }
  // Frameworks that route by file name: `app/api/chat/route.ts`, `pages/api/chat.ts`.
  for (const { fn, trigger } of live.entries.found.values()) {
    const route = /(?:^|\/)(api\/.+?)(?:\/(?:route|index|\+server))?\.\w+$/.exec(fn.module.path)?.[1];
    if (!route || trigger === 'library' || !fn.parent) continue;
    const link: Link = { site: fn.result, fn, how: 'handler', bindings: [] };
    endpoints.push({ link, segments: segmentsOf(route), method: METHOD.exec(fn.def.name)?.[1]?.toLowerCase() });
  }
  return endpoints.filter(({ segments }) => segments.some((segment) => segment !== '*'));
}

function segmentsOf(url: string): string[] {
  const [path = ''] = url.replace(HOLES, '*').split('?');
  return path
    .split('/')
    .filter((segment) => segment && !segment.startsWith('('))
    .map((segment) => (/^[:{<[*]/.test(segment) ? '*' : segment.replace(/\*$/, '')));
}

function serves(segments: string[], url: string[]): boolean {
  const skipped = url.length - segments.length;
  return skipped >= 0 && segments.every((segment, at) => segment === '*' || segment === url[skipped + at]);
}

/** The request's HTTP method, where the code shows it. */
function methodOf(network: Network, { site, input }: Call): string | undefined {
  const named = METHOD.exec(site.inputs[0]?.name ?? '')?.[1]?.toLowerCase();
  if (named) return named;
  const isMethod = ({ literal }: Value): boolean => METHOD.test(String(literal));
  const written = site.inputs.flatMap(({ inputs }) => inputs).find(isMethod);
  if (site.fn.module.ecosystem !== 'swift')
    return site.inputs.length === 2 ? 'get' : written && String(written.literal).toLowerCase();
  // A `URLRequest` is given its method after it is made.
  const set = [...network.search([input], { backward: true, budget: { steps: 400, hides: [] } }).nodes()]
    .map((node) => network.graph.value(node))
    .find(({ op, name }) => op === 'store' && name === 'httpMethod');
  const given = set ? set.inputs.find(isMethod) : written;
  return given ? String(given.literal).toLowerCase() : set ? undefined : 'get';
}

/** Hands a request's body to a handler, both bare and as a `body`, and its answer back. */
function deliver(network: Network, call: Call, { fn }: Link): void {
  const { graph, mutations } = network;
  const body = graph.fresh(call.context, call.site);
  for (const name of BODY_FIELDS) graph.connect(call.input, body, Edge.pop, graph.field(name));
  const bare = graph.fresh(call.context, call.site);
  graph.connect(body, bare, Edge.keep);
  graph.connect(call.input, bare, Edge.keep);
  for (const node of [body, call.input]) graph.connect(node, bare, Edge.push, graph.field('body'));
  const asked = fn.values.filter((value) => network.effects.of(value, 'input'));
  for (const node of [...fn.params.slice(0, 3), ...asked].flatMap((value) => graph.nodes(value)))
    graph.connect(bare, node, Edge.jump);
  const sent = fn.values.filter(
    (value) =>
      value.op === 'call' &&
      /^(json|send|write|end|JSON)$/.test(value.inputs[0]?.name ?? '') &&
      value.inputs.length > 1,
  );
  const answers = [
    fn.result,
    ...fn.params.slice(1).flatMap((param) => mutations.slots.get(param) ?? []),
    ...sent.flatMap(({ inputs }) => inputs.slice(1)),
  ];
  const answer = graph.fresh(call.context, call.site);
  for (const node of answers.flatMap((value) => graph.nodes(value))) graph.connect(node, answer, Edge.jump);
  graph.connect(answer, call.output, Edge.keep);
  graph.connect(answer, call.output, Edge.push, graph.field('data'));
}
