import { NAMINGS, type Naming } from '../sessions.ts';
import type { Kind, TraceEvent } from '../types.ts';

/** An earlier event that another rests on. `inferred`: some link on the way there is. */
export interface Reach {
  node: Node;
  inferred: boolean;
}

/** The kinds of event that the rules ask whether another rests on. `prompted`: a revision that rests on an outcome. */
const MARKS = ['outcome', 'revision', 'governed', 'prompted'] as const;

/** What the rules need of an event: of all that it rests on, one witness of each kind. */
export interface Node extends Record<(typeof MARKS)[number], Reach | undefined> {
  id: string;
  kind: Kind;
  session: string;
  naming: Naming | undefined;
  /** For a revision by the agent. */
  governance: TraceEvent['governance'];
  about: Node | undefined;
  /** For each naming, two `remember`s of different sessions: whatever session asks, one of them is of another. */
  named: Reach | undefined;
  otherNamed: Reach | undefined;
  connection: Reach | undefined;
  otherConnection: Reach | undefined;
}

const OTHER = { named: 'otherNamed', connection: 'otherConnection' } as const;

export type Session = Pick<Node, 'session' | 'naming'>;

function through(reach: Reach | undefined, { inferred }: Reach): Reach | undefined {
  return reach && inferred && !reach.inferred ? { node: reach.node, inferred } : reach;
}

function firmer(held: Reach | undefined, offered: Reach | undefined): Reach | undefined {
  return !held || (held.inferred && offered && !offered.inferred) ? offered : held;
}

function addMemory(node: Node, offered: Reach | undefined): void {
  const naming = offered?.node.naming;
  if (!offered || !naming) return;
  const [memory, other] = [node[naming], OTHER[naming]];
  if (!memory || memory.node.session === offered.node.session) node[naming] = firmer(memory, offered);
  else if (memory.inferred && !offered.inferred) [node[naming], node[other]] = [offered, memory];
  else node[other] = firmer(node[other], offered);
}

function isMarked({ kind, governance, outcome }: Node, mark: (typeof MARKS)[number]): boolean {
  if (mark === 'outcome') return kind === 'outcome';
  if (!governance) return false;
  return mark === 'revision' || (mark === 'governed' ? governance !== 'none' : outcome !== undefined);
}

/** An event takes its witnesses from those that it uses, so no chain is ever walked. */
export function nodeOf(event: TraceEvent, { session, naming }: Session, uses: Reach[], about: Node | undefined): Node {
  const byAgent = event.kind === 'revise' && event.made_by === 'agent';
  const node: Node = {
    id: event.id,
    kind: event.kind,
    session,
    naming,
    governance: byAgent ? (event.governance ?? 'none') : undefined,
    about,
    outcome: undefined,
    revision: undefined,
    governed: undefined,
    prompted: undefined,
    named: undefined,
    otherNamed: undefined,
    connection: undefined,
    otherConnection: undefined,
  };
  for (const use of uses) {
    const used = use.node;
    for (const mark of MARKS) {
      node[mark] = firmer(firmer(node[mark], isMarked(used, mark) ? use : undefined), through(used[mark], use));
    }
    if (used.kind === 'remember') addMemory(node, use);
    for (const one of NAMINGS) {
      addMemory(node, through(used[one], use));
      addMemory(node, through(used[OTHER[one]], use));
    }
  }
  return node;
}

export function memoryOfAnotherSession(node: Node): Reach | undefined {
  const { session, naming } = node;
  return naming && (node[naming]?.node.session === session ? node[OTHER[naming]] : node[naming]);
}
