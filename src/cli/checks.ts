import { type Command, InvalidArgumentError } from 'commander';
import { type Audit, type Cell, type Mismatch, memoriesOf, namesLike } from '../audit/index.ts';
import { type CellId, InputError } from '../core/index.ts';
import { lapsedDecisions, locator, MISMATCH_TITLE, series, statusWords, tellIncomplete } from '../report/index.ts';
import { parseCell } from './options.ts';
import { warn } from './terminal.ts';

const STATUSES: Cell['status'][] = ['wired', 'claimed', 'uninspected'];
const STORELESS: CellId[] = ['S->A', 'A->S', 'attribution'];
const MOST_NAMES = 30;
const KINDS = Object.keys(MISMATCH_TITLE);

interface Expectation {
  cell: CellId;
  status: Cell['status'];
  /** The memory that must have a route for the cell. */
  store?: string;
}

export interface CheckFlags {
  failOn?: string[];
  expect?: Expectation[];
}

/** The options that make an audit pass or fail. */
export function addCheckOptions(command: Command): Command {
  return command
    .option('--fail-on <what>', 'exit 1 on any `mismatch`, or on one kind of mismatch (repeatable)', addFailOn)
    .option(
      '--expect <cell=status>',
      'exit 1 unless so, as in MA=wired, or MA=wired:notes.md for one memory (repeatable)',
      addExpect,
    );
}

function addFailOn(value: string, earlier: string[] = []): string[] {
  const what = value.trim().toLowerCase();
  if (what === 'mismatch' || KINDS.includes(what)) return [...earlier, what];
  throw new InvalidArgumentError(`Give mismatch, or one of ${KINDS.join(', ')}.`);
}

function addExpect(value: string, earlier: Expectation[] = []): Expectation[] {
  const [, name = '', said = '', store] = /^([^=]*)=?([^:]*)(?::(.*))?$/s.exec(value) ?? [];
  const cell = parseCell(name);
  const status = STATUSES.find((each) => each === said.trim().toLowerCase());
  if (!status) throw new InvalidArgumentError(`Put = and a status after the cell: ${STATUSES.join(', ')}.`);
  if (store !== undefined && (status !== 'wired' || !store.trim()))
    throw new InvalidArgumentError("Put a store's name after wired and a colon, as in MA=wired:notes.md.");
  if (store && STORELESS.includes(cell))
    throw new InvalidArgumentError(`A route of ${cell} has no store. Leave out the name.`);
  const other = earlier.find((each) => each.cell === cell && each.status !== status);
  if (other) throw new InputError(`--expect asks for ${cell} to be both ${other.status} and ${status}. Keep one.`);
  return [...earlier, { cell, status, ...(store && { store: store.trim() }) }];
}

/** A name that the audit lacks fails the check too, since that is what deleting a whole memory looks like. */
function missingRoute(audit: Audit, cell: CellId, wanted: string): string[] {
  const memories = memoriesOf(audit);
  const names = namesLike(
    wanted,
    [...memories, ...audit.stores].map(({ name }) => name),
  );
  const [name, second] = names;
  const expected = `expected ${cell} to be wired through "${wanted}", but`;
  if (second) return [`${expected} that fits ${quoted(names)}. Give the whole name.`];
  if (name === undefined) {
    const known = memories.filter(({ routes }) => routes.size > 0).map((one) => one.name);
    return [
      `${expected} no store has that name. ${known.length > 0 ? `The memories are ${quoted(known)}.` : 'No memory was traced.'}`,
    ];
  }
  const { cells = [] } = memories.find((one) => one.name === name) ?? {};
  if (cells.includes(cell)) return [];
  return [`${expected} that store has no such route.${cells.length > 0 ? ` It has ${series(cells)}.` : ''}`];
}

const quoted = (names: string[]): string =>
  series(
    names.map((name) => `"${name}"`),
    MOST_NAMES,
  );

/**
 * One line for each check that the audit fails. A review that could not be applied as written fails any check, since
 * the result is not the one that its author meant. Where it fails none, it is a warning.
 */
export function failedChecks(audit: Audit, { expect = [], failOn = [] }: CheckFlags): string[] {
  const unmet = expect.flatMap(({ cell, status, store }) => {
    if (store !== undefined) return missingRoute(audit, cell, store);
    const found = audit.cells.find(({ id }) => id === cell);
    if (found?.status === status) return [];
    return `expected ${cell} to be ${status}, but it is ${found ? statusWords(found) : 'not in the audit'}.`;
  });
  const mismatches = audit.mismatches.filter(({ kind }) => failOn.includes('mismatch') || failOn.includes(kind));
  const failures = [...new Set(unmet), ...mismatches.map(tellMismatch)];
  const isGated = expect.length + failOn.length > 0;
  const tell = (line: string, fails: boolean): void => void (fails ? failures.push(line) : warn(line));
  for (const line of lapsedDecisions(audit)) tell(line, isGated);
  const incomplete = tellIncomplete(audit);
  const isOpen = audit.cells.some(({ id, status }) => status !== 'wired' && audit.userReview?.incomplete?.includes(id));
  if (incomplete) tell(incomplete, isGated && isOpen);
  return failures;
}

function tellMismatch({ kind, cells, subject, anchors: [anchor] }: Mismatch): string {
  const about = [...cells, ...(subject ? [`"${subject}"`] : [])].join(', ');
  return `mismatch, ${MISMATCH_TITLE[kind]}: ${about}${anchor ? ` (${locator(anchor)})` : ''}.`;
}
