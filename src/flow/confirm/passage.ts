import type { Value } from '../../code/index.ts';
import { callsTo } from '../graph/contexts.ts';
import { Edge, type Graph, METADATA } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import type { Searchable } from '../graph/query.ts';
import type { Hop, Query, Search, Start, State } from '../graph/search.ts';
import type { Stop } from './stops.ts';

const MOST_STEPS = 150_000;

/** How many stops lie behind after a move, given how many did before. */
export function advance(graph: Graph, stops: Stop[], passed: number, { node, kind, label }: Hop): number {
  let site: Value | undefined;
  if (kind === Edge.call || kind === Edge.return) site = graph.crossings[label]?.link.site;
  // A helper that saves a field, or reads the store, is not handed the value, and its call is still a step.
  else if (kind === Edge.jump || passed === 0) site = callsTo(graph.context(node))[0]?.site;
  const value = graph.value(node);
  let count = passed;
  for (let stop = stops[count]; stop && (stop.holds(value) || (site && stop.holds(site))); stop = stops[count]) count++;
  return count;
}

/**
 * A search that must pass stops in order. It runs on one copy of the graph for each number of stops passed, so a
 * single value makes the whole way, with its fields and its callers kept apart as in any other search.
 */
export class Passage {
  private readonly search: Search;
  private readonly width: number;

  constructor(
    { graph, tabulation }: Network,
    private readonly stops: Stop[],
    starts: Start[],
    query: Query,
  ) {
    const width = graph.size + 1;
    const move = (passed: number, hop: Hop): number => advance(graph, stops, passed, hop) * width + hop.node;
    const copies: Searchable = {
      size: width * (stops.length + 1),
      facts: graph.facts,
      isInLargeProject: () => false,
      visit: (from, backward, visitor) =>
        graph.visit(from % width, backward, (node, kind, label) =>
          visitor(move(Math.floor(from / width), { node, kind: kind % METADATA, label }), kind, label),
        ),
    };
    const placed = starts.map((start) => ({
      ...start,
      node: move(0, { node: start.node, kind: Edge.keep, label: 0 }),
    }));
    this.width = width;
    this.search = tabulation.run(copies, placed, { ...query, budget: { steps: MOST_STEPS, hides: [] } });
  }

  get exhausted(): boolean {
    return !!this.search.exhausted;
  }

  /** The most stops that any value passed. */
  get furthest(): number {
    let last = 0;
    for (const node of this.search.nodes()) last = Math.max(last, node);
    return Math.floor(last / this.width);
  }

  /** The ways in which a node is reached with every stop passed. */
  at(node: number): readonly State[] {
    return this.search.at(this.stops.length * this.width + node);
  }

  route(end: State): Hop[] {
    return this.search.route(end).map((hop) => ({ ...hop, node: hop.node % this.width }));
  }
}
