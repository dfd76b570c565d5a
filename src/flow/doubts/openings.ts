import { origin, type Value } from '../../code/index.ts';
import { memo, ranked } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { isAside } from '../cells/salience.ts';
import { code } from '../describe/steps.ts';
import type { Graph } from '../graph/graph.ts';
import { leadingTo } from '../graph/query.ts';
import type { Search } from '../graph/search.ts';
import { nameOf } from '../parts/inputs.ts';
import { labelOf, type Place } from '../parts/places.ts';
import { findUnfollowed } from './unfollowed.ts';

/** A place where content can leave the tracer's sight, or come into it. */
export interface Opening {
  at: Value;
  /** As a noun: "`inject`, of a library that halo does not know". */
  what: string;
  /** What lies behind it. Content that goes in at one opening can come out at another to the same place. */
  behind: string;
  /** The nodes of what it is handed. */
  takes: number[];
  /** The nodes of its result. */
  gives: number[];
  /** The nodes of the arguments that it could change. */
  changes?: number[];
}

export type Reached = Pick<Search, 'has'>;

export const FILES = 'the files';

/** What the starts could reach or, `backward`, be reached from, if calls and fields were not told apart. */
export function couldReach(graph: Graph, starts: number[], backward = false): Reached {
  const marks = leadingTo(graph, starts, { backward: !backward, through: () => true, stores: true });
  return { has: (node) => marks[node] === 1 };
}

/** All the openings of a program, and what passes through them. The product's come before those of its examples. */
export class Openings {
  readonly all: Opening[];
  readonly sensed: Reached;

  constructor(analysis: Analysis) {
    const { network, sources, commands, durable, requests } = analysis.parts;
    const { graph, mutations } = network;
    const nodesOf = (values: Value[]): number[] =>
      values.flatMap((value) => [value, ...(mutations.ofLocal.get(value) ?? [])]).flatMap((one) => graph.nodes(one));
    const calls = findUnfollowed(network).map(({ call, library }): Opening => {
      const args = call.inputs.slice(1);
      const name = code(nameOf(call));
      return {
        at: call,
        what: library ? `${name}, a call of ${code(library)} that the catalogue lacks` : `${name}, an unresolved call`,
        behind: library?.split(/[./:]/)[0] ?? '',
        takes: nodesOf(args),
        gives: call.used ? graph.nodes(call) : [],
        changes: nodesOf(args.filter((arg) => isChangeable(arg, call))),
      };
    });
    const outside = (behind: string, what: string, takes: number[], gives: number[]): Opening => {
      return { at: graph.value(gives[0] ?? takes[0] ?? 0), what, behind, takes, gives };
    };
    // A program may read and write any file.
    const sideOf = ({ medium }: Place): string => (medium === 'file' ? FILES : `a ${medium}`);
    const remembered = new Set(analysis.memory.kept.flatMap(({ writes }) => writes));
    this.all = ranked(
      [
        ...calls,
        ...commands.map(({ input, output, site }) =>
          outside(FILES, `${code(nameOf(site))}, which runs code that halo cannot see`, [input], [output]),
        ),
        ...requests.outward.flatMap(({ input, output, site }) =>
          network.effects.of(site, 'fetch')?.rule.url
            ? outside(
                'a server',
                `${code(nameOf(site))}, a request to a server that halo cannot see`,
                [input],
                [output],
              )
            : [],
        ),
        ...durable.unwritten.map(({ node, place }) =>
          outside(sideOf(place), `${code(labelOf(place))}, whose writer was not found`, [], [node]),
        ),
        ...durable.writes.flatMap(({ node, place }) =>
          !remembered.has(node) && (place.name.startsWith('*') || place.medium !== 'file')
            ? outside(sideOf(place), `${code(labelOf(place))}, whose reader was not found`, [node], [])
            : [],
        ),
      ],
      ({ at, behind }) => (isAside(at.fn.module) ? 2 : 0) + (behind ? 0 : 1),
    );
    this.sensed = couldReach(
      graph,
      sources.map(({ node }) => node),
    );
  }

  readonly taking = memo((content: Reached) => this.all.filter(({ takes }) => takes.some((node) => content.has(node))));

  readonly giving = memo((toward: Reached) =>
    this.all.filter(({ gives, changes = [] }) => [...gives, ...changes].some((node) => toward.has(node))),
  );

  /** An opening that takes the content, where what lies behind it also gives something that goes on toward the end. */
  between(content: Reached, toward: Reached): Opening | undefined {
    const exits = new Set(this.giving(toward).map(({ behind }) => behind));
    return this.taking(content).find(({ behind }) => exits.has(behind));
  }
}

/** A list or a record that is handed to a call whose result goes unused is there to be changed. */
function isChangeable(argument: Value, call: Value): boolean {
  return !call.used && argument.op !== 'literal' && !['literal', 'text'].includes(origin(argument).op);
}
