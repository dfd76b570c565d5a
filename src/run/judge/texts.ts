import type { ArmRecord, Design, Input } from '../types.ts';
import type { Output } from './types.ts';

export function outputOf({ outputs }: ArmRecord, compare: Design['compare']): Output {
  return compare === 'all' ? outputs : (outputs.at(-1)?.at(-1) ?? '');
}

export function textOf(output: Output): string {
  return typeof output === 'string' ? output : output.flat().join('\n\n');
}

export function situationOf({ situation, sessions }: Input): string {
  const turns = sessions.flatMap((said, at) => said.map((text) => `User, session ${at + 1}: ${text}`));
  return [...(situation ? [situation] : []), ...turns].join('\n');
}
