import type { Language } from '../language.ts';
import { linkUnits } from './imports.ts';
import { lowerJava } from './java/declarations.ts';
import { lowerKotlin } from './kotlin/declarations.ts';

export const jvm: Language = {
  ecosystem: 'jvm',
  lower: (text, language) => (language === 'kotlin' ? lowerKotlin(text) : lowerJava(text)),
  link: async (units, files) => linkUnits(units, files),
};
