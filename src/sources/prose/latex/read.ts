import { maxNesting } from '../../../core/index.ts';
import { squeeze } from '../located.ts';
import * as known from './commands.ts';
import { rawText, type Stretch, skipArguments, skipPast, take, takeGroup, takeOption } from './cursor.ts';
import type { Writer } from './writer.ts';

interface Macro {
  body: Stretch;
  count: number;
  /** The first argument, where a call may leave it out. */
  fallback?: Stretch;
}

/** What the files of one document share. */
export interface Paper {
  macros: Map<string, Macro>;
  headings: { title: string; depth: number }[];
  part: 'preamble' | 'body' | 'ended';
  level: number;
  /** How many more characters macros may expand to. */
  budget: number;
  input(name: string, from: Writer): void;
}

interface Scope {
  paper: Paper;
  out: Writer;
  /** Within a macro: the call, at which its text is quoted. */
  call?: { name: string; range: [number, number]; values: (Stretch | undefined)[]; inPlace: boolean; outer: Scope };
  fixed?: [number, number];
}

const TOKEN = /\\([a-zA-Z@]+)\*?|\\[\s\S]|\n[ \t\0]*\n|\$\$?|#\d|``|''|---?|\0+|[\s\S]/y;
const PRINTED = new Map([
  ['``', '"'],
  ["''", '"'],
  ['---', '—'],
  ['--', '–'],
  ['~', ' '],
  ['`', "'"],
  ['}', ''],
]);
const MATH_CLOSERS = new Map([
  ['$$', '$$'],
  ['\\[', '\\]'],
  ['\\(', '\\)'],
]);

function print(text: string, start: number, end: number, { out, fixed, paper }: Scope): void {
  if (paper.part === 'body') out.write(text, ...(fixed ?? [start, end]));
}

/** A quote takes in the command around its first and last words, so that it stays balanced. */
function readGroup(group: Stretch | undefined, start: number, scope: Scope): void {
  if (!group) return;
  const { content } = scope.out;
  const first = content.text.length;
  readStretch(group, scope);
  if (scope.fixed || content !== scope.out.content || content.text.length === first) return;
  content.starts[first] = start;
  content.ends[content.text.length - 1] = group.end + 1;
}

