import { type CellId, unique } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { outcomeStarts } from '../cells/feedback.ts';
import { type Finding, nearest } from '../cells/finding.ts';
import type { Query, Start } from '../graph/search.ts';
import type { Model } from '../parts/models.ts';
import type { Passage } from './passage.ts';

/** A cell's question, as a forward search. */
export interface Question {
  starts: Start[];
  ends: number[];
  query: Query;
  /** The finding, if the search arrived at this end in a way that counts. */
  arrive: (passage: Passage, end: number) => Finding | undefined;
}

const INPUT = 'input';
const DECISION = 'answer of a deciding model';
const READ = 'read of a store that one interaction leaves for the next';
const WRITE = 'write to a store that a later interaction reads into a model';

/** What each cell's route starts and lands at, in words that follow "no". */
export const ENDS: Record<CellId, [start: string, landing: string]> = {
  'S->A': [INPUT, 'call of a deciding model'],
  'S->M': [INPUT, WRITE],
  'M->A': [READ, 'call of a deciding model'],
  'A->S': ['decision that sets off a lookup', 'chosen lookup, question or tool whose result returns to a model'],
  'M->S': [READ, 'call of a sensing model'],
  'A->M': [DECISION, WRITE],
  record: [DECISION, WRITE],
  outcome: ['result of an action or verdict on one', WRITE],
  attribution: ['decision or outcome that is checked and sent back', 'model that is sent a correction'],
  revision: ['answer that revises a prompt, rule, skill, code or weights', 'durable write of a revision'],
  later_use: ['read of a revised prompt, rule, skill, code or weights', 'use of a revision'],
};

export function questionOf({ parts, reach, memory, deeds, findings }: Analysis, cell: CellId): Question {
  const { models, sources, network } = parts;
  const deciding = models.withRole('deciding');
  const outputs = (list: Model[]): Start[] => list.map(({ output }) => ({ node: output }));
  const sensed = [...sources, ...outputs(models.withRole('person'))];
  const digested = { through: reach.through('sensing', 'summarising'), stores: true };
  const relayed = { through: reach.through('sensing', 'summarising', 'deciding'), stores: true };

  const toMemory = (starts: Start[], query: Query): Question => ({
    starts,
    query,
    ends: memory.kept.flatMap(({ writes }) => writes),
    arrive: (passage, end) => {
      for (const store of memory.kept.filter(({ writes }) => writes.includes(end))) {
        const state = memory.written({ ...store, writes: [end] }, passage);
        if (state) return { cell, hops: passage.route(state), cost: state.cost, store };
      }
      return undefined;
    },
  });
  const toModels = (starts: Start[], list: Model[], query: Query): Question => ({
    starts,
    query,
    ends: list.map(({ input }) => input),
    arrive: (passage, end) => {
      const state = nearest(passage, [end]);
      if (!state) return undefined;
      const hops = passage.route(state);
      const store = cell === 'S->A' ? undefined : memory.kept.find(({ reads }) => reads.includes(hops[0]?.node ?? 0));
      return { cell, hops, cost: state.cost, store };
    },
  });
  // Only the fields that hold something sensed or generated are memory.
  const recalled = (): Start[] =>
    memory.kept.flatMap((store) => {
      const { graph, paths } = network;
      const all = store.field ? paths.push(graph.field(store.field), paths.whole) : paths.whole;
      const held = unique(memory.held(store).map(({ path }) => (path.rest ? path : all)));
      return store.reads.flatMap((node) => held.map((path) => ({ node, path })));
    });

  switch (cell) {
    case 'S->A':
      return toModels(sensed, deciding, relayed);
    case 'S->M':
      return toMemory(sensed, relayed);
    case 'A->M':
      return toMemory(outputs(deciding), digested);
    case 'record':
      return toMemory(outputs(deciding), { stores: true });
    case 'outcome':
      return toMemory(outcomeStarts(parts, deeds), digested);
    case 'M->A':
      return toModels(recalled(), deciding, digested);
    case 'M->S':
      return toModels(
        recalled(),
        models.withRole('sensing').filter(({ input }) => reach.toSensing.has(input)),
        {},
      );
    default:
      return betweenEnds(findings.filter((finding) => finding.cell === cell));
  }
}

/** These cells ask for more than a flow, so a proposal can only be another way between the ends of a finding. */
function betweenEnds(findings: Finding[]): Question {
  return {
    starts: findings.flatMap(({ hops }) => hops.slice(0, 1).map(({ node }) => ({ node }))),
    ends: findings.flatMap(({ hops }) => hops.slice(-1).map(({ node }) => node)),
    query: {},
    arrive: (passage, end) => {
      const firsts = passage.at(end).map((state) => passage.route(state)[0]?.node);
      // An attribution lies in its check, which another way need not pass.
      return findings.find(
        ({ cell, hops }) => cell !== 'attribution' && hops.at(-1)?.node === end && firsts.includes(hops[0]?.node),
      );
    },
  };
}
