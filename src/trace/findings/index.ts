import { storedName } from '../ledger/names.ts';
import type { Ledger, TraceEvent } from '../types.ts';
import { citedNodes, describe, type Findings, type Subject } from './describe.ts';
import { scan } from './scan.ts';

export type { Findings, Link, Step } from './describe.ts';

/** Reads the cells and the level off the events of one agent, which must come in the order in which they were logged. */
export function judgeTrace(events: Iterable<TraceEvent>, subject: Subject): Findings {
  const byId = new Map(Array.from(events, (event) => [event.id, event]));
  return describe(scan(byId.values(), subject.session), subject, byId);
}

/** The same for a ledger. It holds no summaries while it reads, and goes back for the few that it quotes. */
export function judgeAgent(ledger: Ledger, agent: string, session?: string): Findings {
  const subject = { agent: storedName(agent), session: session === undefined ? undefined : storedName(session) };
  const scanned = scan(ledger.events({ agent }), subject.session);
  const nodes = citedNodes(scanned);
  const cited = new Map<string, TraceEvent>();
  for (const label of new Set(nodes.map((node) => node.session))) {
    const wanted = new Set(nodes.filter((node) => node.session === label).map(({ id }) => id));
    for (const event of ledger.events({ agent, session: label })) {
      if (wanted.delete(event.id)) cited.set(event.id, event);
      if (wanted.size === 0) break;
    }
  }
  return describe(scanned, subject, cited);
}
