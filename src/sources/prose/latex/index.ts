import { posix } from 'node:path';
import { type SourceFile, tooDeep } from '../../../core/index.ts';
import type { Block } from '../types.ts';
import { openTex } from './cursor.ts';
import { type Paper, readStretch } from './read.ts';
import { Writer } from './writer.ts';

const MOST_EXPANDED = 2_000_000;
const DOCUMENT = /^[^%\n]*\\document(?:class|style)\b(?!.*\{(?:standalone|subfiles)\})/m;
/** Inputs that hold no prose: packages, drawings, the bibliography, and names that a macro makes. */
const NO_PROSE = /\.(?:sty|cls|bbl|tikz|pgf|pdf_tex|cfg|def)$|[\\#]|^glyphtounicode|^$|commands|macros|preamble/;

export interface LatexReading {
  blocks: Map<SourceFile, Block[]>;
  problems: { file: SourceFile; reason: string }[];
}

function readDocument(root: SourceFile, byPath: Map<string, SourceFile>, reading: LatexReading): void {
  const open: SourceFile[] = [];
  const seen = new Set<SourceFile>();
  const paper: Paper = {
    macros: new Map(),
    headings: [],
    part: /^[^%\n]*\\begin\s*\{document\}/m.test(root.text) ? 'preamble' : 'body',
    level: 0,
    budget: MOST_EXPANDED,
    input(name, from) {
      const holder = open.at(-1) ?? root;
      const file = [root.path, holder.path, '.']
        .map((path) => posix.join(posix.dirname(path), name))
        .map((path) => byPath.get(`${path}.tex`) ?? byPath.get(path))
        .find(Boolean);
      if (!file && paper.part === 'body' && !NO_PROSE.test(name)) {
        reading.problems.push({
          file: holder,
          reason: `\\input{${name.slice(0, 100)}} names a file that was not read`,
        });
      }
      if (!file || seen.has(file)) return;
      from.endBlock();
      read(file, from.leads);
      for (const { title, depth } of paper.headings) from.inherit(title, depth);
    },
  };
  function read(file: SourceFile, leads: string[]): void {
    const out = new Writer(leads);
    seen.add(file);
    open.push(file);
    reading.blocks.set(file, out.blocks);
    for (const { title, depth } of paper.headings) out.inherit(title, depth);
    readStretch({ tex: openTex(file.text), at: 0, end: file.text.length }, { paper, out });
    out.endTable();
    out.endBlock();
    open.pop();
  }
  try {
    read(root, []);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    reading.problems.push({ file: open.at(-1) ?? root, reason: tooDeep() });
  }
}

/**
 * Reads each document of one source through its `\input`s, which share its macros and sections. A file beside a
 * document that does not reach it is a draft or an appendix, and gives no blocks.
 */
export function readLatex(files: SourceFile[]): LatexReading {
  const reading: LatexReading = { blocks: new Map(), problems: [] };
  const byPath = new Map(files.map((file) => [file.path, file]));
  const roots = files.filter((file) => DOCUMENT.test(file.text));
  for (const root of roots) readDocument(root, byPath, reading);
  const folders = roots.map(({ path }) => path.replace(/[^/]*$/, ''));
  for (const file of files) {
    const isFragment = !reading.blocks.has(file) && !folders.some((folder) => file.path.startsWith(folder));
    if (isFragment) readDocument(file, byPath, reading);
  }
  return reading;
}
