import { InputError } from '../../core/index.ts';

const ELSEWHERE = 'name another file with --db';

const CAUSES: [code: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, `the disk is full. Free some space, or ${ELSEWHERE}`],
  [/^(SQLITE_IOERR|EIO|EFBIG)/, `the disk refused, and may be full. Free some space, or ${ELSEWHERE}`],
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'another program keeps it locked. Try again when that has finished'],
  [/^SQLITE_(CORRUPT|NOTADB)/, `it is damaged. Restore a copy, or ${ELSEWHERE}`],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    `there is no permission to write it or its folder. Change that, or ${ELSEWHERE}`,
  ],
  [/^(ENOTDIR|EEXIST|ENOENT|ELOOP|ENAMETOOLONG)/, `no file can stand at that path. Correct it, or ${ELSEWHERE}`],
];

/** The disk or SQLite is at fault, and not what was to be stored. */
export class LedgerError extends InputError {}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Runs `work`, and turns what the disk or SQLite refuses into a message with the fix. */
export function guarded<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
    throw cause ? new LedgerError(`Cannot use the ledger ${file} (${codeOf(error)}): ${cause}.`) : error;
  }
}

export function notALedger(file: string, what: string): InputError {
  return new InputError(`${file} is ${what}, not a halo ledger, and was left as it is. Name another file with --db.`);
}

export function noLedger(file: string): InputError {
  return new InputError(
    `There is no ledger at ${file}. Log events with \`halo serve\` or \`halo trace import\`, or ${ELSEWHERE}.`,
  );
}
