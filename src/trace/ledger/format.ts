import { InputError } from '../../core/index.ts';
import { notALedger } from './faults.ts';

/** "HALO" in ASCII. */
const APPLICATION_ID = 0x48414c4f;
const VERSION = 1;

/** No row is ever deleted, so SQLite numbers them 1, 2, … without a counter. */
export const SCHEMA = `
  CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    ts TEXT NOT NULL,
    kind TEXT NOT NULL,
    agent TEXT NOT NULL,
    session TEXT NOT NULL,
    summary TEXT NOT NULL,
    uses TEXT NOT NULL, -- ids, with a space between them
    fields TEXT, -- the kind's own fields and the provenance, as JSON
    key TEXT
  ) STRICT;
  CREATE INDEX by_agent ON events (agent);
  CREATE INDEX by_session ON events (agent, session);
  CREATE UNIQUE INDEX by_key ON events (agent, key) WHERE key IS NOT NULL;
  CREATE TRIGGER no_update BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
  CREATE TRIGGER no_delete BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${VERSION};
`;

export function checkFormat(file: string, application: number, version: number): void {
  if (application !== APPLICATION_ID) throw notALedger(file, "another program's SQLite database");
  if (version > VERSION) {
    throw new InputError(`${file} is a ledger of version ${version}, and this halo reads ${VERSION}. Upgrade halo.`);
  }
}

/** The offsets are those of https://sqlite.org/fileformat.html#the_database_header. */
export function checkHeader(file: string, header: Buffer): void {
  if (header.toString('latin1', 0, 16) !== 'SQLite format 3\0') throw notALedger(file, 'another kind of file');
  checkFormat(file, header.readInt32BE(68), header.readInt32BE(60));
}
