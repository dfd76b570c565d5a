import type Sqlite from 'better-sqlite3';
import { redact } from '../../core/index.ts';
import { EventError } from '../errors.ts';
import { checkEvent, checkName } from '../event.ts';
import type { Kind, Ledger } from '../types.ts';
import { storedName } from './names.ts';

function nameOf(field: string, name: string): string {
  checkName(`\`${field}\``, name);
  return storedName(name);
}

function noteOn(id: string, redacted: boolean, ignored: string[]): string {
  const names = ignored.slice(0, 5).map((field) => redact(field.slice(0, 200)).slice(0, 40));
  return (
    `Logged. Put "${id}" in \`uses\` of each later step that uses this one.` +
    (redacted ? ' A secret was redacted: leave secrets out.' : '') +
    (names.length > 0 ? ` Ignored, since this kind has no such field: ${names.join(', ')}.` : '')
  );
}

export function writerOf(db: Sqlite.Database): Pick<Ledger, 'append' | 'idOfKey'> {
  const kindOf = db.prepare<[number, string], Kind>('SELECT kind FROM events WHERE id = ? AND agent = ?').pluck();
  const keyed = db.prepare<[string, string], { id: number; session: string }>(
    'SELECT id, session FROM events WHERE agent = ? AND key = ?',
  );
  const insert = db.prepare(
    `INSERT INTO events (ts, kind, agent, session, summary, uses, fields, key) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO NOTHING`,
  );

  /** No event ever changes, so what this finds still holds at the insert, with no lock between them. */
  function earlier(field: string, id: string, agent: string): Kind {
    const kind = kindOf.get(Number(id.slice(1)), agent);
    if (kind) return kind;
    throw new EventError(
      `\`${field}\` names ${id}, which is no earlier event of the agent ${JSON.stringify(agent)}. ` +
        'Log that step first, under the same agent, and give the id that comes back.',
    );
  }

  const append: Ledger['append'] = (input, arrival) => {
    const { event, ignored } = checkEvent(input);
    const { kind, summary: said, uses: named = [], agent: givenAgent, session: givenSession, ...own } = event;
    const agent = nameOf('agent', givenAgent || arrival.agent.trim() || 'agent');
    const session = nameOf('session', givenSession || arrival.session);
    const uses = [...new Set(named)];
    for (const id of uses) earlier('uses', id, agent);
    if ('about' in own && typeof own.about === 'string') {
      const found = earlier('about', own.about, agent);
      if (found !== 'act') {
        throw new EventError(`\`about\` names ${own.about}, whose kind is ${found}. Give the id of an act.`);
      }
    }
    const summary = redact(said);
    const inferred = uses.filter((id) => arrival.inferred?.includes(id));
    const fields = JSON.stringify({
      ...own,
      target: 'target' in event ? redact(event.target) : undefined,
      origin: arrival.origin,
      format: arrival.format,
      inferred: inferred.length > 0 ? inferred : undefined,
    });
    const key = arrival.key === undefined ? null : storedName(arrival.key);
    const ts = arrival.ts ?? new Date().toISOString();
    const stored = insert.run(ts, kind, agent, session, summary, uses.join(' '), fields === '{}' ? null : fields, key);
    const first = stored.changes === 0 && key !== null && keyed.get(agent, key);
    if (first) return { id: `e${first.id}`, agent, session: first.session, note: 'Already logged.' };
    const id = `e${stored.lastInsertRowid}`;
    return { id, agent, session, note: noteOn(id, summary !== said, ignored) };
  };

  return {
    append,
    idOfKey(agent, key) {
      const row = keyed.get(storedName(agent), storedName(key));
      return row && `e${row.id}`;
    },
  };
}
