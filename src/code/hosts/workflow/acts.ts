import type { Expr } from '../../ir.ts';
import { type Frame, quoted } from './frame.ts';
import type { Step } from './rules.ts';

const ARRIVALS = { user: "The user's input", message: 'A message or an event', dataset: 'A document' };

export function heard({ sheet }: Frame, step: Step, from: keyof typeof ARRIVALS): Expr {
  return sheet.act(step.at, 'input', step.name, { from, note: `${ARRIVALS[from]} comes in at ${quoted(step)}` });
}

export function untraced({ sheet }: Frame, step: Step, value: Expr): Expr {
  const note = `It is taken to pass through ${quoted(step)}, whose inside is not traced`;
  return sheet.act(step.at, 'untraced', step.name, { value, note });
}
