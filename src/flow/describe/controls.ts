import { type Guard, guardsOf, origin, receiverOf, type Value } from '../../code/index.ts';
import type { Network } from '../graph/network.ts';
import type { Hop } from '../graph/search.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Fact } from '../types.ts';
import { calleeOf, factAt, fewOf, isWritten, namedArguments, sourcesOf, statementOf, testFact } from './facts.ts';
import { code } from './steps.ts';

const MOST_OF_A_KIND = 4;
const LONGEST_CLAUSE = 120;
const FILTERS = /^(filter|filter_map|filterNot|find|findLast|take_while|takeWhile)$/;
const CUTS = /^(slice|substring|take|takeLast|drop|dropLast|skip|prefix|suffix|head|tail|limit|islice|nlargest)$/;
const ORDERS = /^(sort|sorted|toSorted|sortedBy|sortedByDescending|order_by|orderBy)$/;
const VALIDATES = /^(model_validate(_json)?|parse_obj|parse_raw|safeParse(Async)?|validate_(json|python))$/;
const NARROWS = /^(k|top_?[kn]|limit|take|n_results|max_?results|(score_?)?threshold|filters?|where|query|order_?by)$/i;
/** Objects that carry everything, so that a test of one need not concern the value. */
const AMBIENT = /^(self|ctx|context|cfg|config)$/;
const SLICE = /\[[^[\]"'{}]*:[^[\]"'{}]*\]/;

/** What narrows the read at which a route starts. */
function query(read: Value): Fact[] {
  const clause = / ((?:where|order by|limit) .*)/i.exec(statementOf(read) ?? '')?.[1];
  if (clause) {
    const shown = clause.length > LONGEST_CLAUSE ? `${clause.slice(0, LONGEST_CLAUSE)}…` : clause;
    return [factAt(read, 'select', `the query has ${code(shown)}`)];
  }
  const given = namedArguments(read)
    .filter(([name]) => NARROWS.test(name))
    .map(([name, { literal }]) => code(typeof literal === 'number' ? `${name}=${literal}` : name));
  return given.length > 0 ? [factAt(read, 'select', `${code(nameOf(read))} is given ${given.join(', ')}`)] : [];
}

/** What one move does to the value that `before` holds. */
function move({ live }: Network, value: Value, before: Value): Fact[] {
  const callee = calleeOf(value);
  const [container, key] = value.inputs;
  if (value.op === 'element' && container === before && value.loop?.each !== value) {
    if (!key) return [{ ...factAt(value, 'select', 'a slice is taken'), shows: SLICE }];
    // A key that runs over every entry leaves none out.
    const picks = key.op !== 'operation' && isWritten(key.name) && origin(key) !== value.loop?.each;
    return picks ? [factAt(value, 'select', `one entry is taken by ${code(key.name)}`)] : [];
  }
  if (VALIDATES.test(callee)) return [factAt(value, 'check', `${code(nameOf(value))} checks its form`)];
  const subject = receiverOf(value) ?? key;
  if (!callee || (subject !== before && container !== before) || live.linker.isInternal(value)) return [];
  const does = FILTERS.test(callee) ? 'filters' : CUTS.test(callee) ? 'cuts' : ORDERS.test(callee) ? 'orders' : '';
  return does ? [factAt(value, 'select', `${code(callee)} ${does} it`)] : [];
}

/** A test counts only if it looks at the value that the route carries. */
function tested(guard: Guard, guarded: Value, carried: Set<Value>): Fact[] {
  const { test, when, after } = guard;
  const seen = test.op === 'caught' ? [] : sourcesOf(test, 12).filter((value) => carried.has(value));
  if (seen.length === 0) return [];
  const opposite = { test, when: !when };
  if (after === 'throw') return testFact(opposite, guarded, 'reject', (outcome) => `an error is raised if ${outcome}`);
  if (seen.some((value) => origin(value) === test.loop?.each))
    return testFact(guard, guarded, 'select', (outcome) => `an entry passes if ${outcome}`);
  if (after) return testFact(opposite, guarded, 'reject', (outcome) => `this path is left if ${outcome}`);
  return testFact(guard, guarded, 'check', (outcome) => `this path is taken if ${outcome}`);
}

/** The tests, filters and cuts that a value meets on its route. */
export function controlsOn(network: Network, hops: Hop[], startsAtStore: boolean): Fact[] {
  const values = hops.map(({ node }) => network.mutations.siteOf(network.graph.value(node)));
  const carried = new Set(values.filter((value) => origin(value).op !== 'self' && !AMBIENT.test(value.name)));
  const guards = new Map<Guard, Value>();
  for (const value of values) for (const guard of guardsOf(value)) if (!guards.has(guard)) guards.set(guard, value);
  return fewOf(
    [
      ...(startsAtStore ? values.slice(0, 1).flatMap(query) : []),
      ...values.slice(1).flatMap((value, at) => move(network, value, values[at] ?? value)),
      ...[...guards].flatMap(([guard, guarded]) => tested(guard, guarded, carried)),
    ],
    MOST_OF_A_KIND,
  );
}
