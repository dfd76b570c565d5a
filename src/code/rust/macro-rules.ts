/** Expands the `macro_rules!` macros that a project defines. */
import { group, isName, type Token, word } from './tokens.ts';

/** By name, the body of each definition. */
export type Macros = Map<string, Token[]>;

/** What a `$name` took: tokens or, inside a repetition, one capture for each round. */
type Capture = { tokens: Token[] } | { rounds: Capture[] };
type Captures = Map<string, Capture>;

export function macrosIn(tokens: Token[], found: Macros = new Map()): Macros {
  tokens.forEach((token, at) => {
    const [name, body] = token.text === 'macro_rules' ? tokens.slice(at + 2, at + 4) : [];
    if (name && body?.inner) found.set(name.text, body.inner);
    else if (token.inner) macrosIn(token.inner, found);
  });
  return found;
}

/** The code that the first fitting rule gives, cut short once it has used up `budget`. */
export function expand(rules: Token[], input: Token[], budget: { left: number }): Token[] | undefined {
  const groups = rules.flatMap(({ inner }) => (inner ? [inner] : []));
  for (let at = 0; at + 1 < groups.length; at += 2) {
    const captures: Captures = new Map();
    if (match(groups[at] ?? [], input, 0, captures) === input.length)
      return fill(groups[at + 1] ?? [], captures, budget);
  }
  return undefined;
}

/** Reads `$( … ) separator operator` at a position. */
function repetitionAt(tokens: Token[], at: number): { body: Token[]; separator?: Token; last: number } | undefined {
  const body = tokens[at]?.text === '$' ? tokens[at + 1]?.inner : undefined;
  if (!body) return undefined;
  const next = tokens[at + 2];
  return /^[*+?]$/.test(next?.text ?? '') ? { body, last: at + 2 } : { body, separator: next, last: at + 3 };
}

/** Gives the position after the match, or -1. */
function match(pattern: Token[], input: Token[], start: number, captures: Captures): number {
  let at = start;
  for (let step = 0; step < pattern.length; step++) {
    const token = pattern[step];
    const repetition = repetitionAt(pattern, step);
    if (repetition) {
      at = matchRounds(repetition.body, repetition.separator, input, at, captures);
      step = repetition.last;
    } else if (token?.text === '$') {
      const kind = pattern[step + 3]?.text ?? '';
      const end = fragmentEnd(kind, input, at, pattern[step + 4]?.text);
      if (end === at && kind !== 'vis') return -1;
      const taken = input.slice(at, end);
      captures.set(pattern[step + 1]?.text ?? '', {
        tokens: kind === 'expr' && taken.length > 1 ? [group('(', taken)] : taken,
      });
      at = end;
      step += 3;
    } else {
      const given = input[at++];
      if (!given || given.text !== token?.text) return -1;
      if (given.inner && match(token.inner ?? [], given.inner, 0, captures) !== given.inner.length) return -1;
    }
  }
  return at;
}

function matchRounds(
  body: Token[],
  separator: Token | undefined,
  input: Token[],
  start: number,
  into: Captures,
): number {
  let at = start;
  while (at < input.length) {
    const parted = separator && at > start;
    if (parted && input[at]?.text !== separator.text) break;
    const round: Captures = new Map();
    const end = match(body, input, parted ? at + 1 : at, round);
    if (end <= at) break;
    for (const [name, capture] of round) {
      const known = into.get(name);
      if (known && 'rounds' in known) known.rounds.push(capture);
      else into.set(name, { rounds: [capture] });
    }
    at = end;
  }
  return at;
}

function fragmentEnd(kind: string, input: Token[], start: number, follower: string | undefined): number {
  const first = input[start];
  if (!first) return start;
  if (kind === 'ident') return isName(first) ? start + 1 : start;
  if (kind === 'literal') return /^(\d|true$|false$)|["']$|"#/.test(first.text) ? start + 1 : start;
  if (kind === 'vis') return first.text !== 'pub' ? start : start + (input[start + 1]?.text === '(' ? 2 : 1);
  if (kind === 'tt' || kind === 'block' || kind === 'lifetime') return start + 1;
  let angles = 0;
  for (let at = start; at < input.length; at++) {
    const text = input[at]?.text;
    if (kind === 'item') {
      if (text === ';' || text === '{') return at + 1;
    } else if (text === '<' && (kind !== 'expr' || input[at - 1]?.text === '::')) angles++;
    else if (text === '>' && angles > 0) angles--;
    else if (angles === 0 && (text === ',' || text === ';' || text === '=>' || text === follower)) return at;
  }
  return input.length;
}

function fill(template: Token[], captures: Captures, budget: { left: number }): Token[] {
  const out: Token[][] = [];
  for (let at = 0; at < template.length && budget.left-- > 0; at++) {
    const token = template[at] ?? word('');
    const repetition = repetitionAt(template, at);
    if (repetition) {
      roundsOf(repetition.body, captures).forEach((round, count) => {
        if (count > 0 && repetition.separator) out.push([word(repetition.separator.text)]);
        out.push(fill(repetition.body, round, budget));
      });
      at = repetition.last;
    } else if (token.text === '$') {
      const name = template[++at]?.text ?? '';
      const capture = captures.get(name);
      const tokens = capture && 'tokens' in capture ? capture.tokens : [word(name)];
      budget.left -= tokens.length;
      out.push(tokens);
    } else out.push([token.inner ? group(token.text, fill(token.inner, captures, budget)) : { ...token, line: 0 }]);
  }
  return out.flat();
}

function roundsOf(body: Token[], captures: Captures): Captures[] {
  const rounds: Captures[] = [];
  for (const name of namesIn(body)) {
    const capture = captures.get(name);
    if (!capture || !('rounds' in capture)) continue;
    capture.rounds.forEach((round, at) => {
      rounds[at] = (rounds[at] ?? new Map(captures)).set(name, round);
    });
  }
  return rounds;
}

const namesIn = (tokens: Token[]): string[] =>
  tokens.flatMap(({ text, inner }, at) => (inner ? namesIn(inner) : tokens[at - 1]?.text === '$' ? [text] : []));
