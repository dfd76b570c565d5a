import { findImports } from '../assemble.ts';
import type { Stmt } from '../ir.ts';
import type { Language, LoweredFile } from '../language.ts';
import { type Grammar, parseTree, UnreadableCode } from '../tree.ts';
import { linkCrates } from './crates.ts';
import { desugar } from './desugar.ts';
import { expression } from './expressions.ts';
import { items } from './items.ts';
import { type Macros, macrosIn } from './macro-rules.ts';
import { rootVariable, Scope } from './scope.ts';
import { statement } from './statements.ts';
import { tokenise } from './tokens.ts';

const grammar: Grammar = {
  wasm: '@repomix/tree-sitter-wasms/out/tree-sitter-rust.wasm',
  chains: (parent, child) =>
    (child.role === 'left' && child.type === 'binary_expression' && parent.type === child.type) ||
    child.type === 'else_clause' ||
    (parent.type === 'else_clause' && child.type === 'if_expression'),
  leaves: new Set(['string_literal', 'raw_string_literal', 'char_literal', 'token_tree', 'lifetime']),
};

async function lower(text: string, shared: Macros = new Map()): Promise<Stmt[]> {
  const tokens = tokenise(text);
  const scope = new Scope({ expression, statement });
  const body = items(await parseTree(desugar(tokens, macrosIn(tokens, new Map(shared))), grammar), scope);
  const roots = [...scope.file.roots].map(
    (root): Stmt => ({ kind: 'import', specifier: root, local: rootVariable(root), line: 1, end: 1 }),
  );
  return [...roots, ...body];
}

/** A macro from another file can declare anything, so the files that call one are lowered again once all are known. */
async function expandSharedMacros(units: LoweredFile[]): Promise<void> {
  const macros: Macros = new Map();
  for (const { file } of units) if (file.text.includes('macro_rules')) macrosIn(tokenise(file.text), macros);
  for (const unit of macros.size > 0 ? units : []) {
    if (!unit.file.text.match(/\b\w+(?=!)/g)?.some((name) => macros.has(name))) continue;
    try {
      unit.body = await lower(unit.file.text, macros);
      unit.imports = findImports(unit.body);
    } catch (error) {
      // The file was readable with those calls left as they are, and stays so.
      if (!(error instanceof UnreadableCode)) throw error;
    }
  }
}

export const rust: Language = {
  ecosystem: 'rust',
  lower: (text) => lower(text),
  async link(units, files) {
    await expandSharedMacros(units);
    return linkCrates(units, files);
  },
};
