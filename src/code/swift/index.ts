import type { Language } from '../language.ts';
import { statements } from './bodies.ts';
import { expression } from './expressions.ts';
import { Scope } from './scope.ts';
import { statement } from './statements.ts';
import { parseSwift } from './syntax.ts';
import { detachExtensions, linkTargets } from './targets.ts';

export const swift: Language = {
  ecosystem: 'swift',
  lower: async (text) => statements(await parseSwift(text), new Scope({ expression, statement })),
  async link(units, files) {
    detachExtensions(units);
    return linkTargets(units, files);
  },
};
