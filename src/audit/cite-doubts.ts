import { CELLS } from '../core/index.ts';
import type { Doubt, Flow } from '../flow/index.ts';
import type { Gate } from './gate.ts';
import type { Audit } from './schema.ts';

/** The tracer's doubts. That it found no model is one only in an AI system, which the prose must tell. */
export function withoutModel({ doubts, models }: Flow, isAssistant: boolean): Doubt[] {
  const isMissing = isAssistant && !models.some(({ role, reached = true }) => reached && role === 'deciding');
  if (!isMissing) return doubts.filter(({ ground }) => ground !== 'no-model');
  const why = 'No call of a model that decides was found in the sources.';
  return doubts.length > 0 ? doubts : [{ ground: 'no-model', cells: CELLS, why }];
}

export function citeDoubts(doubts: Doubt[], gate: Gate): NonNullable<Audit['doubts']> {
  return doubts.map(({ cells, why, site, ...doubt }) => {
    const anchor = site && gate.code(site);
    return { ...doubt, cells: [...cells], why: gate.redact(why), ...(anchor && { anchor }) };
  });
}
