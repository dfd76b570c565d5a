import type { Language } from '../language.ts';
import { linkUnits } from './imports.ts';
import { lowerJava } from './java/declarations.ts';
import { expression as javaExpression } from './java/expressions.ts';
import { statement as javaStatement } from './java/statements.ts';
import { lowerKotlin } from './kotlin/declarations.ts';
import { expression as kotlinExpression } from './kotlin/expressions.ts';
import { statement as kotlinStatement } from './kotlin/statements.ts';
import { Scope } from './scope.ts';

export const jvm: Language = {
  ecosystem: 'jvm',
  lower: (text, language) =>
    language === 'kotlin'
      ? lowerKotlin(text, new Scope({ expression: kotlinExpression, statement: kotlinStatement }))
      : lowerJava(text, new Scope({ expression: javaExpression, statement: javaStatement })),
  link: async (units, files) => linkUnits(units, files),
};
