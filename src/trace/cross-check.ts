import { stat } from 'node:fs/promises';
import {
  type Audit,
  type Cell,
  type CrossCheck,
  statementsOf,
  type TraceFindings,
  traceFindings,
} from '../audit/index.ts';
import { InputError } from '../core/index.ts';
import { labelWithoutTrace, oneLine, series } from '../report/index.ts';

const MAX_NAMED = 10;

export interface TraceOptions {
  /** An agent in the ledger, or a file that `halo trace import` reads. What it shows stands beside each status. */
  trace?: string;
  /** The ledger. The default is `$HALO_LEDGER`, or `~/.halo/ledger.sqlite`. */
  db?: string;
  /** Which agent, where the file has several. */
  traceAgent?: string;
}

interface Trace {
  findings: TraceFindings;
  /** The parts of a file that could not be read. */
  problems: string[];
}

function named(agents: string[]): string {
  return series(
    agents.map((agent) => `"${oneLine(agent)}"`),
    MAX_NAMED,
  );
}

async function fromFile(file: string, chosen?: string): Promise<Trace> {
  const { events, problems } = await (await import('./import/index.ts')).readTraceFile(file, {});
  const agents = [...new Set(events.map(({ agent }) => agent))];
  const [first] = agents;
  if (first === undefined) {
    const why = problems[0] ? ` (${oneLine(problems[0])})` : '';
    throw new InputError(`${file}: has no events${why}. Give a file that halo trace import reads.`);
  }
  if (chosen === undefined ? agents.length > 1 : !agents.includes(chosen)) {
    throw new InputError(`${file}: has the events of ${named(agents)}. Name one of them with --trace-agent.`);
  }
  const agent = chosen ?? first;
  const own = events.filter((event) => event.agent === agent);
  return { findings: (await import('./findings/index.ts')).judgeTrace(own, { agent }), problems };
}

async function fromLedger(agent: string, db?: string): Promise<Trace> {
  const unknown = `--trace ${oneLine(agent)}: is neither a file nor an agent in the ledger.`;
  const ledger = await (await import('./ledger/index.ts')).openLedger(db, { create: false }).catch((error) => {
    throw error instanceof InputError ? new InputError(`${unknown} ${error.message}`) : error;
  });
  try {
    const agents = ledger.agents().map((one) => one.agent);
    if (!agents.includes(agent)) throw new InputError(`${unknown} The ledger has ${named(agents) || 'no events'}.`);
    return { findings: await (await import('./findings/index.ts')).judgeAgent(ledger, agent), problems: [] };
  } finally {
    ledger.close();
  }
}

/** Reads and judges the trace that the options name, if any. A folder is no trace, so an agent may share its name. */
export async function openTrace({ trace, db, traceAgent }: TraceOptions): Promise<Trace | undefined> {
  if (trace === undefined) {
    if (db === undefined && traceAgent === undefined) return undefined;
    throw new InputError(`${db === undefined ? '--trace-agent' : '--db'} needs --trace.`);
  }
  if (trace.trim() === '') throw new InputError('--trace needs the name of an agent or a file.');
  const found = db === undefined ? await stat(trace).catch(() => undefined) : undefined;
  if (found && !found.isDirectory()) return fromFile(trace, traceAgent);
  if (traceAgent === undefined) return fromLedger(trace, db);
  throw new InputError(`--trace-agent picks from a file, and ${db ? '--db names a ledger' : `${trace} is none`}.`);
}

/** The audit as it was before it met a trace, and that trace. */
export function splitTrace({ trace, crossCheck: checked, ...audit }: Audit): [Audit, Trace | undefined] {
  const cells = audit.cells.map(({ observed, ...cell }) => ({
    ...cell,
    label: labelWithoutTrace({ ...cell, observed }),
  }));
  return [{ ...audit, cells }, trace && { findings: trace, problems: checked?.problems ?? [] }];
}

/** Puts what a trace shows beside the statuses of an audit that has none. No status changes, nor does the level. */
export function crossCheck(audit: Audit, given: Trace | undefined): Audit {
  if (!given) return audit;
  const trace = traceFindings.parse(given.findings);
  const cells = audit.cells.map((cell): Cell => {
    const observed = trace.cells.some((seen) => seen.id === cell.id && seen.observed);
    return {
      ...cell,
      ...(observed && cell.id === 'later_use' && cell.reason !== 'overruled' && { label: 'stated' }),
      observed,
    };
  });
  const where = (test: (cell: Cell) => unknown): Cell['id'][] => cells.filter(test).map(({ id }) => id);
  const isClaimed = (cell: Cell): boolean => statementsOf(cell, 'claim').length > 0;
  const mayBeClaimed = ({ reason }: Cell): boolean => audit.coverage.prose.partial || reason === 'overruled';
  const checked: CrossCheck = {
    claimedNeverObserved: where((cell) => !cell.observed && isClaimed(cell)),
    observedUndocumented: where((cell) => cell.observed && !isClaimed(cell) && !mayBeClaimed(cell)),
    wiredNeverObserved: where((cell) => !cell.observed && cell.status === 'wired'),
    ...(given.problems.length > 0 && { problems: given.problems }),
  };
  return { ...audit, cells, trace, crossCheck: checked };
}
