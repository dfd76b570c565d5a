import type { Fn } from '../ssa/values.ts';
import { Edge, type Graph, METADATA } from './graph.ts';
import { type Path, type Paths, pop } from './paths.ts';
import { Column, NodeTable, States } from './states.ts';

/** A function that was entered with some content, shared by all the calls that enter it so. */
interface Frame {
  id: number;
  fn: Fn;
  /** Each a crossing and the state that called, one after another. */
  callers: number[];
  /** Each a crossing, the node that it leads to and the state that left. */
  exits: number[];
  cost: number;
}

/** Content at a node, and the kind of edge by which it came. */
export interface State {
  id: number;
  node: number;
  path: Path;
  cost: number;
  kind: number;
}

export interface Query {
  backward?: boolean;
  /** Whether content passes through the model with this index. By default it passes through none. */
  through?: (model: number) => boolean;
  /** Whether it passes through stores. */
  stores?: boolean;
  /** Whether a yes or a no about it counts. */
  tests?: boolean;
  /** Whether settings and measures count. */
  metadata?: boolean;
  /** Nodes that it does not enter. */
  avoid?: (node: number) => boolean;
  steps?: number;
  /** How many ways of holding content are kept at a node. By default the graph's size decides. */
  states?: number;
}

/** What a search needs of a graph. */
export type Searchable = Pick<Graph, 'size' | 'visit' | 'crossings'>;

export interface Start {
  node: number;
  cost?: number;
  path?: Path;
}

/** One move of a route, in the direction in which the value travels. `kind` and `label` are of the edge that led here. */
export interface Hop {
  node: number;
  kind: number;
  label: number;
}

const MOST_STEPS = 3_000_000;
/** A route of this many moves is cut off, and then has no start to cite. */
export const MOST_HOPS = 5000;
/** Past this many ways of holding content at one node, more add little. */
export const MOST_STATES = 24;
/** A graph with more nodes than this gets fewer at each, which bounds the time of a search. */
const LARGE_GRAPH = 300_000;
const MOST_STATES_IF_LARGE = 6;
const COSTS: Record<number, number> = {
  [Edge.jump]: 4,
  [Edge.model]: 25,
  [Edge.store]: 40,
  [Edge.test]: 3,
  [Edge.flat]: 2,
};
const INFERRED_COST = 10;
const NONE: readonly never[] = [];

/**
 * Finds all that some starts reach, cheapest first, with calls matched to returns and fields told apart. It is the
 * tabulation of Reps, Horwitz and Sagiv, with access paths as facts, and runs alike in both directions.
 */
export class Search {
  /** Set if the step budget ran out, so that some of what can be reached was not. */
  exhausted: State | undefined;
  private readonly states = new States();
  /** By node, the last state that was settled there. Earlier ones are its siblings. */
  private readonly reached: NodeTable;
  private readonly entered = new Map<number, Map<number, Frame>>();
  /** By id. The first place is empty: it stands for content that came in by no call. */
  private readonly frames: (Frame | undefined)[] = [undefined];
  private readonly queue: number[][] = [];
  private readonly mostStates: number;
  private cheapest = 0;

  constructor(
    private readonly graph: Searchable,
    private readonly paths: Paths,
    starts: Iterable<number | Start>,
    private readonly query: Query = {},
  ) {
    this.reached = new NodeTable(graph.size);
    this.mostStates = query.states ?? (graph.size > LARGE_GRAPH ? MOST_STATES_IF_LARGE : MOST_STATES);
    for (const start of starts) {
      const { node, cost = 0, path = paths.whole } = typeof start === 'number' ? { node: start } : start;
      this.offer(node, path.id, 0, cost, 0, Edge.keep, 0);
    }
    let steps = query.steps ?? MOST_STEPS;
    let current = 0;
    const cross = (node: number, kind: number, label: number): void => this.cross(current, node, kind, label);
    for (; this.cheapest < this.queue.length && !this.exhausted; this.cheapest++) {
      for (current of this.queue[this.cheapest] ?? NONE) {
        if (!this.settle(current)) continue;
        if (steps-- === 0) {
          this.exhausted = this.view(current);
          break;
        }
        graph.visit(this.states.get(current, Column.node), !!query.backward, cross);
      }
      this.queue[this.cheapest] = [];
    }
    // A search is kept for its routes, which need none of this.
    this.queue.length = this.frames.length = 0;
    this.entered.clear();
  }

  has(node: number): boolean {
    return this.reached.get(node) !== 0;
  }

  /** The ways in which the node is reached, cheapest first. */
  at(node: number): readonly State[] {
    const found: State[] = [];
    for (let state = this.reached.get(node); state; state = this.states.get(state, Column.sibling))
      found.push(this.view(state));
    return found.reverse();
  }

  /** All that is reached, nearest first. */
  nodes(): IterableIterator<number> {
    return this.reached.order.values();
  }

  route(end: State): Hop[] {
    const { states, query } = this;
    const hops: Hop[] = [];
    const returns: number[] = [];
    for (let state = end.id; state && hops.length < MOST_HOPS; ) {
      if (states.get(state, Column.caller)) returns.push(state);
      const kind = states.get(state, Column.kind);
      // A frame remembers its first caller, which need not be the one on this route.
      const matched = kind === (query.backward ? Edge.return : Edge.call) ? returns.pop() : undefined;
      hops.push({ node: states.get(state, Column.node), kind, label: states.get(matched ?? state, Column.label) });
      state = matched ? states.get(matched, Column.caller) : states.get(state, Column.previous);
    }
    if (!query.backward) return hops.reverse();
    return hops.map(({ node }, at) => ({
      node,
      kind: hops[at - 1]?.kind ?? Edge.keep,
      label: hops[at - 1]?.label ?? 0,
    }));
  }

