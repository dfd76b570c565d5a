import { chmodSync, mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestParts } from '../digest.ts';
import { quietly } from '../quietly.ts';
import { replaceFile } from '../replace-file.ts';
import { BLOCK, prune } from './prune.ts';
import { stamp } from './stamp.ts';

const SUM_LENGTH = 64;

/** Results by key. An entry that cannot be read, or is not as it was written, is as good as absent. */
export class Cache {
  private written = 0;

  private constructor(
    private readonly folder: string,
    private readonly version: string,
  ) {}

  /** Gives nothing where the folder cannot be made, or is another user's, who could read it and plant results. */
  static open(root: string | undefined): Cache | undefined {
    if (root === undefined) return undefined;
    return quietly(() => {
      const folder = join(root, 'results');
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const { uid, mode } = statSync(folder);
      if (process.getuid && uid !== process.getuid()) return undefined;
      if (mode & 0o077) chmodSync(folder, mode & 0o700);
      // Entries hold audited text, and the folder may lie in a checkout.
      quietly(() => writeFileSync(join(folder, '.gitignore'), '*\n', { flag: 'wx', mode: 0o600 }));
      return new Cache(folder, stamp());
    });
  }

  get(key: string): Buffer | undefined {
    const name = digestParts([this.version, key]);
    const path = join(this.folder, name);
    const entry = quietly(() => (statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined));
    const value = entry?.subarray(SUM_LENGTH);
    if (!value || entry?.toString('latin1', 0, SUM_LENGTH) !== digestParts([name, value])) return undefined;
    quietly(() => utimesSync(path, new Date(), new Date()));
    return value;
  }

  set(key: string, value: Uint8Array): void {
    const name = digestParts([this.version, key]);
    quietly(() => {
      replaceFile(join(this.folder, name), [digestParts([name, value]), value], { mode: 0o600 });
      this.written += Math.max(value.length, BLOCK);
    });
  }

  /** Keeps the folder within its bounds. */
  tidy(): void {
    if (this.written > 0) quietly(() => prune(this.folder, this.written));
    this.written = 0;
  }
}
