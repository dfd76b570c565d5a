import { type Command, InvalidArgumentError } from 'commander';
import type { Audit, Cell, Mismatch } from '../audit/index.ts';
import { type CellId, InputError } from '../core/index.ts';
import { lapsedDecisions, locator, MISMATCH_TITLE, statusWords, tellIncomplete } from '../report/index.ts';
import { parseCell } from './options.ts';
import { warn } from './terminal.ts';

const STATUSES: Cell['status'][] = ['wired', 'claimed', 'uninspected'];
const KINDS = Object.keys(MISMATCH_TITLE);

interface Expectation {
  cell: CellId;
  status: Cell['status'];
}

export interface CheckFlags {
  failOn?: string[];
  expect?: Expectation[];
}

/** The options that make an audit pass or fail. */
export function addCheckOptions(command: Command): Command {
  return command
    .option('--fail-on <what>', 'exit 1 on any `mismatch`, or on one kind of mismatch (repeatable)', addFailOn)
    .option('--expect <cell=status>', 'exit 1 unless the cell has this status, as in MA=wired (repeatable)', addExpect);
}

function addFailOn(value: string, earlier: string[] = []): string[] {
  const what = value.trim().toLowerCase();
  if (what === 'mismatch' || KINDS.includes(what)) return [...earlier, what];
  throw new InvalidArgumentError(`Give mismatch, or one of ${KINDS.join(', ')}.`);
}

function addExpect(value: string, earlier: Expectation[] = []): Expectation[] {
  const [name = '', ...rest] = value.split('=');
  const cell = parseCell(name);
  const status = STATUSES.find((each) => each === rest.join('=').trim().toLowerCase());
  if (!status) throw new InvalidArgumentError(`Put = and a status after the cell: ${STATUSES.join(', ')}.`);
  const other = earlier.find((each) => each.cell === cell);
  if (other && other.status !== status) {
    throw new InputError(`--expect asks for ${cell} to be both ${other.status} and ${status}. Keep one.`);
  }
  return other ? earlier : [...earlier, { cell, status }];
}

/**
 * One line for each check that the audit fails. A review that could not be applied as written fails any check, since
 * the result is not the one that its author meant. Where it fails none, it is a warning.
 */
export function failedChecks(audit: Audit, { expect = [], failOn = [] }: CheckFlags): string[] {
  const unmet = expect.flatMap(({ cell, status }) => {
    const found = audit.cells.find(({ id }) => id === cell);
    if (found?.status === status) return [];
    return `expected ${cell} to be ${status}, but it is ${found ? statusWords(found) : 'not in the audit'}.`;
  });
  const mismatches = audit.mismatches.filter(({ kind }) => failOn.includes('mismatch') || failOn.includes(kind));
  const failures = [...unmet, ...mismatches.map(tellMismatch)];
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
