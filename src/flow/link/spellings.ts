import { receiverOf, type Value } from '../../code/index.ts';
import { selectWritten } from './arguments.ts';
import type { Link, Linker } from './linker.ts';

const MOST_STEPS = 120;

/**
 * The strings that a value is made of, in the order in which they are written, before there is a graph to follow.
 * `linksTo` gives the calls of a function.
 */
export function spellings(
  linker: Linker,
  start: readonly Value[],
  linksTo: (param: Value) => readonly Link[],
): string[] {
  const seen = new Set<Value>();
  const sources = (value: Value): readonly Value[] => {
    switch (value.op) {
      case 'param':
        return linksTo(value)
          .flatMap(({ bindings }) => bindings.filter(({ param, from }) => param === value && !from))
          .map((binding) => binding.value)
          .concat(value.inputs);
      case 'read':
      case 'import':
      case 'member':
        return linker.cellsOf(value).flatMap(({ writes }) => writes);
      case 'store':
        return value.inputs.slice(1, 2);
      case 'bind':
        return [
          ...value.inputs,
          ...value.fn.values.filter(
            (one) => (one.op === 'store' ? one.inputs[0] : one.op === 'call' && receiverOf(one)) === value,
          ),
        ];
      case 'call': {
        const [match] = linker.matchesAt(value);
        if (match?.rule.is === 'setting') return selectWritten(value, match.rule.fallback ?? []);
        if (!linker.isInternal(value)) return [receiverOf(value) ?? [], value.inputs.slice(1)].flat();
        return linker.linksAt(value).flatMap(({ fn }) => fn.values.filter(({ op }) => op === 'return'));
      }
      default:
        return value.inputs;
    }
  };
  const spelled = (value: Value): string[] => {
    if (seen.has(value) || seen.size > MOST_STEPS) return [];
    seen.add(value);
    return typeof value.literal === 'string' && value.op === 'literal'
      ? [value.literal]
      : sources(value).flatMap(spelled);
  };
  return start.flatMap(spelled);
}
