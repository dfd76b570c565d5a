import { chainOf, type Guard, origin, type Value } from '../../code/index.ts';
import { nameTest } from '../../core/index.ts';

const isSuccess = nameTest(
  /\b(success(ful)?|succeeded|valid(ate|ation)?|pass(ed|es|ing)?|correct|approved|accepted|verif(y|ied)|solved)\b/,
);
const isFailure = nameTest(
  /\b(invalid|fail(ed|ure|s)?|incorrect|returncode|(return|exit) code|rejected|feedback|critique)\b/,
);
const parses = nameTest(/\b(loads?|parse\w*|validat\w+|unmarshal|decode|compile|exec|eval|check)\b/);
/** A handler around more calls than this catches errors of any kind. */
const [MOST_PARSING, MOST_ATTEMPTED] = [4, 12];

/**
 * Whether this is the branch that is taken when something did not work. With `corrective`, the branch holds words
 * that ask for a correction, which may stand in for a telling test.
 */
export function isFailureBranch({ test, when, after }: Guard, corrective: boolean): boolean {
  if (test.op === 'caught') {
    if (corrective) return test.inputs.length <= MOST_ATTEMPTED;
    return test.inputs.length <= MOST_PARSING && test.inputs.some((call) => parses(call.inputs[0]?.name ?? ''));
  }
  const failed = meansFailure(test, 3);
  return failed === undefined ? corrective && !after : failed === when;
}

/** Whether a test that holds means a failure, if its names tell. */
function meansFailure(test: Value, depth: number): boolean | undefined {
  const source = origin(test);
  const names = [test, source].flatMap((value) => (value.op === 'operation' ? [] : chainOf(value, 1)));
  // Whether a request got through says nothing of what the model chose.
  if (/^(http_?)?(response|resp|res)\.is_?success/i.test(chainOf(source, 2).join('.'))) return undefined;
  if (names.some(isFailure)) return true;
  if (names.some(isSuccess)) return false;
  if (source.op !== 'operation' || depth === 0) return undefined;
  const literal = source.inputs.map(origin).find(({ op }) => op === 'literal')?.literal;
  const inner = source.inputs.map((input) => meansFailure(input, depth - 1)).find((one) => one !== undefined);
  const named = typeof literal === 'string' && (isFailure(literal) || (isSuccess(literal) ? false : undefined));
  const meaning =
    inner === undefined
      ? typeof literal === 'string'
        ? named
        : undefined
      : literal === undefined || literal
        ? inner
        : !inner;
  if (meaning === undefined) return undefined;
  return source.name === 'not' || source.name === 'unequal' ? !meaning : meaning;
}
