import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, parseDocuments } from '../../core/index.ts';

/** A folder's entries by name, without hidden ones and those that office programs and archivers leave. */
export async function entriesOf(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EACCES' ? 'permission denied. Make the folder readable' : 'no such folder. Check the path';
    throw new InputError(`${folder}: ${cause}.`);
  });
  return names
    .filter((name) => !/^(\.|~\$|__MACOSX$|node_modules$)/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseOne(file: string, text: string): unknown {
  const documents = parseDocuments(file, text);
  if (documents.length === 0) throw new InputError(`${file}: is empty. Write it again, or remove it.`);
  if (documents.length > 1) throw new InputError(`${file}: holds several documents. Keep one a file.`);
  return documents[0];
}
