import { call, evaluate, literal, operation, positional, variable } from '../build.ts';
import type { Expr, Lines, Stmt } from '../ir.ts';
import { baseName } from '../paths.ts';
import { readFiles } from './files.ts';
import { writtenProgram, writtenScript } from './inline.ts';
import { Options, plainOf, startOf, type Word } from './options.ts';
import { offered, type Scope } from './scope.ts';
import type { Usage } from './usage.ts';
import { usages } from './usages.data.ts';
import {
  act,
  copy,
  fetch,
  filter,
  find,
  listFiles,
  print,
  query,
  select,
  tee,
  type Use,
  valuesOf,
} from './utilities.ts';

const USAGES = new Map(usages.flatMap((usage) => usage.names.map((name) => [name, usage])));

/** Functions and variables have names of their own in a shell, and share them in the IR. */
export const functionName = (name: string): string => `${name}%0`;

const gives =
  (kind: string) =>
  (use: Use): Stmt[] => [use.scope.out(act(use, kind, ...valuesOf(use.options.operands.slice(0, 1))))];

const start = ({ at, name, words, scope }: Use): Stmt[] =>
  run(at, name, [literal(at, name), ...valuesOf(words)], scope);

const KINDS: Record<Usage['does'], (use: Use) => Stmt[]> = {
  print,
  filter,
  select,
  find,
  tee,
  copy,
  fetch,
  query,
  source,
  interpret: (use) => writtenProgram(use) ?? start(use),
  shell: (use) => writtenScript(use) ?? start(use),
  list: listFiles,
  move: copy,
  folder: gives('dirname'),
  'base-name': gives('basename'),
  path: gives('path'),
  temporary: (use) => [use.scope.out(act(use, 'temporary'))],
  nothing: (use) => [evaluate(act(use, 'opaque', ...valuesOf(use.options.operands)))],
  measure: ({ at, options, scope }) => [scope.out(operation(at, 'compare', [readFiles(at, options.operands, scope)]))],
  test: ({ at, options, scope }) => [scope.out(operation(at, 'compare', valuesOf(options.operands)))],
  assign: ({ at, options: { operands }, scope }) =>
    (operands.length > 0 ? operands.map(({ spelling }) => spelling) : ['REPLY']).map((name) =>
      scope.set(at, name, scope.read(at)),
    ),
  launch: ({ at, usage, options, scope }) => {
    const first = options.operands.findIndex((word) => !/^\w+=/.test(startOf(word)));
    return first < 0 || options.has(usage.tests) ? [] : command(at, options.operands.slice(first), scope);
  },
  spread: ({ at, options, scope }) => {
    const given = { value: scope.read(at), spelling: '$@' };
    const words = options.operands.filter(({ spelling }) => spelling !== '{}');
    return words.length > 0 ? command(at, [...words, given], scope) : [scope.out(given.value)];
  },
  leave: ({ at, scope }) => (scope.isSubshell ? [] : [{ kind: 'return', ...at }]),
  break: ({ at, scope }) => (scope.inLoop ? [{ kind: 'break', ...at }] : []),
  continue: ({ at, scope }) => (scope.inLoop ? [{ kind: 'continue', ...at }] : []),
};

function source({ at, options, scope }: Use): Stmt[] {
  const [file] = options.operands;
  // A text that is no file of its own can import nothing, so it runs the script.
  if (scope.script.at) return run(at, 'source', valuesOf(options.operands), scope);
  const specifier = file?.spelling.replace(/^.*(\$\w+|[)}`])/s, '');
  if (specifier) scope.script.imports.push({ kind: 'import', specifier, all: true, ...at });
  return [];
}

function run(at: Lines, name: string, words: Expr[], scope: Scope): Stmt[] {
  const given = positional(scope.script.words ? [...words, scope.script.words] : words);
  return [scope.out(call(at, offered(at, name, 'run'), [...given, { name: 'stdin', value: scope.handOn(at) }]))];
}

export function command(at: Lines, words: Word[], scope: Scope): Stmt[] {
  const [first, ...rest] = words;
  if (!first) return [];
  const path = plainOf(first) ?? '';
  const { functions, readers } = scope.script;
  if (functions.has(path)) {
    const stdin = readers.has(path) ? scope.read(at) : scope.handOn(at);
    const args = positional([stdin, ...valuesOf(rest)]);
    return [scope.out(call(at, variable(at, functionName(path)), args))];
  }
  const name = path.replace(/^(\/usr(\/local)?)?\/bin\//, '');
  const usage = USAGES.get(name);
  if (usage) return KINDS[usage.does]({ at, name, usage, words: rest, options: new Options(rest, usage), scope });
  return run(at, /[\w.-]+$/.exec(baseName(first.spelling))?.[0] ?? 'command', valuesOf(words), scope);
}
