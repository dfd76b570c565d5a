import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openLedger } from '../../../src/trace/ledger/index.ts';
import type { TraceEvent } from '../../../src/trace/types.ts';
import { project } from '../../support/project.ts';

export const FACT = 'The user is allergic to peanuts and always carries two pens';

export const jsonLines = (records: unknown[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const saved = (content: string | Buffer) => join(project({ 'trace.jsonl': content }), 'trace.jsonl');
export const fileOf = (records: unknown[]) => saved(jsonLines(records));

export async function newLedger() {
  const ledger = await openLedger(join(project({}), 'ledger.sqlite'), { create: true });
  onTestFinished(() => ledger.close());
  return ledger;
}

/** `e3 act e1 ~e2` is an act that uses e1 by an id, and e2 by inference. */
export const outline = (events: Iterable<TraceEvent>) =>
  [...events].map(({ id, kind, uses, inferred }) =>
    [id, kind, ...uses.map((used) => (inferred?.includes(used) ? `~${used}` : used))].join(' '),
  );
