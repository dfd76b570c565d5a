import { origin, type Value } from '../../code/index.ts';
import { ranked } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import { isAside } from '../cells/salience.ts';
import { code } from '../describe/steps.ts';
import { isInShell } from '../graph/hosted.ts';
import { nameOf } from '../parts/inputs.ts';
import { labelOf, type Place } from '../parts/places.ts';
import { writesNamedBy } from './programs.ts';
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
  /** The nodes of its result, and of the arguments that it could change. */
  gives: number[];
  /** The writes to the files that it is told of, and so may read. */
  opens?: number[];
}

export const FILES = 'the files';

/** All the openings of a program. The product's come before those of its examples. */
export function findOpenings(analysis: Analysis): Opening[] {
  const { network, commands, durable, requests } = analysis.parts;
  const { graph, mutations } = network;
  const nodesOf = (values: Value[]): number[] =>
    values.flatMap((value) => [value, ...(mutations.ofLocal.get(value) ?? [])]).flatMap((one) => graph.nodes(one));
  const program = (at: Value, given: number[], gives: number[]): Opening => {
    const opens = writesNamedBy(analysis, at);
    const what = `${code(nameOf(at))}, which runs code that halo cannot see`;
    return { at, what, behind: FILES, takes: [...given, ...opens], gives, opens };
  };
  const calls = findUnfollowed(network).map(({ call, library }): Opening => {
    const args = call.inputs.slice(1);
    const name = code(nameOf(call));
    if (!library && isInShell(call)) return program(call, nodesOf(args), graph.nodes(call));
    return {
      at: call,
      what: library ? `${name}, a call of ${code(library)} that the catalogue lacks` : `${name}, an unresolved call`,
      behind: library?.split(/[./:]/)[0] ?? '',
      takes: nodesOf(args),
      // A list or a record that is handed to a call whose result goes unused is there to be changed.
      gives: call.used
        ? graph.nodes(call)
        : nodesOf(args.filter((arg) => !['literal', 'text'].includes(origin(arg).op))),
    };
  });
  const outside = (behind: string, what: string, takes: number[], gives: number[]): Opening => {
    return { at: graph.value(gives[0] ?? takes[0] ?? 0), what, behind, takes, gives };
  };
  // A program may read and write any file.
  const sideOf = ({ medium }: Place): string => (medium === 'file' ? FILES : `a ${medium}`);
  const remembered = new Set(analysis.memory.kept.flatMap(({ writes }) => writes));
  return ranked(
    [
      ...calls,
      ...commands.map(({ input, output, site }) => program(site, [input], [output])),
      ...requests.outward.flatMap(({ input, output, site }) =>
        network.effects.of(site, 'fetch')?.rule.url
          ? outside('a server', `${code(nameOf(site))}, a request to a server that halo cannot see`, [input], [output])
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
}
