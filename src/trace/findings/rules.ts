import type { CellId } from '../../core/index.ts';
import type { Kind, TraceEvent } from '../types.ts';
import { memoryOfAnotherSession, type Node, type Reach } from './graph.ts';

/** L4 has no witness of its own: it follows from the cells. */
export type Rule = CellId | 'L1' | 'L2' | 'L3' | 'L5';

const INTO_SENSING = { act: 'A->S', remember: 'M->S', recall: 'M->S' } as const;

/** What a direct link shows, by the kind that uses and then the kind that is used. */
const DIRECT: Partial<Record<Kind, Partial<Record<Kind, Rule | Rule[]>>>> = {
  observe: INTO_SENSING,
  outcome: INTO_SENSING,
  remember: { observe: 'S->M', outcome: ['S->M', 'outcome'], act: ['A->M', 'record'] },
  act: { observe: 'S->A', outcome: 'S->A', remember: 'M->A', recall: 'M->A' },
};

/** Calls `found` for each rule that this event meets, with the earlier event that shows it, if one is needed. */
export function applyRules(
  event: TraceEvent,
  node: Node,
  uses: Reach[],
  found: (rule: Rule, to: Node, from?: Reach) => void,
): void {
  const { kind } = node;
  for (const use of uses) {
    const shown = DIRECT[kind]?.[use.node.kind];
    if (typeof shown === 'string') found(shown, node, use);
    else if (shown) for (const rule of shown) found(rule, node, use);
  }
  if (node.outcome && (kind === 'act' || kind === 'revise')) found('attribution', node, node.outcome);
  if (node.governance) found('revision', node);
  const memory = memoryOfAnotherSession(node);
  if (memory) found('L1', node, memory);
  if (memory && (kind === 'act' || kind === 'observe' || kind === 'outcome')) found('L2', node, memory);
  if (kind !== 'act') return;
  if (event.trigger === 'self') found('L3', node);
  if (node.revision) found('later_use', node, node.revision);
  if (node.governed) found('L5', node, node.governed);
}

const ATTRIBUTION = 'an act or a revision that rests on an outcome';
const FEEDBACK = 'an observation, an outcome or a remember that uses an act';

/** For each of L1 to L5, what it still needs; nothing where its own condition holds. */
export function needsOfLevels(holds: (rule: Rule) => boolean): (string | undefined)[] {
  const unless = (met: boolean, need: string): string | undefined => (met ? undefined : need);
  const fourth = [unless(holds('attribution'), ATTRIBUTION), unless(holds('A->S') || holds('A->M'), FEEDBACK)];
  return [
    unless(holds('L1'), 'an event that rests on a remember of another session'),
    unless(holds('L2'), 'an act, an observation or an outcome that rests on a remember of another session'),
    unless(holds('L3'), 'an act that nobody asked for (trigger: self)'),
    fourth.filter(Boolean).join(', and ') || undefined,
    unless(holds('L5'), 'an act that rests on a revision by the agent that is approved or bounded'),
  ];
}
