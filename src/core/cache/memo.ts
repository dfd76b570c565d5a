import { deserialize, serialize } from 'node:v8';
import { digestParts } from '../digest.ts';
import type { SourceFile } from '../source.ts';
import type { Cache } from './store.ts';

interface Worked<Value> {
  value: Value;
  /** The positions of the files whose text the work used. Without them, the value is not kept. */
  read?: Iterable<number>;
}

interface Entry<Value> {
  value: Value;
  read: number[];
  texts: string;
}

/** Remembers work on a list of files, for as long as the list and the texts that the work used stay the same. */
export class Memo {
  private readonly hashes = new Map<SourceFile, string>();
  private listing: string | undefined;

  constructor(
    private readonly cache: Cache | undefined,
    private readonly files: SourceFile[],
  ) {}

  hashOf(file: SourceFile): string {
    const hash = this.hashes.get(file) ?? digestParts([file.text]);
    this.hashes.set(file, hash);
    return hash;
  }

  /** `inputs` is all that the work depends on, but for the files. */
  async recall<Value>(inputs: unknown[], work: () => Promise<Worked<Value>>): Promise<Value> {
    if (!this.cache) return (await work()).value;
    this.listing ??= digestParts(this.files.map(({ text: _, ...rest }) => JSON.stringify(rest)));
    const key = digestParts([this.listing, JSON.stringify(inputs, spelt)]);
    const stored = this.cache.get(key);
    const entry = stored && (deserialize(stored) as Entry<Value>);
    if (entry && entry.texts === this.textsAt(entry.read)) return entry.value;
    const worked = await work();
    if (worked.read) {
      const read = [...worked.read];
      this.cache.set(key, serialize({ value: worked.value, read, texts: this.textsAt(read) } satisfies Entry<Value>));
    }
    return worked.value;
  }

  private textsAt(positions: number[]): string {
    const files = positions.flatMap((at) => this.files[at] ?? []);
    return digestParts(files.map((file) => this.hashOf(file)));
  }
}

/** JSON would write each of these as `{}`. */
function spelt(_key: string, value: unknown): unknown {
  if (value instanceof Set || value instanceof Map) return [...value];
  return value instanceof RegExp ? String(value) : value;
}
