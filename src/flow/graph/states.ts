/** The columns of a state. `previous`, `caller` and `sibling` are other states, and 0 is none. */
export const Column = {
  node: 0,
  path: 1,
  cost: 2,
  frame: 3,
  previous: 4,
  caller: 5,
  kind: 6,
  label: 7,
  sibling: 8,
  /** How many states its node has, up to this one. */
  rank: 9,
} as const;
type Column = (typeof Column)[keyof typeof Column];
const WIDTH = 10;

/** The states of one search, as rows of numbers. A large program has millions, too many to keep as objects. */
export class States {
  private rows = new Int32Array(WIDTH * 64);
  private count = 1;

  add(
    node: number,
    path: number,
    cost: number,
    frame: number,
    previous: number,
    caller: number,
    kind: number,
    label: number,
  ): number {
    const at = this.count * WIDTH;
    if (at + WIDTH > this.rows.length) {
      const larger = new Int32Array(this.rows.length * 2);
      larger.set(this.rows);
      this.rows = larger;
    }
    const { rows } = this;
    rows[at + Column.node] = node;
    rows[at + Column.path] = path;
    rows[at + Column.cost] = cost;
    rows[at + Column.frame] = frame;
    rows[at + Column.previous] = previous;
    rows[at + Column.caller] = caller;
    rows[at + Column.kind] = kind;
    rows[at + Column.label] = label;
    return this.count++;
  }

  get(state: number, column: Column): number {
    return this.rows[state * WIDTH + column] ?? 0;
  }

  set(state: number, column: Column, value: number): void {
    this.rows[state * WIDTH + column] = value;
  }
}

/** Most searches stay small, and would spend their time clearing an array as long as the graph. */
const MOST_SPARSE = 4000;

/** A state for each node, or 0. */
export class NodeTable {
  /** The nodes that have one, in the order in which they got it. */
  readonly order: number[] = [];
  private readonly sparse = new Map<number, number>();
  private dense: Int32Array | undefined;

  constructor(private readonly nodes: number) {}

  get(node: number): number {
    return (this.dense ? this.dense[node] : this.sparse.get(node)) ?? 0;
  }

  set(node: number, state: number): void {
    if (this.get(node) === 0) this.order.push(node);
    if (this.dense) this.dense[node] = state;
    else if (this.sparse.set(node, state).size > MOST_SPARSE) {
      this.dense = new Int32Array(this.nodes + 1);
      for (const [known, its] of this.sparse) this.dense[known] = its;
    }
  }
}
