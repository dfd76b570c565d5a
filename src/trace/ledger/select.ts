import type Sqlite from 'better-sqlite3';
import { inOrderOfUse, withLateLinks } from '../order.ts';
import { countSessions } from '../sessions.ts';
import type { Kind, Ledger, Selection, TraceEvent } from '../types.ts';
import { lateLinksIn } from './clues.ts';
import { guarded } from './faults.ts';
import { storedName } from './names.ts';

const PAGE = 1000;

type Row = [number, string, Kind, string, string, string, string, string | null];

function eventOf([id, ts, kind, agent, session, summary, uses, fields]: Row): TraceEvent {
  const event = { id: `e${id}`, ts, kind, agent, session, summary, uses: uses ? uses.split(' ') : [] };
  return fields ? Object.assign(event, JSON.parse(fields)) : event;
}

export function readerOf(db: Sqlite.Database, file: string): Pick<Ledger, 'latest' | 'events' | 'agents'> {
  function query(selection: Selection, rest: string): (...values: number[]) => Row[] {
    const columns = (['agent', 'session'] as const).filter((column) => selection[column] !== undefined);
    const names = columns.map((column) => storedName(selection[column] ?? ''));
    const sql = `SELECT id, ts, kind, agent, session, summary, uses, fields FROM events
      WHERE ${columns.map((column) => `${column} = ? AND `).join('')}${rest}`;
    return (...values) =>
      guarded(file, () =>
        db
          .prepare<unknown[], Row>(sql)
          .raw()
          .all(...names, ...values),
      );
  }

  const last = (selection: Selection, limit: number): Row[] => query(selection, '1 ORDER BY id DESC LIMIT ?')(limit);

  function reader(): (row: Row) => TraceEvent {
    const late = guarded(file, () => lateLinksIn(db));
    return (row) => withLateLinks(eventOf(row), late);
  }

  /** In pages, since an open cursor would keep this connection from writing. Events that arrive meanwhile are left out. */
  function* stored(selection: Selection): Generator<TraceEvent> {
    const read = reader();
    const end = last({}, 1)[0]?.[0] ?? 0;
    const page = query(selection, `id > ? AND id <= ? ORDER BY id LIMIT ${PAGE}`);
    for (let rows = page(0, end); rows.length > 0; rows = page(rows.at(-1)?.[0] ?? end, end)) {
      for (const row of rows) yield read(row);
    }
  }

  return {
    latest: (selection, limit) => last(selection, limit).reverse().map(reader()),
    events: (selection) => (selection.session === undefined ? inOrderOfUse(stored(selection)) : stored(selection)),
    agents: () =>
      guarded(file, () =>
        db
          .prepare<[], { agent: string; events: number; sessions: string; last: string }>(
            `SELECT agent, count(*) AS events, json_group_array(DISTINCT session) AS sessions, max(ts) AS last
             FROM events GROUP BY agent ORDER BY agent`,
          )
          .all()
          .map((row) => ({ ...row, sessions: countSessions(JSON.parse(row.sessions)) })),
      ),
  };
}
