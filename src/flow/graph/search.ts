import { Edge } from './graph.ts';
import type { Path, Paths } from './paths.ts';
import { CALLER, COST, KIND, LABEL, NODE, PATH, PREVIOUS, SIBLING, WIDTH } from './states.ts';

export type { Query, Start } from './query.ts';

/** Content at a node, and the kind of edge by which it came. */
export interface State {
  id: number;
  node: number;
  path: Path;
  cost: number;
  kind: number;
}

/** One move of a route, in the direction in which the value travels. `kind` and `label` are of the edge that led here. */
export interface Hop {
  node: number;
  kind: number;
  label: number;
}

/** A route of this many moves is cut off, and then has no start to cite. */
export const MOST_HOPS = 5000;
const GOLDEN_RATIO = 0x9e3779b1;

/** What a search found: its states, as rows of numbers in the order in which they were settled. */
export class Search {
  /** Set if the step budget ran out, so that some of what can be reached was not. */
  readonly exhausted: State | undefined;
  private readonly count: number;
  /** The last state at each node, made when a node is first asked about. A small search's is a hash table. */
  private index: Int32Array | undefined;

  constructor(
    private readonly rows: Int32Array,
    private readonly paths: Paths,
    private readonly backward: boolean,
    finished: boolean,
    private readonly graphSize: number,
  ) {
    this.count = rows.length / WIDTH - 1;
    this.exhausted = finished ? undefined : this.view(this.count);
  }

  has(node: number): boolean {
    return this.lastAt(node) !== 0;
  }

  /** The ways in which the node is reached, cheapest first. */
  at(node: number): readonly State[] {
    const found: State[] = [];
    for (let state = this.lastAt(node); state; state = this.get(state, SIBLING)) found.push(this.view(state));
    return found.reverse();
  }

  /** All that is reached, nearest first. */
  nodes(): number[] {
    const nodes: number[] = [];
    for (let state = 1; state <= this.count; state++) if (!this.get(state, SIBLING)) nodes.push(this.get(state, NODE));
    return nodes;
  }

  route(end: State): Hop[] {
    const hops: Hop[] = [];
    const returns: number[] = [];
    for (let state = end.id; state && hops.length < MOST_HOPS; ) {
      if (this.get(state, CALLER)) returns.push(state);
      const kind = this.get(state, KIND);
      // A frame remembers its first caller, which need not be the one on this route.
      const matched = kind === (this.backward ? Edge.return : Edge.call) ? returns.pop() : undefined;
      hops.push({ node: this.get(state, NODE), kind, label: this.get(matched ?? state, LABEL) });
      state = matched ? this.get(matched, CALLER) : this.get(state, PREVIOUS);
    }
    if (!this.backward) return hops.reverse();
    return hops.map(({ node }, at) => ({
      node,
      kind: hops[at - 1]?.kind ?? Edge.keep,
      label: hops[at - 1]?.label ?? 0,
    }));
  }

  private get(state: number, column: number): number {
    return this.rows[state * WIDTH + column] ?? 0;
  }

  private view(id: number): State {
    const path = this.paths.all[this.get(id, PATH)] ?? this.paths.whole;
    return { id, node: this.get(id, NODE), path, cost: this.get(id, COST), kind: this.get(id, KIND) };
  }

  private lastAt(node: number): number {
    if (!this.index) {
      const hashed = 2 ** (32 - Math.clz32(2 * this.count + 1));
      this.index = new Int32Array(4 * hashed > this.graphSize ? this.graphSize + 1 : hashed);
      for (let state = 1; state <= this.count; state++)
        this.index[this.slot(this.index, this.get(state, NODE))] = state;
    }
    return this.index[this.slot(this.index, node)] ?? 0;
  }

  private slot(index: Int32Array, node: number): number {
    if (index.length > this.graphSize) return node;
    const mask = index.length - 1;
    let slot = Math.imul(node, GOLDEN_RATIO) >>> Math.clz32(mask);
    while (index[slot] && this.get(index[slot] ?? 0, NODE) !== node) slot = (slot + 1) & mask;
    return slot;
  }
}
