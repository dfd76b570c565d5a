import { loadAll, YAMLException } from 'js-yaml';
import type { z } from 'zod';
import { InputError } from '../errors.ts';
import { describeIssue } from './issues.ts';
import { readText } from './text.ts';

/** A format of YAML or JSON files that people write or keep. */
export interface DocumentFormat<Value> {
  /** A word for messages, such as `case`. */
  kind: string;
  /** The highest `schemaVersion` that this release reads. */
  version: number;
  schema: z.ZodType<Value>;
}

/** JSON is YAML too, so the YAML parser names the line of a fault in either. */
export function parseDocuments(file: string, text: string): unknown[] {
  try {
    return [JSON.parse(text)].filter((document) => document !== null);
  } catch {
    // It is YAML, or at fault.
  }
  try {
    return loadAll(text).filter((document) => document !== null && document !== undefined);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const place = error.mark ? `${file}:${error.mark.line + 1}` : file;
    const fix = /alias/.test(error.reason) ? 'Put quotes around a name that starts with *.' : 'Mend its syntax.';
    throw new InputError(`${place}: not valid YAML or JSON (${error.reason}). ${fix}`);
  }
}

/** Throws one line that names the file, the field and the fix. */
export function validate<Value>(file: string, document: unknown, format: DocumentFormat<Value>): Value {
  const { schemaVersion } = Object(document) as { schemaVersion?: unknown };
  if (Number(schemaVersion) > format.version) {
    throw new InputError(
      `${file}: is in version ${Number(schemaVersion)} of the ${format.kind} format, and this halo reads up to ` +
        `version ${format.version}. Upgrade halo.`,
    );
  }
  const result = format.schema.safeParse(document, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt field also shows as a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new InputError(`${file}: ${issue ? describeIssue(issue, `the ${format.kind}`) : result.error.message}`);
}

/** Reads a file that holds one document. */
export async function readDocument<Value>(file: string, format: DocumentFormat<Value>): Promise<Value> {
  const documents = parseDocuments(file, await readText(file, format.kind));
  if (documents.length === 0) throw new InputError(`${file}: is empty. Write the ${format.kind} in it.`);
  if (documents.length > 1) throw new InputError(`${file}: holds several documents. Keep one ${format.kind} a file.`);
  return validate(file, documents[0], format);
}
