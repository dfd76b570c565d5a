import type { Value } from '../../code/index.ts';
import { append, nameTest, unique } from '../../core/index.ts';
import type { Finding } from '../cells/finding.ts';
import { holdsAddress, holdsContent, isAside, modelCost, sourceCost, storeCost } from '../cells/salience.ts';
import { Edge } from '../graph/graph.ts';
import type { Hop } from '../graph/search.ts';
import { isCall } from '../link/live.ts';
import type { Parts } from '../parts/index.ts';
import type { Source } from '../parts/inputs.ts';
import type { Model } from '../parts/models.ts';
import type { Step } from '../types.ts';

const FEWEST_PLACES = 6;
const isLedger = nameTest(/\b(results?|events|ledger|journal|episodes?|trajector(y|ies)|actions|tasks?)\b/);

/** By node: the positions of the models that take or give it, and the first source that it is. */
interface Ends {
  models: Map<number, number[]>;
  sources: Map<number, Source>;
}

const indexes = new WeakMap<Parts, Ends>();

/** Every finding is weighed, and a large program has both many findings and many models. */
function endsOf(parts: Parts): Ends {
  const known = indexes.get(parts);
  if (known) return known;
  const ends: Ends = { models: new Map(), sources: new Map(parts.sources.toReversed().map((one) => [one.node, one])) };
  parts.models.all.forEach(({ input, output }, at) => {
    for (const node of [input, output]) append(ends.models, node, at);
  });
  indexes.set(parts, ends);
  return ends;
}

/** The model calls at either end of a route, and on its way. */
export function modelsOn(parts: Parts, hops: Hop[]): Model[] {
  const { models } = endsOf(parts);
  return unique(hops.flatMap(({ node }) => models.get(node) ?? []))
    .sort((a, b) => a - b)
    .flatMap((at) => parts.models.all[at] ?? []);
}

/** How poor a witness a finding makes. Length counts for little, since a leak is often the shortest way. */
export function witnessCost(parts: Parts, { cell, hops, cost, store }: Finding): number {
  const { graph, live } = parts.network;
  const values = hops.map(({ node }) => graph.value(node));
  const names = (test: (value: Value) => boolean): number => unique(values.filter(test).map(({ name }) => name)).length;
  const modules = unique(values.map(({ fn }) => fn.module));
  const asides = modules.filter(isAside).length;
  const models = modelsOn(parts, hops);
  const deciding = models.filter(({ role }) => role === 'deciding');
  const relayed = hops.filter(
    ({ kind, label }) => kind === Edge.store || (kind === Edge.model && parts.models.all[label]?.role === 'deciding'),
  );
  const source = cell === 'S->M' || cell === 'S->A' ? endsOf(parts).sources.get(hops[0]?.node ?? 0) : undefined;
  const [start] = values;
  // A public function that the program also calls itself is the middle of a longer story.
  const isInner = source?.from === 'caller' && !!start && live.linksTo(start.fn).some(({ how }) => isCall(how));
  const digests = hops.filter(
    ({ kind, label }) => kind === Edge.model && parts.models.all[label]?.role === 'summarising',
  );
  const keepsDeeds = (cell === 'record' || cell === 'outcome') && store?.lifetime === 'durable' && isLedger(store.name);
  // A failed command or test says more than a flaw in what the model wrote.
  const checksWords = cell === 'attribution' && models.some(({ output }) => output === hops[0]?.node);
  // What a model made of an input is a poorer sign that the input is kept than the input itself, however short its way.
  const isAnswered = cell === 'S->M' && relayed.some(({ kind }) => kind === Edge.model);
  // A revision is as likely to be made through an instruction as by the program's own code.
  const isRevision = cell === 'revision' || cell === 'later_use';
  return (
    cost * 0.15 +
    (source ? sourceCost(source, graph.value(source.node)) * 0.4 : 0) +
    (store && !isRevision ? storeCost(store) * 0.7 : 0) +
    Math.max(0, ...deciding.map(modelCost)) +
    (asides === 0 ? 0 : asides === modules.length ? 25 : 35) +
    Math.min(names(holdsAddress), 3) * 12 -
    Math.min(names(holdsContent), 4) * 4 +
    (cell === 'A->S' && models.some(({ input }) => input === hops.at(-1)?.node) ? 30 : 0) +
    (isInner ? 10 : 0) +
    (isAnswered ? 40 : 0) +
    (checksWords ? 10 : 0) -
    (keepsDeeds ? 8 : 0) +
    digests.length * 10 +
    relayed.length * 20
  );
}

/** A route through few places tends to start or end in the middle of things. */
export function brevityCost(steps: Step[]): number {
  const places = unique(steps.map(({ path, startLine }) => `${path}:${startLine}`)).length;
  return Math.max(0, FEWEST_PLACES - places) * 18;
}
