import { statSync } from 'node:fs';

/** The result, or nothing where the attempt throws. */
export function quietly<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** Nothing, for a text that is not JSON. */
export const parseJson = (text = ''): unknown => quietly(() => JSON.parse(text));

export const isFile = (path: string): boolean => quietly(() => statSync(path).isFile()) ?? false;
export const isFolder = (path: string): boolean => quietly(() => statSync(path).isDirectory()) ?? false;
