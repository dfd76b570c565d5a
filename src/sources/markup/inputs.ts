import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decode } from '../../core/index.ts';
import type { Listing } from '../walk.ts';

const INPUT = /\\(?:input|include|subfile)\b\s*(?:\{([^{}]+)\}|([\w./-]+))|\\(?:sub)?import\{([^{}]*)\}\{([^{}]+)\}/g;
const MOST_INPUTS = 1000;

/** The size of a regular file that lies under the root and is reached through no link. */
function sizeWithin(root: string, path: string): number | undefined {
  if (path.startsWith('../')) return undefined;
  try {
    const stats = statSync(join(root, path));
    const isDirect = realpathSync(join(root, path)) === join(realpathSync(root), path);
    return stats.isFile() && isDirect ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

function namesIn(file: string): string[] {
  try {
    const text = decode(readFileSync(file)).replace(/(?<!\\)%.*/g, '');
    return Array.from(text.matchAll(INPUT), (match) => match.slice(1).filter(Boolean).join('/').trim());
  } catch {
    // The reader reports why this file cannot be opened.
    return [];
  }
}

/** A LaTeX file that is itself the target brings the files that it inputs from its own folder and below. */
export function withLatexInputs(root: string, listing: Listing, maxFileSize: number): Listing['files'] {
  if (!listing.single) return listing.files;
  const files = [...listing.files];
  for (const { path, size } of files) {
    if (!/\.tex$/i.test(path) || size > maxFileSize) continue;
    for (const name of namesIn(join(root, path))) {
      for (const folder of ['.', posix.dirname(path)]) {
        const input = posix.join(folder, name.endsWith('.tex') ? name : `${name}.tex`);
        if (files.length >= MOST_INPUTS || files.some((file) => file.path === input)) break;
        const found = sizeWithin(root, input);
        if (found === undefined) continue;
        files.push({ path: input, size: found });
        break;
      }
    }
  }
  return files;
}
