import { VERBATIM } from './commands.ts';

/** LaTeX with its comments blanked, so that offsets are those of the file. */
export interface Tex {
  text: string;
  /** From each opening brace to its partner. */
  closers: Map<number, number>;
}

export interface Stretch {
  tex: Tex;
  at: number;
  end: number;
}

/** Stands for a character that prints nothing. A comment also swallows its line end. */
const BLANK = '\0';
const LONGEST_OPTION = 400;

/** Where the `\fi` of a conditional that is open at `from` ends, or its `\else`. */
function endOfFalse(source: string, from: number): number {
  const marks = /\\(?:if(?!thenelse|f\b)[a-zA-Z]*|fi\b|else\b)/g;
  marks.lastIndex = from;
  let depth = 1;
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    if (mark[0].startsWith('\\if')) depth++;
    else if (mark[0] === '\\fi' ? --depth === 0 : depth === 1) return marks.lastIndex;
  }
  return source.length;
}

export function openTex(source: string): Tex {
  const marks =
    /\\(?:url|href)\{[^{}\n]{0,2000}(?=\})|\\verb\*?([^a-zA-Z\s]).{0,400}?\1|\\begin\s*\{([\w*]+)\}|\\let\s*\\\w+\s*=?\s*\\iffalse|\\iffalse\b|\\[\s\S]|%.*(?:\n(?![ \t]*\n)[ \t]*)?/g;
  let text = '';
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    const [whole, verb, environment] = mark;
    if (whole === '\\iffalse') marks.lastIndex = endOfFalse(source, marks.lastIndex);
    else if (environment && VERBATIM.test(environment)) {
      const closer = `\\end{${environment}}`;
      const found = source.indexOf(closer, marks.lastIndex);
      marks.lastIndex = found < 0 ? source.length : found + closer.length;
    } else if (!verb && !whole.startsWith('%')) continue;
    text += source.slice(text.length, mark.index) + BLANK.repeat(marks.lastIndex - mark.index);
  }
  text += source.slice(text.length);
  const closers = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: mark, index } of text.matchAll(/\\[\s\S]|[{}]/g)) {
    if (mark === '{') open.push(index);
    else if (mark === '}') closers.set(open.pop() ?? -1, index);
  }
  return { text, closers };
}

/** Moves past a match of the sticky pattern. */
export function take(from: Stretch, pattern: RegExp): RegExpExecArray | undefined {
  pattern.lastIndex = from.at;
  const match = pattern.exec(from.tex.text);
  if (!match || pattern.lastIndex > from.end) return undefined;
  from.at = pattern.lastIndex;
  return match;
}

/** Moves past the next `{…}`, and gives what it holds. */
export function takeGroup(from: Stretch): Stretch | undefined {
  const before = from.at;
  const end = take(from, /[\s\0]{0,400}\{/y) && from.tex.closers.get(from.at - 1);
  const group = end !== undefined && end < from.end ? { tex: from.tex, at: from.at, end } : undefined;
  from.at = group ? group.end + 1 : before;
  return group;
}

/** Moves past the next `[…]`, and gives what it holds. */
export function takeOption(from: Stretch): Stretch | undefined {
  const before = from.at;
  if (take(from, /[ \t]{0,9}\[/y)) {
    const { tex, at } = from;
    for (let end = at; end < Math.min(from.end, at + LONGEST_OPTION); end = (tex.closers.get(end) ?? end) + 1) {
      if (tex.text[end] !== ']') continue;
      from.at = end + 1;
      return { tex, at, end };
    }
  }
  from.at = before;
  return undefined;
}

export function skipArguments(from: Stretch, count: number): void {
  for (let left = count; left > 0; left--) {
    while (takeOption(from));
    if (!takeGroup(from)) take(from, /\*|\\[a-zA-Z]+/y);
  }
}

/** Moves past the next `closer`, or to the end. */
export function skipPast(from: Stretch, closer: string): void {
  const found = from.tex.text.indexOf(closer, from.at);
  from.at = found < 0 ? from.end : Math.min(found + closer.length, from.end);
}

export function rawText(stretch: Stretch | undefined): string {
  return stretch?.tex.text.slice(stretch.at, stretch.end).replaceAll(BLANK, '').trim() ?? '';
}
