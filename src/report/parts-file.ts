import type { Audit } from '../audit/index.ts';
import { placeOf } from './named.ts';
import { distinct } from './text.ts';

/** The model calls, inputs and memories as a parts file, one to a line. */
export function renderParts(audit: Audit): string {
  type Anchor = Audit['models'][number]['anchor'];
  const at = ({ source, path, startLine }: Anchor): string => placeOf(audit, { source, path, line: startLine });
  const struck = (kind: string): object[] =>
    (audit.declared?.struck ?? [])
      .filter(({ part }) => part === kind)
      .map(({ name, at: place }) => ({ at: place && placeOf(audit, place), name, strike: true }));
  const lists = {
    models: [
      ...audit.models.map(({ anchor, name, role, roles, reached }) => ({
        at: at(anchor),
        name,
        roles: roles ?? [role],
        reached,
      })),
      ...struck('model'),
    ],
    inputs: [...audit.inputs.map(({ anchor, name, from }) => ({ at: at(anchor), name, from })), ...struck('input')],
    stores: [
      ...audit.stores
        .filter(({ use }) => use === 'memory')
        .map(({ name, lifetime, writers, readers, reached }) => ({
          name,
          lifetime,
          writes: distinct(writers.map(at)),
          reads: distinct(readers.map(at)),
          reached,
        })),
      ...struck('store'),
    ],
  };
  const written = Object.entries(lists).map(([name, rows]) => {
    const lines = rows.map((row) => `\n    ${JSON.stringify(row)}`).join(',');
    return `  "${name}": [${lines}${lines && '\n  '}]`;
  });
  return `{\n  "schemaVersion": 1,\n${written.join(',\n')}\n}`;
}
