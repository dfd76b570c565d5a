import type { RuntimeFacts } from '../flow/runtime/types.ts';
import type { Gate } from './gate.ts';
import type { Audit } from './schema.ts';

export function citeRuntime(_facts: RuntimeFacts, _gate: Gate): Audit['runtime'] {
  return undefined;
}
