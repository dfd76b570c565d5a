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
} as const;
type Column = (typeof Column)[keyof typeof Column];
const WIDTH = 9;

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
