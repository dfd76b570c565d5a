import { block, choice, declare, list, literal, lookup, member, operation, record, text } from '../build.ts';
import type { Entry, Expr, Lines } from '../ir.ts';
import type { Scope } from './scope.ts';

const TOKEN = /"(?:\\\((?:[^()]|\([^()]*\))*\)|\\[^(]|[^"\\])*"|[.$@]?[A-Za-z_]\w*|\d+|\/\/=?|[|+\-*=!<>]=|\S/g;
const TESTS = /^(==|!=|[<>]=?|and|or)$/;
const COMBINES = /^(\/\/=?|[-+*/%,=]|[|+\-*]=)$/;
/** These tell something about their input, and give none of it. */
const MEASURES = /^(length|type|has|test|contains|startswith|endswith|any|all|not)$/;
const CONSTANTS = /^(empty|null|true|false|now|\d+)$/;
const MOST_TOKENS = 600;

class Unfollowed extends Error {}

/** Reads a filter from left to right. Only the pipe's precedence changes which fields reach the result. */
class Filter {
  private readonly tokens: string[];

  constructor(
    source: string,
    private readonly at: Lines,
    private readonly bound: Map<string, Expr>,
    private readonly scope: Scope,
  ) {
    this.tokens = source.replace(/^\s*#.*/gm, '').match(TOKEN) ?? ['.'];
  }

  whole(input: Expr): Expr {
    if (this.tokens.length > MOST_TOKENS) throw new Unfollowed();
    const value = this.pipe(input);
    if (this.tokens.length > 0) throw new Unfollowed();
    return value;
  }

  private takes(token: string): boolean {
    return this.tokens[0] === token && !!this.tokens.shift();
  }

  private until(token: string, input: Expr): Expr {
    const value = this.pipe(input);
    if (!this.takes(token)) throw new Unfollowed();
    return value;
  }

  private pipe(input: Expr, inEntry = false): Expr {
    const { at } = this;
    let value = this.path(input);
    for (let next = this.tokens[0] ?? ''; TESTS.test(next) || COMBINES.test(next); next = this.tokens[0] ?? '') {
      if (inEntry && next === ',') break;
      this.tokens.shift();
      const operands = [value, this.path(input)];
      if (TESTS.test(next)) value = operation(at, 'compare', operands);
      else value = operation(at, next === '//' ? 'or' : 'add', next.endsWith('=') ? [input, ...operands] : operands);
    }
    const name = this.takes('as') ? this.tokens.shift() : undefined;
    if (!this.takes('|')) return value;
    const held = this.scope.fresh(at, 'value');
    if (name) this.bound.set(name.slice(1), held);
    return block(at, [declare(at, held, value)], this.pipe(name ? input : held, inEntry));
  }

  private path(input: Expr): Expr {
    let value = this.term(input);
    for (;;) {
      const [next = '', key = '', closer] = this.tokens;
      if (/^\.\w/.test(next)) value = member(this.at, value, this.tokens.shift()?.slice(1) ?? '');
      else if (next === '[' && key.startsWith('"') && closer === ']') {
        value = member(this.at, value, key.slice(1, -1));
        this.tokens.splice(0, 3);
      } else if (next === '[') {
        this.tokens.splice(0, this.tokens.indexOf(']') + 1 || this.tokens.length);
        value = lookup(this.at, value);
      } else if (!this.takes('?') && !this.takes('.')) return value;
    }
  }

  private term(input: Expr): Expr {
    const { at } = this;
    const token = this.tokens.shift() ?? '';
    if (token === '.') return input;
    if (token.startsWith('.')) return member(at, input, token.slice(1));
    if (token.startsWith('$')) return this.bound.get(token.slice(1)) ?? literal(at, '');
    if (token.startsWith('"')) return this.string(token, input);
    if (token === '(') return this.until(')', input);
    if (token === '[') return list(at, this.takes(']') ? [] : [this.until(']', input)]);
    if (token === '{') return this.object(input);
    if (token === 'if') return this.branches(input);
    if (CONSTANTS.test(token)) return literal(at, '');
    if (!/^@?\w/.test(token)) throw new Unfollowed();
    const args: Expr[] = [];
    if (this.takes('(')) {
      do args.push(this.pipe(input));
      while (this.takes(';'));
      if (!this.takes(')')) throw new Unfollowed();
    }
    if (MEASURES.test(token)) return operation(at, 'compare', [input, ...args]);
    if (token === 'map') return list(at, args);
    return token === 'select' || args.length === 0 ? input : operation(at, 'add', [input, ...args]);
  }

  private string(token: string, input: Expr): Expr {
    const pieces = token.slice(1, -1).split(/\\\(((?:[^()]|\([^()]*\))*)\)/);
    const parts = pieces.map((piece, nth) =>
      nth % 2 ? new Filter(piece, this.at, this.bound, this.scope).whole(input) : literal(this.at, piece),
    );
    return text(this.at, parts);
  }

  private branches(input: Expr): Expr {
    const test = this.until('then', input);
    const yes = this.pipe(input);
    if (this.takes('elif')) return choice(this.at, test, yes, this.branches(input));
    if (this.takes('end')) return choice(this.at, test, yes, input);
    this.takes('else');
    return choice(this.at, test, yes, this.until('end', input));
  }

  private object(input: Expr): Expr {
    const entries: Entry[] = [];
    while (!this.takes('}')) {
      const name = this.tokens[0] ?? '';
      const given = /^\w/.test(name) && this.tokens.shift() ? undefined : this.term(input);
      const key = name.replace(/^[$"]|"$/g, '');
      if (!this.takes(':'))
        entries.push({ key, value: name[0] === '$' && given ? given : member(this.at, input, key) });
      else entries.push({ ...(name === '(' ? { computed: given } : { key }), value: this.pipe(input, true) });
      this.takes(',');
    }
    return record(this.at, entries);
  }
}

/** What a filter of jq gives. One that is computed, or is not understood, may give anything that it is handed. */
export function filtered(at: Lines, filter: Expr, input: Expr, bound: Map<string, Expr>, scope: Scope): Expr {
  const held = scope.fresh(at, 'value');
  const whole = text(at, [held, filter, ...bound.values()]);
  const hold = (value: Expr): Expr => block(at, [declare(at, held, input)], value);
  if (filter.kind !== 'literal') return hold(whole);
  try {
    return hold(new Filter(String(filter.value), at, bound, scope).whole(held));
  } catch (error) {
    if (error instanceof Unfollowed) return hold(whole);
    throw error;
  }
}
