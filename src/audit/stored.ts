import { InputError, parseDocuments, readText, validate } from '../core/index.ts';
import { type Audit, auditSchema } from './schema.ts';

const FIX = 'Write an audit with `halo read --format json`.';

/** Opens an audit that `halo read --format json` wrote. Fields that a later release added are kept, in their order. */
export async function loadAudit(file: string): Promise<Audit> {
  const document = parseJson(file, await readText(file, 'audit'), FIX);
  if (!Object.hasOwn(Object(document), 'schemaVersion')) {
    throw new InputError(`${file}: is not an audit, since it has no schemaVersion. ${FIX}`);
  }
  validate(file, document, { kind: 'audit', version: 1, schema: auditSchema });
  return document as Audit;
}

/** YAML is refused, since its aliases can make a value that holds itself. */
export function parseJson(file: string, text: string, fix: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // This throws with the line of the fault.
    if (/^\s*\{/.test(text)) parseDocuments(file, text);
    throw new InputError(`${file}: is ${text.trim() ? 'not JSON' : 'empty'}. ${fix}`);
  }
}
