import { chmodSync, closeSync, mkdirSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { InputError } from '../../core/index.ts';
import { codeOf, guarded, noLedger, notALedger } from './faults.ts';
import { checkFormat, checkHeader, SCHEMA } from './format.ts';

const BUSY_MS = 15_000;

/** By real path. Closing any descriptor of a file drops all of this process's locks on it, SQLite's included. */
const connections = new Map<Sqlite.Database, string>();

async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const { default: Database } = await import('better-sqlite3');
    // The native part loads with the first database.
    new Database(':memory:').close();
    return Database;
  } catch (error) {
    throw new InputError(
      `The ledger needs the package better-sqlite3, which did not load (${codeOf(error) || 'no native build'}). ` +
        'Install halo again with optional dependencies and install scripts allowed, or run `npm rebuild better-sqlite3`.',
    );
  }
}

function isOpenHere(file: string): boolean {
  for (const db of connections.keys()) if (!db.open) connections.delete(db);
  return [...connections.values()].includes(realpathSync(file));
}

/** Decides from the bytes, since SQLite may replay a journal into any database that it opens. */
function prepareFile(file: string, create: boolean): void {
  if (!statSync(file, { throwIfNoEntry: false })) {
    if (!create) throw noLedger(file);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
  }
  const stats = statSync(file);
  if (!stats.isFile()) throw notALedger(file, stats.isDirectory() ? 'a folder' : 'a device or a pipe');
  if (stats.size === 0 && !create) throw noLedger(file);
  if (stats.size > 0 && !isOpenHere(file)) {
    const header = Buffer.alloc(100);
    const descriptor = openSync(file, 'r');
    try {
      readSync(descriptor, header);
    } finally {
      closeSync(descriptor);
    }
    checkHeader(file, header);
  }
  if (!create) return;
  // SQLite gives the files that it makes beside the database the mode of the database.
  for (const path of ['', '-wal', '-shm'].map((ending) => realpathSync(file) + ending)) {
    const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
    if (mode & 0o077) chmodSync(path, mode & 0o700);
  }
}

/** SQLite does not wait for the lock that this change needs, so two first uses can collide. */
function useWal(db: Sqlite.Database): void {
  for (const deadline = Date.now() + BUSY_MS; ; ) {
    try {
      db.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

function setUp(db: Sqlite.Database, file: string, create: boolean): void {
  const read = (pragma: string): number => Number(db.pragma(pragma, { simple: true }));
  if (read('schema_version') === 0) {
    if (!create) throw noLedger(file);
    // Before the change to WAL, so that the header of the file itself says whose it is.
    db.transaction(() => read('schema_version') === 0 && db.exec(SCHEMA)).immediate();
  }
  checkFormat(file, read('application_id'), read('user_version'));
  if (create) useWal(db);
  // A commit is with the operating system when it returns, and so outlives this process.
  db.pragma('synchronous = NORMAL');
}

export async function connect(file: string, create: boolean): Promise<Sqlite.Database> {
  const Database = await loadDriver();
  return guarded(file, () => {
    prepareFile(file, create);
    const db = new Database(file, { fileMustExist: true, timeout: BUSY_MS });
    try {
      setUp(db, file, create);
    } catch (error) {
      db.close();
      throw error;
    }
    connections.set(db, realpathSync(file));
    return db;
  });
}