  private view(id: number): State {
    const { states } = this;
    return {
      id,
      node: states.get(id, Column.node),
      path: this.pathOf(id),
      cost: states.get(id, Column.cost),
      kind: states.get(id, Column.kind),
    };
  }

  private pathOf(state: number): Path {
    return this.paths.all[this.states.get(state, Column.path)] ?? this.paths.whole;
  }

  /** Whether `last` or one of its siblings already holds this content. */
  private covers(last: number, path: number, frame: number): boolean {
    const { states } = this;
    if (states.get(last, Column.rank) >= this.mostStates) return true;
    for (let state = last; state; state = states.get(state, Column.sibling)) {
      const held = states.get(state, Column.path);
      if (states.get(state, Column.frame) === frame && (held === path || held === 0)) return true;
    }
    return false;
  }

  private settle(state: number): boolean {
    const { states } = this;
    const node = states.get(state, Column.node);
    const last = this.reached.get(node);
    if (this.covers(last, states.get(state, Column.path), states.get(state, Column.frame))) return false;
    states.set(state, Column.sibling, last);
    states.set(state, Column.rank, states.get(last, Column.rank) + 1);
    this.reached.set(node, state);
    return true;
  }

  /** Most offers are turned down, so a state is made only for those that are not. */
  private offer(
    node: number,
    path: number,
    frame: number,
    cost: number,
    previous: number,
    kind: number,
    label: number,
    caller = 0,
  ): void {
    if (this.covers(this.reached.get(node), path, frame)) return;
    const state = this.states.add(node, path, cost, frame, previous, caller, kind, label);
    const rank = Math.max(cost, this.cheapest);
    const bucket = this.queue[rank];
    if (bucket) bucket.push(state);
    else this.queue[rank] = [state];
  }

  private cross(previous: number, node: number, flagged: number, label: number): void {
    const { query, paths, states } = this;
    if ((flagged >= METADATA && !query.metadata) || query.avoid?.(node)) return;
    const kind = flagged % METADATA;
    if (kind === Edge.call || kind === Edge.return) {
      if ((kind === Edge.call) !== !!query.backward) this.enter(previous, node, kind, label);
      else this.leave(previous, node, kind, label);
      return;
    }
    let path: Path | undefined = this.pathOf(previous);
    let frame = states.get(previous, Column.frame);
    if (kind === Edge.push || kind === Edge.pop)
      path = (kind === Edge.push) !== !!query.backward ? paths.push(label, path) : pop(label, path);
    else if (kind === Edge.flat || kind === Edge.model || kind === Edge.test) path = paths.whole;
    else if (kind !== Edge.keep) frame = 0;
    if (kind === Edge.model && !query.through?.(label)) return;
    if (!path || (kind === Edge.test && !query.tests) || (kind === Edge.store && !query.stores)) return;
    this.offer(node, path.id, frame, states.get(previous, Column.cost) + (COSTS[kind] ?? 1), previous, kind, label);
  }

  private enter(state: number, node: number, kind: number, crossing: number): void {
    const link = this.graph.crossings[crossing]?.link;
    if (!link) return;
    const path = this.states.get(state, Column.path);
    const byPath = this.entered.get(node) ?? new Map<number, Frame>();
    let frame = byPath.get(path);
    if (!frame) {
      if (path !== 0 && byPath.size >= this.mostStates / 2) return;
      frame = {
        id: this.frames.length,
        fn: link.fn,
        callers: [],
        exits: [],
        cost: this.states.get(state, Column.cost),
      };
      this.frames.push(frame);
      this.entered.set(node, byPath.set(path, frame));
      this.offer(node, path, frame.id, frame.cost + (link.inferred ? INFERRED_COST : 1), state, kind, crossing);
    }
    frame.callers.push(crossing, state);
    const { exits } = frame;
    for (let at = 0; at < exits.length; at += 3)
      if (exits[at] === crossing) this.resume(frame, state, crossing, exits[at + 1] ?? 0, exits[at + 2] ?? 0);
  }

  private leave(state: number, node: number, kind: number, crossing: number): void {
    const { states } = this;
    const frame = this.frames[states.get(state, Column.frame)];
    const { link, from, to } = this.graph.crossings[crossing] ?? {};
    if (frame && frame.fn === link?.fn) {
      frame.exits.push(crossing, node, state);
      const { callers } = frame;
      for (let at = 0; at < callers.length; at += 2)
        if (callers[at] === crossing) this.resume(frame, callers[at + 1] ?? 0, crossing, node, state);
      return;
    }
    // The content did not come in by a call, so it may go out to any caller. A closure's stays in its unit's frame.
    const cost = states.get(state, Column.cost) + (link?.inferred ? INFERRED_COST : 1);
    this.offer(node, states.get(state, Column.path), from === to ? (frame?.id ?? 0) : 0, cost, state, kind, crossing);
  }

  private resume(frame: Frame, caller: number, crossing: number, node: number, exit: number): void {
    const { states } = this;
    const cost = states.get(caller, Column.cost) + states.get(exit, Column.cost) - frame.cost + 1;
    const kind = this.query.backward ? Edge.call : Edge.return;
    this.offer(
      node,
      states.get(exit, Column.path),
      states.get(caller, Column.frame),
      cost,
      exit,
      kind,
      crossing,
      caller,
    );
  }
}
