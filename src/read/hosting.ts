import type { Hosting } from '../code/index.ts';
import { hostsOf, type Library } from '../flow/index.ts';

/** Lowering a host's files needs the catalogue and the trained reader, and may import neither. */
export const hostingOf = (catalogue: Library[]): Hosting => ({
  ...hostsOf(catalogue),
  openReader: async () => (await import('../claims/index.ts')).instructionReader,
});
