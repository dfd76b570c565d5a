import type { Lines } from '../../ir.ts';
import { type Container, isContainer } from './data.ts';

/** A parsed file that knows where each of its values stands. */
export class Document {
  root: unknown;
  /** Whether the root has been read to its end. */
  isWhole = false;
  private readonly places = new Map<Container, { keys: Map<string, number>; start: number; end: number }>();
  private readonly open: { container: Container; key?: string | undefined }[] = [];
  private readonly breaks: number[] = [];

  /** With `fixed`, the text is a string within a file, and all of it stands on those lines. */
  constructor(
    text: string,
    private readonly fixed?: Lines,
  ) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.breaks.push(at);
  }

  get wantsKey(): boolean {
    const top = this.open.at(-1);
    return !!top && !Array.isArray(top.container) && top.key === undefined;
  }

  key(key: string, offset: number): void {
    const top = this.open.at(-1);
    if (!top) return;
    top.key = key;
    this.places.get(top.container)?.keys.set(key, offset);
  }

  value(value: unknown): void {
    const top = this.open.at(-1);
    if (!top) this.root ??= value;
    else if (Array.isArray(top.container)) top.container.push(value);
    else top.container[top.key ?? ''] = value;
    if (top) top.key = undefined;
  }

  begin(isList: boolean, start: number): Container {
    const container: Container = isList ? [] : Object.create(null);
    this.value(container);
    this.places.set(container, { keys: new Map(), start, end: start });
    this.open.push({ container });
    return container;
  }

  close(end: number): void {
    const top = this.open.pop();
    const place = top && this.places.get(top.container);
    if (place) place.end = Math.max(place.start, end);
    this.isWhole ||= this.open.length === 0;
  }

  /** From a key of a record, or else from its start, to its end. */
  linesOf(container: unknown, key = ''): Lines {
    const place = isContainer(container) ? this.places.get(container) : undefined;
    if (this.fixed || !place) return this.fixed ?? { line: 1, end: 1 };
    const start = place.keys.get(key) ?? place.start;
    return { line: this.lineAt(start), end: this.lineAt(Math.max(start, place.end)) };
  }

  private lineAt(offset: number): number {
    let [low, high] = [0, this.breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }
}
