import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheRoot } from '../cache-folder.ts';
import { digest } from '../digest.ts';
import { replaceFile } from '../replace-file.ts';
import type { ClientOptions } from './types.ts';

/** Raise it when a key or an entry changes its meaning. */
const VERSION = 'v1';

/** A folder of entries. One that cannot be read or written is as good as empty. */
export interface Store<Entry> {
  get(key: string): Entry | undefined;
  set(key: string, entry: Entry): void;
  delete(key: string): void;
}

export function openStore<Entry>(name: string, options: ClientOptions): Store<Entry> {
  const folder = (): string => join(cacheRoot(options.cacheDir), 'model', VERSION, name);
  const file = (key: string): string => join(folder(), `${key}.json`);
  const quietly = <Result>(act: () => Result): Result | undefined => {
    try {
      return options.cache === false ? undefined : act();
    } catch {
      return undefined;
    }
  };
  return {
    get: (key) =>
      quietly(() => {
        const { sum, entry } = JSON.parse(readFileSync(file(key), 'utf8')) as { sum: string; entry: Entry };
        return sum === digest([key, entry]) ? entry : undefined;
      }),
    set: (key, entry) =>
      quietly(() => {
        mkdirSync(folder(), { recursive: true, mode: 0o700 });
        replaceFile(file(key), [JSON.stringify({ sum: digest([key, entry]), entry })], { mode: 0o600 });
      }),
    delete: (key) => quietly(() => rmSync(file(key), { force: true })),
  };
}
