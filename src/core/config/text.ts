import { readFile, stat } from 'node:fs/promises';
import { decode, garbledLine, isBinary } from '../decode.ts';
import { InputError } from '../errors.ts';

const LARGEST = 64 * 1024 * 1024;

/**
 * The text of a file that the user names. `kind` is what it should be, such as `case`. A log `mayBeTorn` within a
 * character, which must not cost its other lines.
 */
export async function readText(file: string, kind: string, { mayBeTorn = false } = {}): Promise<string> {
  const causes: Record<string, string> = {
    ENOENT: `no such ${kind} file. Check the path.`,
    ENOTDIR: `no such ${kind} file. Check the path.`,
    EISDIR: `is a folder. Name each ${kind} file in it.`,
    EACCES: 'permission denied. Make the file readable.',
  };
  let bytes: Buffer | undefined;
  try {
    if ((await stat(file)).size <= LARGEST) bytes = await readFile(file);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${file}: ${causes[code] ?? message}`);
  }
  if (!bytes) throw new InputError(`${file}: is larger than 64 MB, the limit for ${kind} files.`);
  const text = decode(bytes);
  if (isBinary(text)) throw new InputError(`${file}: is not text. Check that it is the ${kind} file, saved as UTF-8.`);
  const line = mayBeTorn ? undefined : garbledLine(bytes, text);
  if (line) throw new InputError(`${file}:${line}: is not UTF-8. Save the file as UTF-8.`);
  return text;
}
