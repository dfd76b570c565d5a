import { countSessions, namingOf } from '../sessions.ts';
import type { TraceEvent } from '../types.ts';
import { betterChain, chainTo } from './chain.ts';
import { type Node, nodeOf, type Reach, type Session } from './graph.ts';
import { applyRules, type Rule } from './rules.ts';

const MOST_LINKS = 3;
const MOST_LISTED = 10;

export interface Witness {
  from: Reach | undefined;
  to: Node;
}

/** How many events of a sort there are, and the last of them. */
export interface Listing {
  count: number;
  latest: TraceEvent[];
}

export interface Scan {
  events: number;
  sessions: number;
  origins: { forwarded: number; imported: number };
  witnesses: Map<Rule, Witness[]>;
  chain: Reach[];
  kept: Listing;
  /** By the agent itself. */
  revisions: Listing & Record<NonNullable<TraceEvent['governance']>, number>;
  userRevisions: number;
}

function list(listing: Listing, event: TraceEvent): void {
  listing.count++;
  if (listing.latest.push(event) > MOST_LISTED) listing.latest.shift();
}

/** Keeps the first links, but an inferred one gives way to one that is not. */
function witness(witnesses: Scan['witnesses'], rule: Rule, to: Node, from: Reach | undefined): void {
  const held = witnesses.get(rule) ?? [];
  if (held.length === MOST_LINKS && (from?.inferred || !held.at(-1)?.from?.inferred)) return;
  const ranked = [...held, { from, to }].sort((a, b) => Number(!!a.from?.inferred) - Number(!!b.from?.inferred));
  witnesses.set(rule, ranked.slice(0, MOST_LINKS));
}

/**
 * One pass over the events of one agent, in their order. With a session, only its events are judged, and what they
 * use may stand in any session. A link to an event that has not come yet counts for nothing.
 */
export function scan(events: Iterable<TraceEvent>, only: string | undefined): Scan {
  const result: Scan = {
    events: 0,
    sessions: 0,
    origins: { forwarded: 0, imported: 0 },
    witnesses: new Map(),
    chain: [],
    kept: { count: 0, latest: [] },
    revisions: { count: 0, latest: [], approved: 0, bounded: 0, none: 0 },
    userRevisions: 0,
  };
  const nodes = new Map<string, Node>();
  // One copy of each label, however many events bear it.
  const sessions = new Map<string, Session>();
  const found = (rule: Rule, to: Node, from?: Reach): void => witness(result.witnesses, rule, to, from);

  for (const event of events) {
    const session = sessions.get(event.session) ?? { session: event.session, naming: namingOf(event.session) };
    sessions.set(event.session, session);
    const uses: Reach[] = [];
    for (const id of event.uses.length > 1 ? new Set(event.uses) : event.uses) {
      const node = nodes.get(id);
      if (node) uses.push({ node, inferred: event.inferred?.includes(id) ?? false });
    }
    const about = event.about === undefined ? undefined : nodes.get(event.about);
    const node = nodeOf(event, session, uses, about);
    nodes.set(event.id, node);
    if (only !== undefined && event.session !== only) continue;

    result.events++;
    if (event.origin) result.origins[event.origin]++;
    applyRules(event, node, uses, found);
    result.chain = betterChain(result.chain, chainTo(node));
    if (event.kind === 'remember') list(result.kept, event);
    if (node.governance) {
      list(result.revisions, event);
      result.revisions[node.governance]++;
    } else if (event.kind === 'revise') result.userRevisions++;
  }
  result.sessions = only === undefined ? countSessions([...sessions.keys()]) : Number(sessions.has(only));
  return result;
}
