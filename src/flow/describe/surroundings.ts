import { guardsOf, type Value } from '../../code/index.ts';
import { callsTo } from '../graph/contexts.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Fact } from '../types.ts';
import { factAt, fewOf, testFact } from './facts.ts';
import { code, siteOf } from './steps.ts';

const MOST_OF_A_KIND = 3;

function conditions(value: Value): Fact[] {
  return [...guardsOf(value)]
    .filter(({ after }) => !after)
    .flatMap((guard) =>
      guard.test.op === 'caught'
        ? [factAt(guard.test, 'condition', 'after an error')]
        : testFact(guard, value, 'condition', (outcome) => `if ${outcome}`),
    );
}

function repetition(value: Value): Fact[] {
  if (!value.loop) return [];
  const { line } = value.loop;
  const site = siteOf({ fn: value.fn, line, end: line });
  return [{ ...site, is: 'loop', note: `inside a loop${value.fn.symbol && ` of ${code(value.fn.symbol)}`}` }];
}

function handlers(call: Value): Fact[] {
  const { values } = call.fn;
  return values
    .filter(({ op, inputs }) => op === 'caught' && inputs.includes(call))
    .map((caught) => {
      const raises = values.some((one) => one.op === 'throw' && [...guardsOf(one)].some(({ test }) => test === caught));
      const then = raises ? ', by a handler that can raise in turn' : '';
      return factAt(caught, 'recover', `an error from ${code(nameOf(call))} is caught${then}`);
    });
}

/** What the function in which a route lands gives back once it has landed. */
function returned(landed: Value): Fact[] {
  const { fn } = landed;
  if (!fn.parent || !fn.def.name) return [];
  const giving = fn.values.filter(({ op, inputs }) => op === 'return' && inputs.length > 0);
  if (giving.length === 0) return [factAt(fn.result, 'return', `${code(fn.symbol)} returns no value`)];
  const taken = new Map([...guardsOf(landed)].map(({ test, when }) => [test, when]));
  return giving
    .filter((one) => one.end >= landed.line)
    .filter((one) => [...guardsOf(one)].every(({ test, when }) => (taken.get(test) ?? when) === when))
    .filter((_, at, { length }) => at === 0 || at === length - 1)
    .map((one) => factAt(one, 'return', `${code(fn.symbol)} can give back`));
}

/** When a route lands, what follows, and the tools that it passes. The callers are those of this route's own copy. */
export function surroundingsOf({ network, tools, models }: Parts, hops: Hop[]): Fact[] {
  const { graph, mutations } = network;
  const last = hops.at(-1);
  if (!last) return [];
  const landed = mutations.siteOf(graph.value(last.node));
  const chain = [landed, ...callsTo(graph.context(last.node)).map(({ site }) => site)];
  const passed = new Set(hops.map(({ node }) => graph.value(node).fn));
  const asksModel = models.all.some(({ input }) => input === last.node);
  const delegations = tools.flatMap(({ link: { fn } }) => {
    const tool = `the tool ${code(fn.symbol)}`;
    if (asksModel && chain.some((value) => value.fn === fn))
      return [factAt(fn.result, 'delegate', `the receiving model is itself called from ${tool}`)];
    return passed.has(fn) ? [factAt(fn.result, 'delegate', `it passes through ${tool}, which a model calls`)] : [];
  });
  return fewOf(
    [
      ...chain.flatMap(conditions),
      ...chain.flatMap(repetition).slice(0, 1),
      ...chain.slice(0, 2).flatMap(handlers).slice(0, 2),
      ...returned(landed),
      ...delegations,
    ],
    MOST_OF_A_KIND,
  );
}
