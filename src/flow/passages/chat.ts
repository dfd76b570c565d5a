import type { Value } from '../../code/index.ts';
import { calleeOf } from '../describe/facts.ts';
import { Edge, type Graph } from '../graph/graph.ts';
import type { Hop } from '../graph/search.ts';

const FIELD = /^(messages|contents)$/;
const NAME = /(messages|history|conversation)$/i;

const isWording = (value: Value): boolean =>
  value.op === 'text' || (value.op === 'call' && /^(join|format)/i.test(calleeOf(value)));

/**
 * The node of the whole list of messages that a route hands to a model, unless the value is built into a text first.
 * A list that is parsed from a file, or sent as JSON, is still a list.
 */
export function chatListOn(graph: Graph, hops: Hop[]): number | undefined {
  const field = hops.findLastIndex(({ kind, label }) => kind === Edge.push && FIELD.test(graph.fields[label] ?? ''));
  const before = hops.slice(0, field);
  const values = before.map(({ node }) => graph.value(node));
  const isNamed = field >= 0 || values.some(({ name }) => NAME.test(name));
  return isNamed && !values.some(isWording) ? before.at(-1)?.node : undefined;
}
