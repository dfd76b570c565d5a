import { type Guard, origin, type Value } from '../../code/index.ts';
import { nameTest } from '../../core/index.ts';
import { calleeName, partsOf } from './names.ts';
import type { ControlKind } from './types.ts';

const isDryRun = nameTest(/^(is )?dry ?run$/);
const isApply = nameTest(/^(do )?apply$/);
const isBound = nameTest(/\b(max|maximum|limit|budget|quota)\b/);
const isPath = nameTest(/\b(path|dir|root|canonical|resolved|realpath|abspath|folder|workspace)\b/);
const isPrefixTest = nameTest(/^(starts ?with|has prefix)$/);
const isResolved = nameTest(/\b(canonical(ize)?|resolved?|realpath|abspath|abs|eval symlinks)\b/);
const isContainment = nameTest(
  /^(is relative to|commonpath|is local|has parent traversal)$|\b(is|ensure|check)( \w+)? (within|inside|escapes?)\b/,
);
const isAuthority = nameTest(
  /\b(authori[sz](ed|ation|e)|authenticated?|compare digest|timing safe equal|allow ?list|allowed (users?|ids?|chats?)|has permission|is admin)\b/,
);
export const isValidator = nameTest(/^(validate|is valid|safe parse)\b/);
const isError = nameTest(/\b(err|error|errorf|exception)$/);

/** The operands whose truth is known when the test comes out as `holds`. */
function implied(test: Value, holds: boolean): [Value, boolean][] {
  const source = origin(test);
  const operator = source.op === 'operation' ? source.name : '';
  const splits = operator === 'not' || operator === (holds ? 'and' : 'or');
  const inner = splits ? source.inputs.flatMap((input) => implied(input, holds !== (operator === 'not'))) : [];
  return [[test, holds], ...inner];
}

/** Whether code under this guard is skipped in a dry run. */
export function skipsDryRun({ test, when }: Guard): boolean {
  return implied(test, when).some(([{ name, op }, holds]) => op !== 'call' && (holds ? isApply(name) : isDryRun(name)));
}

/** A `throw`, or a `return` of an error that is made on the spot. */
export function refuses(value: Value): boolean {
  if (value.op !== 'return') return value.op === 'throw';
  const parts = partsOf(value, false);
  const named = parts.filter(({ op, guard }) => op === 'bind' && guard === value.guard).map(origin);
  return [...parts, ...named].some(
    (part) =>
      (part.op === 'call' && (isError(calleeName(part)) || part.inputs[0]?.inputs[0]?.name === 'errors')) ||
      (part.op === 'record' && part.types.some(({ name }) => isError(name))),
  );
}

/** What a test that leads to a refusal is about, by the calls and names in it. */
export function subjectOf(test: Value): ControlKind | undefined {
  const parts = partsOf(test, false);
  // A test of a result, such as `err != nil`, is about the call that gave it.
  const results = parts.filter(({ op }) => op === 'bind').map(origin);
  const calls = [...parts, ...results].filter(({ op }) => op === 'call');
  const named = (is: (name: string) => boolean): boolean => parts.some(({ name }) => is(name));
  const calling = (is: (name: string) => boolean): boolean => calls.some((call) => is(calleeName(call)));
  const prefixed = parts.some(
    (part) => part.op === 'call' && isPrefixTest(calleeName(part)) && part.inputs.at(-1)?.op !== 'literal',
  );
  if (calling(isContainment) || (prefixed && (named(isResolved) || calling(isResolved)))) return 'path-check';
  if (parts.some(({ literal }) => literal === '..') && named(isPath)) return 'path-check';
  if (named(isAuthority)) return 'authorisation';
  const bounded = (part: Value): boolean =>
    part.name === 'compare' &&
    part.inputs.filter(({ op }) => op !== 'literal').length > 1 &&
    partsOf(part, false).some(({ name }) => isBound(name));
  if (parts.some(bounded)) return 'limit';
  return calling(isValidator) ? 'validation' : undefined;
}
