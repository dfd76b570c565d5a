/** What operators mean. No token has two meanings, so the languages share these tables. */
import type { Operator } from './ir.ts';

export type Operators = Readonly<Record<string, Operator>>;

/** Tokens that are operators wherever they stand, as `<` and `in` are not. */
export const UNMISTAKABLE: Operators = {
  '+': 'add',
  '&&': 'and',
  '||': 'or',
  '??': 'or',
  '==': 'equal',
  '===': 'equal',
  '!=': 'unequal',
  '!==': 'unequal',
};

export const OPERATORS: Operators = {
  ...UNMISTAKABLE,
  and: 'and',
  or: 'or',
  '?:': 'or',
  is: 'equal',
  'is not': 'unequal',
  '<': 'compare',
  '<=': 'compare',
  '>': 'compare',
  '>=': 'compare',
  in: 'compare',
  instanceof: 'compare',
};

/** For Python and JavaScript, whose libraries overload `/` and `|`. */
export const OVERLOADED: Operators = { ...OPERATORS, '/': 'divide', '|': 'pipe' };

export const operatorOf = (token: string | undefined, table: Operators): Operator => table[token ?? ''] ?? 'other';
