import type { Fn } from '../ssa/values.ts';
import { Edge, type Graph, METADATA } from './graph.ts';
import { type Path, type Paths, pop } from './paths.ts';

interface Exit {
  crossing: number;
  node: number;
  state: State;
}

/** A function that was entered with some content, shared by all the calls that enter it so. */
interface Frame {
  fn: Fn;
  callers: { crossing: number; state: State }[];
  exits: Exit[];
  cost: number;
}

/** Content at a node, and how it got there. */
export interface State {
  node: number;
  path: Path;
  cost: number;
  frame: Frame | undefined;
  previous: State | undefined;
  /** After a matched return, the state that made the call. */
  caller: State | undefined;
  /** The edge by which it came. */
  kind: number;
  label: number;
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
}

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
const MOST_STATES = 24;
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
  private readonly reached = new Map<number, State[]>();
  private readonly frames = new Map<number, Map<Path, Frame>>();
  private readonly queue: State[][] = [];
  private cheapest = 0;

  constructor(
    private readonly graph: Graph,
    private readonly paths: Paths,
    starts: Iterable<number | Start>,
    private readonly query: Query = {},
  ) {
    for (const start of starts) {
      const { node, cost = 0, path = paths.whole } = typeof start === 'number' ? { node: start } : start;
      this.offer(node, path, undefined, cost, undefined, Edge.keep, 0);
    }
    let steps = query.steps ?? MOST_STEPS;
    let current: State;
    const cross = (node: number, kind: number, label: number): void => this.cross(current, node, kind, label);
    for (; this.cheapest < this.queue.length && !this.exhausted; this.cheapest++) {
      for (current of this.queue[this.cheapest] ?? NONE) {
        if (!this.settle(current)) continue;
        if (steps-- === 0) {
          this.exhausted = current;
          break;
        }
        graph.visit(current.node, !!query.backward, cross);
      }
      this.queue[this.cheapest] = [];
    }
    // A search is kept for its routes, which need none of this.
    this.queue.length = 0;
    for (const byPath of this.frames.values())
      for (const { exits, callers } of byPath.values()) exits.length = callers.length = 0;
    this.frames.clear();
  }

  has(node: number): boolean {
    return this.reached.has(node);
  }

  /** The ways in which the node is reached, cheapest first. */
  at(node: number): readonly State[] {
    return this.reached.get(node) ?? NONE;
  }

  /** All that is reached, nearest first. */
  nodes(): IterableIterator<number> {
    return this.reached.keys();
  }

  route(end: State): Hop[] {
    const states: Hop[] = [];
    const returns: State[] = [];
    for (let state: State | undefined = end; state && states.length < MOST_HOPS; ) {
      if (state.caller) returns.push(state);
      const entered: boolean = state.kind === (this.query.backward ? Edge.return : Edge.call);
      // A frame remembers its first caller, which need not be the one on this route.
      const matched: State | undefined = entered ? returns.pop() : undefined;
      states.push({ node: state.node, kind: state.kind, label: (matched ?? state).label });
      state = matched?.caller ?? state.previous;
    }
    if (!this.query.backward) return states.reverse();
    return states.map(({ node }, at) => ({
      node,
      kind: states[at - 1]?.kind ?? Edge.keep,
      label: states[at - 1]?.label ?? 0,
    }));
  }

  private covers(states: readonly State[], path: Path, frame: Frame | undefined): boolean {
    if (states.length >= MOST_STATES) return true;
    for (const other of states) if (other.frame === frame && (other.path === path || !other.path.rest)) return true;
    return false;
  }

  private settle(state: State): boolean {
    const states = this.reached.get(state.node);
    if (!states) this.reached.set(state.node, [state]);
    else if (this.covers(states, state.path, state.frame)) return false;
    else states.push(state);
    return true;
  }

  /** Most offers are turned down, so a state is made only for those that are not. */
  private offer(
    node: number,
    path: Path,
    frame: Frame | undefined,
    cost: number,
    previous: State | undefined,
    kind: number,
    label: number,
    caller?: State,
  ): void {
    if (this.covers(this.at(node), path, frame)) return;
    const state = { node, path, cost, frame, previous, caller, kind, label };
    const rank = Math.max(cost, this.cheapest);
    const bucket = this.queue[rank];
    if (bucket) bucket.push(state);
    else this.queue[rank] = [state];
  }

  private cross(previous: State, node: number, flagged: number, label: number): void {
    const { query, paths } = this;
    if ((flagged >= METADATA && !query.metadata) || query.avoid?.(node)) return;
    const kind = flagged % METADATA;
    let path: Path | undefined = previous.path;
    let { frame } = previous;
    if (kind === Edge.call || kind === Edge.return) {
      if ((kind === Edge.call) !== !!query.backward) this.enter(previous, node, kind, label);
      else this.leave(previous, node, kind, label);
      return;
    }
    if (kind === Edge.push || kind === Edge.pop)
      path = (kind === Edge.push) !== !!query.backward ? paths.push(label, path) : pop(label, path);
    else if (kind === Edge.flat || kind === Edge.model || kind === Edge.test) path = paths.whole;
    else if (kind !== Edge.keep) frame = undefined;
    if (kind === Edge.model && !query.through?.(label)) return;
    if (!path || (kind === Edge.test && !query.tests) || (kind === Edge.store && !query.stores)) return;
    this.offer(node, path, frame, previous.cost + (COSTS[kind] ?? 1), previous, kind, label);
  }

  private enter(state: State, node: number, kind: number, crossing: number): void {
    const link = this.graph.crossings[crossing]?.link;
    if (!link) return;
    let byPath = this.frames.get(node);
    if (!byPath) {
      byPath = new Map();
      this.frames.set(node, byPath);
    }
    let frame = byPath.get(state.path);
    if (!frame) {
      if (state.path.rest && byPath.size >= MOST_STATES / 2) return;
      frame = { fn: link.fn, callers: [], exits: [], cost: state.cost };
      byPath.set(state.path, frame);
      const cost = state.cost + (link.inferred ? INFERRED_COST : 1);
      this.offer(node, state.path, frame, cost, state, kind, crossing);
    }
    frame.callers.push({ crossing, state });
    for (const exit of frame.exits) if (exit.crossing === crossing) this.resume(frame, state, exit);
  }

  private leave(state: State, node: number, kind: number, crossing: number): void {
    const { frame } = state;
    const { link, from, to } = this.graph.crossings[crossing] ?? {};
    if (frame && frame.fn === link?.fn) {
      const exit = { crossing, node, state };
      frame.exits.push(exit);
      for (const caller of frame.callers) if (caller.crossing === crossing) this.resume(frame, caller.state, exit);
      return;
    }
    // The content did not come in by a call, so it may go out to any caller. A closure's stays in its unit's frame.
    const cost = state.cost + (link?.inferred ? INFERRED_COST : 1);
    this.offer(node, state.path, from === to ? frame : undefined, cost, state, kind, crossing);
  }

  private resume(frame: Frame, caller: State, { node, state, crossing }: Exit): void {
    const cost = caller.cost + state.cost - frame.cost + 1;
    const kind = this.query.backward ? Edge.call : Edge.return;
    this.offer(node, state.path, caller.frame, cost, state, kind, crossing, caller);
  }
}
