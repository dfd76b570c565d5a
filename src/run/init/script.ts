import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Node, openParser, parseTree } from '../../code/index.ts';
import type { SourceFile } from '../../core/index.ts';

/** In these, an empty value must be of the declared type. */
const TYPED = ['go', 'rust', 'java', 'kotlin', 'swift'] as const;
const DIALECTS = ['python', 'javascript', 'typescript', 'tsx', ...TYPED] as const;
export type Dialect = (typeof DIALECTS)[number];
export type Typed = (typeof TYPED)[number];

export const isTyped = (dialect: Dialect): dialect is Typed => TYPED.some((one) => one === dialect);

/** A file as it is on disk, with its BOM and its own line ends, since a patch must match those. */
export interface Script {
  path: string;
  dialect: Dialect;
  text: string;
  /** Its offsets count from after the BOM. */
  tree: Node;
  bom: number;
}

const wasmOf = (dialect: Dialect): string =>
  dialect === 'kotlin'
    ? '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm'
    : `@repomix/tree-sitter-wasms/out/tree-sitter-${dialect}.wasm`;

/** The file, or why it cannot be patched. */
export async function openScript(folder: string, { path, language }: SourceFile): Promise<Script | string> {
  const dialect = DIALECTS.find((one) => one === language);
  if (language === 'notebook') return `${path} is a notebook, whose code is not patched`;
  if (!dialect)
    return `${path} is not patched, as it is ${language ?? 'no code'}; remove the text at the model, with \`prompt: {from, to}\``;
  if (!lstatSync(join(folder, path)).isFile()) return `${path} is a link`;
  const bytes = readFileSync(join(folder, path));
  const text = bytes.toString();
  if (!isUtf8(bytes) || text.includes('\0')) return `${path} is not UTF-8`;
  if (/\r(?!\n)/.test(text)) return `${path} has lines that end in a lone carriage return`;
  const bom = text.startsWith('\uFEFF') ? 1 : 0;
  const tree = await parseTree(text.slice(bom), { wasm: wasmOf(dialect), chains: () => true, leaves: new Set() });
  return { path, dialect, text, tree, bom };
}

/** Counts what the parser could not place, and the tokens that it had to make up. */
export async function syntaxErrors(text: string, dialect: Dialect): Promise<number> {
  const parse = await openParser(wasmOf(dialect));
  const count = parse(text.replace(/^\uFEFF/, ''), (cursor, symbols) => {
    let errors = 0;
    for (;;) {
      if (symbols.of(cursor.nodeTypeId).type === 'ERROR' || cursor.startIndex === cursor.endIndex) errors++;
      if (cursor.gotoFirstChild()) continue;
      while (!cursor.gotoNextSibling()) if (!cursor.gotoParent()) return errors;
    }
  });
  return count ?? Number.POSITIVE_INFINITY;
}
