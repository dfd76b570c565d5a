import { z } from 'zod';
import { InputError, parseDocuments, readText, validate } from '../../core/index.ts';
import { type Library, librarySchema } from './schema.ts';

function librariesIn(file: string, document: unknown): Library[] {
  const schema = Array.isArray(document) ? z.array(librarySchema) : librarySchema.transform((library) => [library]);
  return validate<Library[]>(file, document, { kind: 'library', version: 1, schema });
}

/** Reads a YAML or JSON file that holds one library or a list of them. */
export async function readLibraries(file: string): Promise<Library[]> {
  const documents = parseDocuments(file, await readText(file, 'catalogue'));
  const libraries = documents.flatMap((document) => librariesIn(file, document));
  if (libraries.length === 0) {
    throw new InputError(`${file}: holds no library. Give it an id, a name, packages and rules.`);
  }
  return libraries;
}
