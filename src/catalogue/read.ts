import { readFile } from 'node:fs/promises';
import { loadAll, YAMLException } from 'js-yaml';
import { z } from 'zod';
import { InputError } from '../core/errors.ts';
import { describeIssue } from './issues.ts';
import { type Library, librarySchema } from './schema.ts';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'no such catalogue file. Check the path.',
  EISDIR: 'is a folder. Name each catalogue file in it.',
  EACCES: 'permission denied. Make the file readable.',
};

async function readText(file: string): Promise<string> {
  try {
    return await readFile(file, 'utf8');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${file}: ${UNREADABLE[code] ?? message}`);
  }
}

/** JSON is YAML too, so one parser serves both, and gives a line for each fault. */
function parseDocuments(file: string, text: string): unknown[] {
  try {
    return loadAll(text).filter((document) => document !== null && document !== undefined);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const place = error.mark ? `${file}:${error.mark.line + 1}` : file;
    const fix = /alias/.test(error.reason) ? 'Put quotes around a name that starts with *.' : 'Mend its syntax.';
    throw new InputError(`${place}: not valid YAML or JSON (${error.reason}). ${fix}`);
  }
}

function validate(file: string, document: unknown): Library[] {
  const schema = Array.isArray(document) ? z.array(librarySchema) : librarySchema.transform((library) => [library]);
  const result = schema.safeParse(document, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field also shows as a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new InputError(`${file}: ${issue ? describeIssue(issue) : result.error.message}`);
}

/** Reads a YAML or JSON file that holds one library or a list of them. */
export async function readLibraries(file: string): Promise<Library[]> {
  const libraries = parseDocuments(file, await readText(file)).flatMap((document) => validate(file, document));
  if (libraries.length === 0) {
    throw new InputError(`${file}: holds no library. Give it an id, a name, packages and rules.`);
  }
  return libraries;
}
