import { ranked } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import type { Flow } from '../types.ts';

const MOST = 40;

/** The stores through which content comes back to a model, but that were not taken for memory. */
export function nearMemories({ memory, reach }: Analysis): NonNullable<Flow['nearMemories']> {
  const near = memory.routed.filter((store) => !memory.kept.includes(store) && !memory.isRuledOut(store));
  return ranked(near, (store) => -memory.confidence(store))
    .slice(0, MOST)
    .map((store) => {
      const flows = [
        ['S->M', memory.written(store, reach.sensed)],
        ['M->A', memory.read(store, reach.toDecision)],
        ['A->M', memory.written(store, reach.decided)],
        ['record', memory.written(store, reach.verbatim)],
      ] as const;
      return { name: store.name, medium: store.medium, cells: flows.flatMap(([cell, state]) => (state ? cell : [])) };
    });
}
