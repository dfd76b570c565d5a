import { readdir } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { readDocument } from '../../core/index.ts';
import { MAPPING_VERSION, type Mapping, mappingSchema } from './schema.ts';

const FOLDER = new URL('../../../mappings/', import.meta.url);
let bundled: Promise<Mapping[]> | undefined;

function read(file: string): Promise<Mapping> {
  return readDocument(file, { kind: 'mapping', version: MAPPING_VERSION, schema: mappingSchema });
}

async function readBundled(): Promise<Mapping[]> {
  const names = (await readdir(FOLDER)).filter((name) => /\.ya?ml$/.test(name)).sort();
  return Promise.all(names.map((name) => read(fileURLToPath(new URL(name, FOLDER)))));
}

/** The user's mappings come first, and one with the name of a bundled mapping replaces it. */
export async function loadMappings(files: string[] = []): Promise<Mapping[]> {
  const own = await Promise.all(files.map(read));
  bundled ??= readBundled();
  return [...own, ...(await bundled).filter(({ name }) => !own.some((mapping) => mapping.name === name))];
}
