import type { Language } from '../language.ts';
import { Scope } from './scope.ts';
import { statements } from './statements.ts';
import { parseSwift } from './syntax.ts';
import { detachExtensions, linkTargets } from './targets.ts';

export const swift: Language = {
  ecosystem: 'swift',
  lower: async (text) => statements(await parseSwift(text), new Scope()),
  async link(units, files) {
    detachExtensions(units);
    return linkTargets(units, files);
  },
};
