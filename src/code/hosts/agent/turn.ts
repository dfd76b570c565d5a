import { declare, variable } from '../../build.ts';
import type { Expr, Lines, Stmt } from '../../ir.ts';
import type { Remark, Sheet } from '../sheet.ts';

/** What one file adds to each step of a session. */
export interface Turn {
  sheet: Sheet;
  first: Stmt[];
  /** What the model gets. */
  shown: Expr[];
  /** What happens beside. */
  done: Expr[];
}

export const [MESSAGE, DECISION] = ['message', 'decision'];
export const message = (at: Lines): Expr => variable(at, MESSAGE);
export const decision = (at: Lines): Expr => variable(at, DECISION);
export const onLine = (line: number): Lines => ({ line, end: line });

/** The results of a tool, which the model gets too. */
export function resultOf(turn: Turn, at: Lines, name: string, remark?: Remark): Expr {
  const held = variable(at, `result%${turn.shown.length}`);
  const tool = turn.sheet.act(at, 'tool', name, { does: 'fetch', ...remark });
  turn.first.push(declare(at, held, tool));
  turn.shown.push(held);
  return held;
}
