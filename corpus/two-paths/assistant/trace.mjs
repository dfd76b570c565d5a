import { appendFileSync, existsSync, readFileSync } from 'node:fs';

/** Appends a halo event to $SUPPER_TRACE, if that is set, and returns its id: the number of its line. */
export function log(session, { uses = [], ...event }) {
  const file = process.env.SUPPER_TRACE;
  if (!file) return undefined;
  const id = `e${existsSync(file) ? readFileSync(file, 'utf8').split('\n').length : 1}`;
  const stamp = { schemaVersion: 1, id, ts: new Date().toISOString(), agent: 'supper', session };
  // What was saved while the log was off has no id.
  appendFileSync(file, `${JSON.stringify({ ...stamp, ...event, uses: uses.filter(Boolean) })}\n`);
  return id;
}
