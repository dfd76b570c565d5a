import type Sqlite from 'better-sqlite3';
import { append } from '../../core/index.ts';
import type { Clue, Ledger } from '../types.ts';
import { guarded } from './faults.ts';
import { storedName } from './names.ts';

const PAGE = 200;

/** Only a ledger that has had an import has these tables. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS clues (
    event INTEGER PRIMARY KEY,
    agent TEXT NOT NULL,
    role TEXT NOT NULL,
    session TEXT NOT NULL,
    ts TEXT NOT NULL, -- '~' if the record has no time, which sorts after all times
    phrases BLOB NOT NULL,
    asked BLOB NOT NULL
  ) STRICT;
  CREATE INDEX IF NOT EXISTS clues_by_time ON clues (agent, role, ts);
  CREATE TABLE IF NOT EXISTS late_links (event INTEGER, used INTEGER, PRIMARY KEY (event, used)) STRICT;
`;
const NO_TIME = '~';

type Row = { event: number; session: string; ts: string; phrases: Buffer; asked: Buffer };

function packed(hashes: number[]): Buffer {
  const bytes = Buffer.alloc(8 * hashes.length);
  for (const [at, hash] of hashes.entries()) bytes.writeDoubleLE(hash, 8 * at);
  return bytes;
}

const unpacked = (bytes: Buffer): number[] =>
  Array.from({ length: bytes.length / 8 }, (_, at) => bytes.readDoubleLE(8 * at));

const HAS_TABLES = "SELECT 1 FROM sqlite_schema WHERE name = 'late_links'";

export function lateLinksIn(db: Sqlite.Database): Map<string, string[]> {
  const late = new Map<string, string[]>();
  if (!db.prepare(HAS_TABLES).get()) return late;
  for (const [event, used] of db.prepare<[], [number, number]>('SELECT event, used FROM late_links').raw().all()) {
    append(late, `e${event}`, `e${used}`);
  }
  return late;
}

export function cluesOf(db: Sqlite.Database, file: string): Pick<Ledger, 'addClue' | 'clues' | 'addLink'> {
  const statements = new Map<string, Sqlite.Statement>();
  function prepared(sql: string): Sqlite.Statement {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }
  const write = (sql: string, values: object): void =>
    guarded(file, () => {
      if (!prepared(HAS_TABLES).get()) db.exec(SCHEMA);
      prepared(sql).run(values);
    });
  return {
    addClue: (agent, { id, role, session, ts = NO_TIME, phrases, asked }) =>
      write('INSERT OR IGNORE INTO clues VALUES (:event, :agent, :role, :session, :ts, :phrases, :asked)', {
        event: Number(id.slice(1)),
        agent: storedName(agent),
        role,
        session: storedName(session),
        ts,
        phrases: packed(phrases),
        asked: packed(asked),
      }),
    // In pages, since an open cursor would keep this connection from writing.
    *clues(agent, role, since = ''): Generator<Clue> {
      const sql = `SELECT event, session, ts, phrases, asked FROM clues
        WHERE agent = ? AND role = ? AND (ts, event) > (?, ?) ORDER BY ts, event LIMIT ${PAGE}`;
      const page = ({ ts, event }: Pick<Row, 'ts' | 'event'>): Row[] =>
        guarded(file, () =>
          prepared(HAS_TABLES).get() ? (prepared(sql).all(storedName(agent), role, ts, event) as Row[]) : [],
        );
      for (let rows = page({ ts: since, event: 0 }); rows.length > 0; rows = page(rows.at(-1) as Row)) {
        for (const { event, session, ts, phrases, asked } of rows) {
          const time = ts === NO_TIME ? undefined : ts;
          yield { id: `e${event}`, role, session, ts: time, phrases: unpacked(phrases), asked: unpacked(asked) };
        }
      }
    },
    addLink: (id, used) =>
      write(
        `INSERT OR IGNORE INTO late_links SELECT id, :used FROM events
         WHERE id = :event AND instr(' ' || uses || ' ', :named) = 0`,
        { event: Number(id.slice(1)), used: Number(used.slice(1)), named: ` ${used} ` },
      ),
  };
}
