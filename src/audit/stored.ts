import { readDocument } from '../documents/index.ts';
import { type Audit, auditSchema } from './schema.ts';

/** Opens an audit that `halo read --format json` wrote. */
export function loadAudit(file: string): Promise<Audit> {
  return readDocument(file, { kind: 'audit', version: 1, schema: auditSchema });
}
