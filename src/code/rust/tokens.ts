/** Rust as trees of tokens, the form in which macros take and give code. */
import { maxNesting } from '../../core/index.ts';
import { UnreadableCode } from '../tree.ts';

export interface Token {
  /** For a group, its opening delimiter. */
  text: string;
  /** 0 for a token that stands nowhere in the file, and so goes on the line of the one before it. */
  line: number;
  /** No space parts it from the token before, as in the second half of `>>`. */
  glued?: boolean;
  inner?: Token[];
  /** The line of a group's closing delimiter. */
  end?: number;
}

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
const TOKEN =
  /\s+|\/\/.*|\/\*|[bc]?r#*"|[bc]?"|b?'(?:\\[^'\n]*'?|[^\\'\n])'|'?(?:r#)?[\p{L}_][\p{L}\p{N}_]*|\d\w*(?:\.\d\w*)?|::|=>|->|\.\.=?|[-=!+*/%^&|]=|[<>]=(?= )|[\s\S]/uy;

export const word = (text: string): Token => ({ text, line: 0 });
export const group = (text: string, inner: Token[], end = 0): Token => ({ text, line: 0, inner, end });
export const isName = (token: Token | undefined): boolean => /^[\p{L}_][\p{L}\p{N}_]*$/u.test(token?.text ?? '');

export function tokenise(source: string): Token[] {
  const root = group('', []);
  const open = [root];
  let line = 1;
  let glued = false;
  for (let at = 0; at < source.length; ) {
    TOKEN.lastIndex = at;
    const text = source.slice(at, endOf(source, at, TOKEN.exec(source)?.[0] ?? ' '));
    const isSpace = /^(\s|\/[/*])/.test(text);
    const top = open.at(-1) ?? root;
    if (text === CLOSERS[top.text]) {
      top.end = line;
      open.pop();
    } else if (!isSpace) {
      const token: Token = { text, line, glued };
      top.inner?.push(token);
      if (text.length === 1 && CLOSERS[text]) open.push(Object.assign(token, { inner: [] }));
      if (open.length > maxNesting()) throw new UnreadableCode(`nested more than ${maxNesting()} deep`);
    }
    glued = /^[<>&|.]$/.test(text);
    line += breaksIn(text);
    at += text.length;
  }
  return root.inner ?? [];
}

/** Strings and block comments are scanned by hand: comments nest, and a long string would overflow a regex's stack. */
function endOf(source: string, start: number, head: string): number {
  let at = start + head.length;
  if (head === '/*') {
    for (let depth = 1; depth > 0 && at < source.length; ) {
      const step = source.startsWith('/*', at) ? 1 : source.startsWith('*/', at) ? -1 : 0;
      depth += step;
      at += step === 0 ? 1 : 2;
    }
  } else if (/^[bc]?r#*"$/.test(head)) {
    const closer = `"${head.replace(/[^#]/g, '')}`;
    const found = source.indexOf(closer, at);
    at = found < 0 ? source.length : found + closer.length;
  } else if (/^[bc]?"$/.test(head)) {
    while (at < source.length && source[at] !== '"') at += source[at] === '\\' ? 2 : 1;
    at++;
  }
  return at;
}

const breaksIn = (text: string): number => (text.includes('\n') ? text.split('\n').length - 1 : 0);

/** Writes tokens out again, each on the line that it came from. */
export function print(tokens: Token[]): string {
  const parts: string[] = [];
  let current = 1;
  const put = (text: string, line: number, glued?: boolean): void => {
    parts.push(line > current ? '\n'.repeat(line - current) : glued ? '' : ' ');
    current = Math.max(current, line);
    // A string that a macro has moved must not push the code after it down.
    const fitted = line === current ? text : text.replace(/\\?\r?\n/g, ' ');
    parts.push(fitted);
    current += breaksIn(fitted);
  };
  const putAll = (some: Token[]): void => {
    for (const { text, line, glued, inner, end } of some) {
      put(text, line, glued);
      if (!inner) continue;
      putAll(inner);
      put(CLOSERS[text] ?? '', end ?? 0);
    }
  };
  putAll(tokens);
  return parts.join('');
}
