import { isUtf8 } from 'node:buffer';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Node, openParser, parseTree } from '../../code/index.ts';
import type { SourceFile } from '../../core/index.ts';

const DIALECTS = ['python', 'javascript', 'typescript', 'tsx'] as const;
export type Dialect = (typeof DIALECTS)[number];

/** A file as it is on disk, with its BOM and its own line ends, since a patch must match those. */
export interface Script {
  path: string;
  dialect: Dialect;
  text: string;
  /** Its offsets count from after the BOM. */
  tree: Node;
  bom: number;
}

const wasmOf = (dialect: Dialect): string => `@repomix/tree-sitter-wasms/out/tree-sitter-${dialect}.wasm`;

/** The file, or why it cannot be patched. */
export async function openScript(folder: string, { path, language }: SourceFile): Promise<Script | string> {
  const dialect = DIALECTS.find((one) => one === language);
  if (language === 'notebook') return `${path} is a notebook, whose code is not patched`;
  if (!dialect) return `${path} is ${language}, and only Python, TypeScript and JavaScript files are patched`;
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
