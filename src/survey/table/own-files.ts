import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, parseJson, writing } from '../../core/index.ts';
import { csvRows, markdownRows } from '../../report/index.ts';
import { outputKind } from '../../sources/index.ts';
import { countRows } from './counts.ts';
import { parseCsv } from './csv.ts';

/** Whether a new result may take this text's place. People edit tables, so their opening alone does not show it. */
export type IsOwn = (text: string) => boolean;

const firstLine = (text: string): string => text.split('\n', 1)[0] ?? '';
const keysOf = (text: string): string => Object.keys(Object(parseJson(text))).join();

const isCounts: IsOwn = (text) => keysOf(text) === Object.keys(countRows([])).join();
export const isVote: IsOwn = (text) => outputKind(text) === 'a vote';

/** The table and its notes, and no prose of the user's around them. */
const isMarkdownTable: IsOwn = (text) =>
  firstLine(text) === firstLine(markdownRows([])) &&
  text.split('\n').every((line) => /^($|[|†‡]|Note \d|Marks: |No code was)/.test(line));

/** People write tables with the same header, so this alone does not show whose it is. */
const hasCsvHeader: IsOwn = (text) => text.startsWith(firstLine(csvRows([])));

function isWrittenCsv(text: string): boolean {
  try {
    const rows = parseCsv('', text).map(({ row }) => row);
    return csvRows(rows, { marks: 'status' }) === text;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Anything that `halo table` writes. */
export const isTable: IsOwn = (text) =>
  isMarkdownTable(text) ||
  isCounts(text) ||
  keysOf(text) === 'schemaVersion,rows' ||
  text.startsWith('% Needs \\usepackage[T1]{fontenc} and \\usepackage{amssymb,booktabs') ||
  isWrittenCsv(text);

/** The tables that a survey and a vote both write. They are the command's own only in a folder that it wrote in. */
export function tablesIn(folder: string, isOwnFolder: boolean): [file: string, isOwn: IsOwn][] {
  const tables = { 'table.md': isMarkdownTable, 'table.csv': hasCsvHeader, 'counts.json': isCounts };
  return Object.entries(tables).map(([name, isOwn]) => [join(folder, name), (text) => isOwnFolder && isOwn(text)]);
}

/** The text that writing here would destroy. Git may have changed its line ends. */
function textAt(file: string): string | undefined {
  return writing(file, () => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new InputError(`Cannot write ${file}: a folder is in the way. Give another --out.`);
    return stats?.isFile() && stats.size > 0 ? readFileSync(file, 'utf8').replaceAll('\r\n', '\n') : undefined;
  });
}

export function holdsOwn(file: string, isOwn: IsOwn): boolean {
  const text = textAt(file);
  return text !== undefined && isOwn(text);
}

/** Throws if any of the files holds something that the command did not write. */
export function refuseForeign(command: string, files: [file: string, isOwn: IsOwn][]): void {
  const [first, ...rest] = files.filter(([file, isOwn]) => holdsOwn(file, (text) => !isOwn(text)));
  if (!first) return;
  const more = rest.length > 0 ? ` (and ${rest.length} more)` : '';
  throw new InputError(
    `Cannot write ${first[0]}${more}: halo ${command} did not make the file that is there. Move it, or give another --out.`,
  );
}
