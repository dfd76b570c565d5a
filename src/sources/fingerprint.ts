import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checkIncludes } from './include.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import { withLatexInputs } from './markup/inputs.ts';
import { OWN_OUTPUT } from './own-output.ts';
import { readHead } from './revision.ts';
import { listFile, listFolder, unreadable } from './walk.ts';

/** A hash of all that an audit of this folder or file could read or list, at far less than the cost of reading it. */
export async function fingerprint(path: string, options: Partial<Limits> & { include?: string[] }): Promise<string> {
  const { maxFiles, maxFileSize, maxPdfSize } = { ...DEFAULT_LIMITS, ...options };
  const isFolder = statSync(path).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const head = await readHead(folder, isFolder ? undefined : basename(path));
  const tracked = [...(head?.blobs.keys() ?? [])];
  const include = checkIncludes(options.include ?? []);
  const listing = isFolder ? await listFolder(folder, { location: path, include, maxFiles, tracked }) : listFile(path);
  const skipped = listing.skipped.filter(({ reason }) => reason !== OWN_OUTPUT);
  const hash = createHash('sha256').update(JSON.stringify([tracked.length > 0 && head?.commit, skipped]));
  for (const file of await withLatexInputs(folder, listing, maxFileSize)) {
    hash.update(`${file.path}\0${file.size}\0`);
    if (file.size > Math.max(maxFileSize, maxPdfSize)) continue;
    try {
      for await (const chunk of createReadStream(join(folder, file.path))) hash.update(chunk);
    } catch (error) {
      hash.update(unreadable(error));
    }
  }
  return hash.digest('hex');
}
