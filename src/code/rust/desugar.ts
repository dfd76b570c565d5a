/**
 * The grammar does not parse what is inside a macro call. So before parsing, the project's own macros are expanded and
 * the others are respelt as ordinary code, on the same lines.
 */
import { expand, type Macros } from './macro-rules.ts';
import { group, isName, print, type Token, word } from './tokens.ts';

/** Ends the name of a call that was a macro. */
export const MACRO = '__macro';

const MAX_DEPTH = 200;
const MAX_EXPANSIONS = 16;
const MAX_TOKENS = 200_000;
const KEYWORD = /^(if|while|match|return|in|else|break|mut|yield)$/;
const LOGS = /^(trace|debug|info|warn|error|log|event|\w*span|debug_assert\w*)$/;

export function desugar(tokens: Token[], macros: Macros): string {
  const budget = { left: MAX_TOKENS };

  const rewrite = (some: Token[], depth: number, expansions: number): Token[] => {
    const out: Token[] = [];
    for (let at = 0; at < some.length && (expansions === 0 || budget.left > -MAX_TOKENS); at++) {
      const token = some[at] ?? word('');
      const args = some[at + 1]?.text === '!' && isName(token) && !KEYWORD.test(token.text) ? some[at + 2] : undefined;
      if (expansions > 0) budget.left--;
      if (token.text === 'macro_rules') at += 3;
      else if (!args?.inner) {
        const isOpen = token.inner && (expansions === 0 || depth < MAX_DEPTH);
        out.push(token.inner ? { ...token, inner: isOpen ? rewrite(token.inner, depth + 1, expansions) : [] } : token);
      } else {
        at += 2;
        const path: Token[] = [];
        while (out.at(-1)?.text === '::') path.unshift(...out.splice(isName(out.at(-2)) ? -2 : -1));
        const rules = expansions < MAX_EXPANSIONS && budget.left > 0 ? macros.get(token.text) : undefined;
        const code = rules && expand(rules, args.inner, budget);
        const inner = rewrite(code ?? args.inner, depth + 1, expansions + (code ? 1 : 0));
        const startsItem = /^[;{[]?$/.test(out.at(-1)?.text ?? '');
        const spelt = code ? (startsItem ? inner : [group('{', inner)]) : respell(path, token, { ...args, inner });
        out.push({ text: '', line: token.line });
        for (const part of spelt) out.push(part);
        if (code && startsItem && some[at + 1]?.text === ';' && /^[;{]?$/.test(inner.at(-1)?.text ?? '')) at++;
      }
    }
    return out;
  };

  return print(rewrite(tokens, 0, 0));
}

const named = (name: string, args: Token[], end?: number): Token[] => [word(name + MACRO), group('(', args, end)];

function respell(path: Token[], name: Token, args: Token): Token[] {
  const { inner = [], end } = args;
  switch (name.text) {
    case 'vec':
      return [group('[', inner, end)];
    case 'json':
      return [group('(', json(inner), end)];
    case 'select':
    case 'select_biased':
      return [word('match'), word(`select${MACRO}`), group('{', selectArms(inner), end)];
    case 'matches':
      return named('matches', split(inner, ',')[0] ?? [], end);
    case 'lazy_static':
    case 'thread_local':
      return inner.filter(({ text }) => text !== 'ref');
    case 'stream':
    case 'try_stream':
      return [word('async'), group('{', inner, end)];
    case 'stringify':
      return [word(JSON.stringify(inner.map(({ text }) => text).join('')))];
    default:
  }
  if (LOGS.test(name.text)) return [group(args.text === '{' ? '{' : '(', [], end)];
  const takesValues = !inner.some(({ text }) => /^(=>|;|:|#|@|\$)$/.test(text));
  if (takesValues && (args.text !== '{' || /doc$/.test(name.text))) return [...path, ...named(name.text, inner, end)];
  return [...path, name, word('!'), args];
}

function split(tokens: Token[], separator: string): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

/** An object becomes a call whose arguments are its keys and values in turn. */
function json(value: Token[]): Token[] {
  const [only] = value;
  if (value.length !== 1 || !only?.inner || only.text === '(') return value;
  const items = split(only.inner, ',').filter((item) => item.length > 0);
  const parts = items.flatMap((item) => split(item, ':')).flatMap((part) => [...json(part), word(',')]);
  if (only.text === '[') return [{ ...only, inner: parts }];
  return [{ text: '', line: only.line }, ...named('json', parts, only.end)];
}

/** `pattern = future => body` becomes the match arm `pattern if future => body`. */
function selectArms(tokens: Token[]): Token[] {
  const out: Token[] = [];
  let place: 'pattern' | 'future' | 'condition' | 'body' = 'pattern';
  for (const token of tokens[0]?.text === 'biased' ? tokens.slice(2) : tokens) {
    const { text } = token;
    if (place === 'pattern' && text === '=') {
      out.push({ ...token, text: 'if' });
      place = 'future';
      continue;
    }
    if (place === 'future' && text === ',') place = 'condition';
    else if (text === '=>') place = 'body';
    else if (place === 'body' && (text === ',' || (text === '{' && out.at(-1)?.text === '=>'))) place = 'pattern';
    if (place !== 'condition') out.push(place === 'pattern' && text === 'else' ? { ...token, text: '_' } : token);
  }
  return out;
}
