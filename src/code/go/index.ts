import type { Language } from '../language.ts';
import { type Grammar, parseTree } from '../tree.ts';
import { expression } from './expressions.ts';
import { survey } from './file.ts';
import { linkPackages } from './packages.ts';
import { Scope } from './scope.ts';
import { statement } from './statements.ts';

const grammar: Grammar = {
  wasm: '@repomix/tree-sitter-wasms/out/tree-sitter-go.wasm',
  chains: (parent, child) =>
    child.type === parent.type &&
    (child.role === 'alternative' || (child.role === 'left' && child.type === 'binary_expression')),
  leaves: new Set(['interpreted_string_literal', 'raw_string_literal']),
};

export const go: Language = {
  ecosystem: 'go',
  async lower(text) {
    const root = await parseTree(text, grammar);
    const { facts, imports } = survey(root);
    return [...imports, ...new Scope({ expression, statement }, facts).statements(root.children)];
  },
  link: async (units, files) => linkPackages(units, files),
};
