/** A table of whole numbers that grows. Rows count from 1, so that 0 can stand for none. */
export class Rows {
  cells: Int32Array;
  count = 0;

  constructor(private readonly width: number) {
    this.cells = new Int32Array(width * 256);
  }

  /** Adds a row, which holds whatever was there before the table was last emptied. */
  add(): number {
    this.reserve(++this.count);
    return this.count;
  }

  /** Makes room for the rows up to this one. */
  reserve(row: number): void {
    const needed = (row + 1) * this.width;
    if (needed <= this.cells.length) return;
    const larger = new Int32Array(Math.max(needed, this.cells.length * 2));
    larger.set(this.cells);
    this.cells = larger;
  }

  get(row: number, column: number): number {
    return this.cells[row * this.width + column] ?? 0;
  }

  set(row: number, column: number, value: number): void {
    this.cells[row * this.width + column] = value;
  }
}
