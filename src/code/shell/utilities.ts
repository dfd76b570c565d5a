/** The commands that move content: what each kind does with its words. */
import { call, callOf, declare, evaluate, isString, literal, operation, text } from '../build.ts';
import type { Expr, Lines, Stmt } from '../ir.ts';
import { below, looksLikeFolder, readFile, readFiles, together, writeFile } from './files.ts';
import { filtered } from './jq.ts';
import { after, type Options, plainOf, startOf, type Word } from './options.ts';
import { offered, type Scope } from './scope.ts';
import type { Usage } from './usage.ts';

export interface Use {
  at: Lines;
  name: string;
  usage: Usage;
  words: Word[];
  options: Options;
  scope: Scope;
}

export const valuesOf = (words: Word[]): Expr[] => words.map(({ value }) => value);

export const act = ({ at, name }: Use, kind: string, ...values: Expr[]): Expr =>
  callOf(at, offered(at, name, kind), ...values);

/** Prints a result, unless an option names another place for it. */
function deliver({ at, usage, options, scope }: Use, value: Expr): Stmt[] {
  const [file] = options.values(usage.output);
  const name = plainOf(options.values(usage.into)[0]);
  if (name) return [scope.set(at, name, value)];
  return [file ? writeFile(at, file, value, scope) : scope.out(value)];
}

export function print(use: Use): Stmt[] {
  const { at, options, scope } = use;
  const values = valuesOf(options.operands);
  if (scope.script.words) values.push(scope.script.words);
  const [first, ...rest] = values;
  if (!first || !isString(first) || !first.value.includes('%s')) {
    const spaced = values.flatMap((value) => [literal(at, ' '), value]).slice(1);
    return deliver(use, values.length > 1 ? text(at, spaced) : together(at, values));
  }
  if (/^%s(\\n)?$/.test(first.value)) return deliver(use, together(at, rest));
  const parts = first.value.split('%s').flatMap((piece) => [literal(at, piece), ...rest.splice(0, 1)]);
  return deliver(use, text(at, [...parts, ...rest]));
}

export function filter(use: Use): Stmt[] {
  const { at, usage, options, scope } = use;
  const files = options.operands.map((file) =>
    options.has(usage.recursive) && looksLikeFolder(file) ? { ...file, value: below(at, file) } : file,
  );
  const content = readFiles(at, files, scope);
  const others = valuesOf([...options.leading, ...options.values(usage.valued)]).filter((one) => !isString(one));
  if (options.has(usage.tests)) return [scope.out(operation(at, 'compare', [content, ...others]))];
  const value = together(at, [content, ...(usage.adds ? others : [])]);
  if (files[0] && options.has(usage.inPlace)) return [writeFile(at, files[0], value, scope)];
  return deliver(use, value);
}

export function select({ at, usage, options, scope }: Use): Stmt[] {
  const [program, ...files] = options.operands;
  const bound = new Map<string, Expr>();
  const setup = options.given.flatMap(({ flag, values: [name, given] }) => {
    if (!name || !given) return [];
    const held = scope.fresh(at, 'value');
    bound.set(name.spelling, held);
    return declare(at, held, usage.loads?.includes(flag) ? readFile(at, given, scope) : given.value);
  });
  const input = options.has(usage.unfed) ? literal(at, '') : readFiles(at, files, scope);
  return [...setup, scope.out(filtered(at, program?.value ?? literal(at, '.'), input, bound, scope))];
}

export function listFiles(use: Use): Stmt[] {
  const { at, options, scope } = use;
  const paths = options.operands.map((one) => (looksLikeFolder(one) ? below(at, one) : one.value));
  return paths.map((path) => scope.out(act(use, 'list', path)));
}

export function find(use: Use): Stmt[] {
  const { at, usage, options, scope } = use;
  const [folder] = options.operands;
  const [pattern] = options.values(usage.pattern);
  return folder ? [scope.out(act(use, 'list', below(at, folder, pattern?.value)))] : [];
}

export function tee({ at, usage, options, scope }: Use): Stmt[] {
  const held = scope.fresh(at, 'value');
  const writes = options.operands.map((file) => writeFile(at, file, held, scope, options.has(usage.appends)));
  return [declare(at, held, scope.read(at)), ...writes, scope.out(held)];
}

export function copy(use: Use): Stmt[] {
  const { at, usage, options, scope } = use;
  const to = options.operands.at(-1);
  if (!to) return [];
  return options.operands.slice(0, -1).map((from) => {
    // A file that the script has just written under a passing name is no store of its own.
    if (usage.does === 'move' && scope.script.written.has(from.spelling))
      return evaluate(act(use, 'rename', from.value, to.value));
    const isInto = to.spelling.endsWith('/') || options.operands.length > 2;
    const value = isInto ? below(at, to, act(use, 'basename', from.value)) : to.value;
    return writeFile(at, { ...to, value }, readFile(at, from, scope), scope);
  });
}

export function fetch(use: Use): Stmt[] {
  const { at, name, usage, options, scope } = use;
  const bodies = options
    .values(usage.body)
    .map((body) => (startOf(body).startsWith('@') ? readFile(at, after(body, 1), scope) : body.value));
  const { operands } = options;
  const url = operands.find((one) => startOf(one).includes('://')) ?? operands.at(-1);
  const body = bodies.length > 0 ? [{ name: 'body', value: together(at, bodies) }] : [];
  return url ? deliver(use, call(at, offered(at, name, 'fetch'), [{ value: url.value }, ...body])) : [];
}

export function query(use: Use): Stmt[] {
  const { at, options, scope } = use;
  const statements = options.operands.length > 0 ? valuesOf(options.operands) : [scope.read(at)];
  return statements.map((statement) => scope.out(act(use, 'query', statement)));
}
