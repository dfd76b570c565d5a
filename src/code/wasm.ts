import { createRequire } from 'node:module';
import type { Language, Parser, Tree, TreeCursor } from 'web-tree-sitter';

/** The parser reports after each hundred steps. A token takes about four. */
const MOST_REPORTS = 50_000;
/**
 * It asks for the text in pieces of 5,000 characters, and again each time it looks ahead and comes back. Python's
 * grammar does so to the end of a run of comments from each of its lines.
 */
const MOST_READS = 25_000;

const PUNCTUATION = new Set(['(', ')', '[', ']', '{', '}', ',', ';', ':', '.', '"', "'", '`']);

interface NodeType {
  type: string;
  kind: 'node' | 'token' | 'comment' | 'ignored';
}

export interface Symbols {
  of(id: number): NodeType;
  fields: (string | null)[];
}

/** Gives nothing if the text takes too many steps. The cursor is good only until `read` returns. */
export type Parse = <Result>(
  text: string,
  read: (cursor: TreeCursor, symbols: Symbols) => Result,
) => Result | undefined;

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const parsers = new Map<string, Promise<Parse>>();

export function openParser(wasm: string): Promise<Parse> {
  const loading = parsers.get(wasm) ?? load(wasm);
  parsers.set(wasm, loading);
  return loading;
}

async function load(wasm: string): Promise<Parse> {
  runtime ??= import('web-tree-sitter').then(async (library) => {
    await library.Parser.init();
    return library;
  });
  const library = await runtime;
  const language = await library.Language.load(createRequire(import.meta.url).resolve(wasm));
  const parser = new library.Parser().setLanguage(language);
  const symbols = symbolsOf(language);
  return (text, read) => {
    const tree = withinSteps(parser, text);
    if (!tree) return undefined;
    const cursor = tree.walk();
    try {
      return read(cursor, symbols);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

function withinSteps(parser: Parser, text: string): Tree | null {
  let reports = 0;
  let reads = 0;
  const tree = parser.parse((from) => (++reads > MOST_READS ? '' : text.slice(from)), null, {
    progressCallback: () => ++reports > MOST_REPORTS,
  });
  // The parser would otherwise resume this text when it is given the next.
  if (!tree) parser.reset();
  if (reads <= MOST_READS) return tree;
  tree?.delete();
  return null;
}

function symbolsOf(language: Language): Symbols {
  const kindOf = (type: string, id: number): NodeType['kind'] => {
    if (type !== 'ERROR' && !language.nodeTypeIsNamed(id)) return PUNCTUATION.has(type) ? 'ignored' : 'token';
    if (type.endsWith('comment')) return 'comment';
    return type === 'line_continuation' ? 'ignored' : 'node';
  };
  const types = Array.from(language.types, (type = 'ERROR', id): NodeType => ({ type, kind: kindOf(type, id) }));
  const error: NodeType = { type: 'ERROR', kind: 'node' };
  return { of: (id) => types[id] ?? error, fields: language.fields };
}
