/** Programs whose text is written into a command. Each function gives nothing for another use of its interpreter. */
import { call, declare, isString, operation, positional, variable } from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import { plainOf, startOf, type Word } from './options.ts';
import { type Use, valuesOf } from './utilities.ts';
import { shiftsIn } from './words.ts';

/** The words that follow an option, if it comes before any script's name. */
function following(words: Word[], isWanted: (flag: string) => boolean): Word[] | undefined {
  const at = words.findIndex((word) => isWanted(plainOf(word) ?? '') || !startOf(word).startsWith('-'));
  return isWanted(plainOf(words[at]) ?? '') ? words.slice(at + 1) : undefined;
}

/** Another language is not traced. It becomes a call of something unknown, which may give back all that it gets. */
export function writtenProgram({ at, name, usage, words, scope }: Use): Stmt[] | undefined {
  const coded = following(words, (flag) => !!usage.code?.includes(flag));
  const rest = coded?.[0] && startOf(coded[0]) ? coded : following(words, (flag) => flag === '-');
  if (!rest) return undefined;
  const program = scope.fresh(at, name);
  // It may read any variable from its environment. A here-document has no spelling to narrow that down by.
  const mentioned = coded && new Set(coded[0]?.spelling.match(/\w+/g));
  const variables = [...scope.script.variables].filter((one) => mentioned?.has(one) ?? /^[A-Z_\d]+$/.test(one));
  const given = positional([...valuesOf(rest), ...variables.map((one) => variable(at, one)), scope.handOn(at)]);
  return [declare(at, program, operation(at, 'other', [])), scope.out(call(at, program, given))];
}

/** The body of `sh -c` is lowered as a subshell. */
export function writtenScript({ at, words, scope }: Use): Stmt[] | undefined {
  const [code, ...rest] = following(words, (flag) => /^-[a-z]*c[a-z]*$/.test(flag)) ?? [];
  if (!code || !startOf(code)) return undefined;
  const setup: Stmt[] = [];
  const hold = (value: Expr): Expr => {
    const held = scope.fresh(at, 'given');
    setup.push(declare(at, held, value));
    return held;
  };
  const filled = new Map<string, Expr>();
  const pieces = (code.value.kind === 'text' ? code.value.parts : [code.value]).map((part, nth) => {
    if (isString(part)) return part.value;
    filled.set(`__filled${nth}`, hold(part));
    return `\${__filled${nth}}`;
  });
  // The outer shell has filled these in already, so single quotes around them do not keep them from expanding.
  const text = pieces.join('').replace(/'[^']*'/g, (quoted) => quoted.replace(/\$\{__filled\d+\}/g, `'"$&"'`));
  const root = scope.script.parse(text);
  if (!root) return undefined;
  scope.script.addFunctions(root);
  const inline = { at, args: valuesOf(rest).map(hold), filled };
  const inner = scope.with({ inline, frame: undefined, shifts: shiftsIn(text), isSubshell: true, inLoop: false });
  return [...setup, ...inner.statements(root.children)];
}
