import { unique } from '../collections.ts';
import type { Network } from '../graph/network.ts';
import { selectWritten } from '../link/arguments.ts';
import type { Keeper } from '../parts/store.ts';
import { chainOf, origin, receiverOf, type Value } from '../ssa/values.ts';
import type { ModelCall } from '../types.ts';
import { calleeOf, isWritten, namedArguments, statementOf } from './facts.ts';

const MOST_NAMES = 12;
const MOST_WRITES = 24;
const SERIALISES = /^(dumps?|stringify|str|String|to_string(_pretty)?|Marshal(Indent)?|encode|as_bytes)$/;
const FORMAT = /^(response_?(format|model|schema)|output_?(type|schema)|text_format|schema)$/i;

function columnsOf(statement: string): string[] {
  const listed = /^(?:insert|replace) [^(]*\(([^)]*)\) ?(?:values|select)/i.exec(statement)?.[1]?.split(',');
  const set = / set (.*?)(?: where |$)/i.exec(statement)?.[1]?.match(/\w+(?= ?=)/g);
  return (listed ?? set ?? []).map((name) => name.replace(/["`\s]/g, ''));
}

/** The keys of a record, or else the variables that a value is made of. */
function namesIn(value: Value, depth = 0): string[] {
  const source = origin(value);
  const keys = source.op === 'record' ? source.labels.filter(isWritten) : [];
  if (keys.length > 0) return keys;
  const deeper = (values: Value[]): string[] => (depth < 3 ? values.flatMap((one) => namesIn(one, depth + 1)) : []);
  if (SERIALISES.test(calleeOf(source))) {
    const subject = source.inputs[1] ?? receiverOf(source);
    return deeper(subject ? [subject] : []);
  }
  if (value.op === 'text' || value.op === 'operation' || value.op === 'list') return deeper(value.inputs);
  if (value.op === 'member') return [chainOf(value, 2).filter(isWritten).join('.')];
  return value.op !== 'call' && isWritten(value.name) && value.name !== 'self' ? [value.name] : [];
}

/** What is written to a store, in the code's names. */
export function contentOf({ graph, mutations, effects }: Network, { writes }: Keeper): string[] {
  const sites = unique(writes.map((node) => mutations.siteOf(graph.value(node)))).slice(0, MOST_WRITES);
  const names = sites.flatMap((site) => {
    const statement = statementOf(site);
    if (statement) return columnsOf(statement);
    const rule = effects.of(site, 'write')?.rule;
    if (rule) return selectWritten(site, rule.value).flatMap((value) => namesIn(value));
    if (site.op === 'store') return site.inputs.slice(1, 2).flatMap((value) => namesIn(value));
    const adds = site.op === 'call' && ['add', 'put'].includes(effects.builtin(site) ?? '');
    return adds ? site.inputs.slice(-1).flatMap((value) => namesIn(value)) : [];
  });
  return unique(names.filter((name) => name.split('.').every(isWritten))).slice(0, MOST_NAMES);
}

/** What the code calls a model's output, and the type that it asks for. */
export function outputOf(handover: Value, call: Value): Pick<ModelCall, 'output' | 'format'> {
  const output = handover.fn.values.find(
    (value) => value.op === 'bind' && origin(value) === handover && isWritten(value.name),
  )?.name;
  const format = [handover, call]
    .flatMap(namedArguments)
    .find(([name, value]) => FORMAT.test(name) && isWritten(value.name) && /^\p{Lu}/u.test(value.name))?.[1].name;
  return { ...(output && { output }), ...(format && { format }) };
}