function define(from: Stretch, { macros }: Paper): void {
  const name = rawText(takeGroup(from)) || take(from, /\s*\\[a-zA-Z@]+/y)?.[0].trim();
  const count = Number(rawText(takeOption(from))) || (take(from, /(?:#\d)+/y)?.[0].length ?? 0) / 2;
  const fallback = takeOption(from);
  const body = takeGroup(from);
  if (name && body) macros.set(name.slice(1), { body, count: Math.min(Math.max(Math.trunc(count), 0), 9), fallback });
}

function expand(name: string, { body, count, fallback }: Macro, from: Stretch, start: number, outer: Scope): void {
  const values = Array.from({ length: count }, (_, at) =>
    at === 0 && fallback ? (takeOption(from) ?? fallback) : takeGroup(from),
  );
  for (let { call } = outer; call; call = call.outer.call) if (call.name === name) return;
  const range = outer.fixed ?? [start, from.at];
  // Only an argument that is printed once is sure to keep its order, and so can be quoted by itself.
  const inPlace = !fallback && rawText(body).split(/#\d/).length === 2;
  readStretch(body, { ...outer, fixed: range, call: { name, range, values, inPlace, outer } });
}

function readEnvironment(begins: boolean, from: Stretch, scope: Scope): void {
  const { paper, out } = scope;
  const name = rawText(takeGroup(from));
  if (begins) takeOption(from);
  if (begins) skipArguments(from, known.ENVIRONMENT_ARGUMENTS.get(name) ?? 0);
  if (begins && known.NOT_PROSE.test(name)) {
    skipPast(from, `\\end{${name}}`);
    return;
  }
  if (known.TABLE.test(name) && out.table) {
    out.table.inner += begins ? 1 : -1;
    if (out.table.inner < 0) out.endTable();
    return;
  }
  out.endBlock();
  if (name === 'thebibliography' || (name === 'document' && !begins)) paper.part = 'ended';
  // Some classes want the abstract in the preamble.
  else if (name === 'document' || name === 'abstract') paper.part = 'body';
  else if (known.TABLE.test(name) && begins) out.table = { rows: [[]], level: paper.level, inner: 0 };
  else if (known.LIST.test(name)) begins ? out.openList() : out.leads.pop();
  if (out.leads.length > maxNesting()) throw new RangeError('nested too deeply');
}

/** A heading, caption or abstract, any of which may stand in the preamble. */
function readBlock(name: string, from: Stretch, scope: Scope): void {
  const { paper, out } = scope;
  const depth = known.HEADINGS.get(name);
  if (name === 'captionof') takeGroup(from);
  takeOption(from);
  const group = takeGroup(from);
  if (!group) return;
  out.endBlock();
  const { part } = paper;
  paper.part = 'body';
  readStretch(group, scope);
  paper.part = part;
  const title = squeeze(out.content.text);
  if (depth) paper.headings = [...paper.headings.filter((above) => above.depth < depth), { title, depth }];
  out.endBlock(depth ? 'heading' : name === 'abstract' ? 'paragraph' : 'caption', depth);
}

function readCommand(name: string, from: Stretch, start: number, scope: Scope): void {
  const { paper, out } = scope;
  const macro = paper.macros.get(name);
  if (known.DEFINITION.test(name)) define(from, paper);
  else if (name === 'begin' || name === 'end') readEnvironment(name === 'begin', from, scope);
  else if (known.HEADINGS.has(name) || /^(?:caption(?:of)?|abstract)$/.test(name)) readBlock(name, from, scope);
  else if (known.BIBLIOGRAPHY.test(name) && paper.part === 'body') paper.part = 'ended';
  else if (/^(?:input|include|subfile|(?:sub)?import)$/.test(name)) {
    const folder = name.endsWith('import') ? `${rawText(takeGroup(from))}/` : '';
    paper.input(folder + (rawText(takeGroup(from)) || (take(from, / +([\w./-]+)/y)?.[1] ?? '')), out);
  } else if (/^(?:[cC]ite[a-z]*|(?:paren|text|auto)cite)$/.test(name)) {
    skipArguments(from, 1);
    print(/^(?:.itet|.iteauthor|textcite)$/.test(name) ? 'Author et al. [1]' : '[1]', start, from.at, scope);
  } else if (known.SILENT_ARGUMENTS.has(name)) {
    if (name === 'cmidrule') take(from, /\(\w*\)/y);
    skipArguments(from, known.SILENT_ARGUMENTS.get(name) ?? 0);
    if (/^(?:href|textcolor|colorbox)$/.test(name)) readGroup(takeGroup(from), start, scope);
  } else if (macro) expand(name, macro, from, start, scope);
  else if (name === 'item' || name === 'par') {
    out.endBlock();
    readGroup(takeOption(from), from.at, { ...scope, fixed: scope.fixed ?? [start, from.at] });
    print(' ', start, from.at, scope);
  } else if (known.SYMBOLS.has(name)) print(known.SYMBOLS.get(name) ?? '', start, from.at, scope);
  else if (/[[{]/.test(from.tex.text.charAt(from.at))) {
    takeOption(from);
    readGroup(takeGroup(from), start, scope);
  }
}

function readToken(token: string, from: Stretch, start: number, scope: Scope): void {
  const { paper, out, call } = scope;
  const closer = MATH_CLOSERS.get(token);
  if (closer) skipPast(from, closer);
  else if (token === '$') {
    const formula = take(from, /((?:[^$\\\n]|\\.|\n(?!\n)){1,600})\$/y)?.[1];
    if (formula) print(formula.replace(/\\[a-zA-Z]+|[^\p{L}\d%]/gu, '') || 'x', start, from.at, scope);
  } else if (token === '{') {
    from.at = start;
    const group = takeGroup(from);
    if (!group) from.at++;
    readGroup(group, start, scope);
  } else if (token === '&' || token === '\\\\') {
    if (token !== '&') take(from, /\*?(?:\[-?[\d.]+\w\w\])?/y);
    if (out.table?.level === paper.level && !out.table.inner) out.endCell(token !== '&');
    else print(' ', start, from.at, scope);
  } else if (/^#\d/.test(token)) {
    const value = call?.values[Number(token[1]) - 1];
    if (call && value) readStretch(value, call.inPlace ? call.outer : { ...call.outer, fixed: call.range });
  } else if (token.startsWith('\\')) {
    const char = token.charAt(1);
    print(/[%&$#_{}\s]/.test(char) ? char : (known.SYMBOLS.get(char) ?? ''), start, from.at, scope);
  } else if (token.length > 1 && token.startsWith('\n')) out.endBlock();
  else if (!token.startsWith('\0')) print(PRINTED.get(token) ?? token, start, from.at, scope);
}

/** Throws a `RangeError` where groups nest too deeply, or macros expand without bound. */
export function readStretch(stretch: Stretch, scope: Scope): void {
  const { paper } = scope;
  const from = { ...stretch };
  if (scope.fixed) paper.budget -= from.end - from.at + 1;
  if (++paper.level > maxNesting() || paper.budget < 0) throw new RangeError('nested too deeply');
  while (from.at < from.end && paper.part !== 'ended') {
    const start = from.at;
    const token = take(from, TOKEN);
    if (!token) from.at++;
    else if (token[1]) readCommand(token[1], from, start, scope);
    else readToken(token[0], from, start, scope);
  }
  paper.level--;
}
