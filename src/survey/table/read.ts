import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { auditSchema } from '../../audit/index.ts';
import { InputError, isFolder, readText, validate } from '../../core/index.ts';
import { COLUMNS, type Row, rowOf } from '../../report/index.ts';
import { type Placed, parseCsv } from './csv.ts';
import { entriesOf, isRecord, parseOne } from './files.ts';
import { sortRows } from './order.ts';
import { surveyedIds } from './receipts.ts';
import { type Ballot, ballotOf, reviewFiles } from './reviews.ts';
import { tableSchema } from './table-schema.ts';
import { voteOn } from './votes.ts';

interface Content {
  file: string;
  rows: Placed[];
  ballot?: Ballot;
}

type OnLeftOut = (file: string) => void;

/** Files that lie beside audits and hold no row. A shell pattern such as `*.json` names them too. */
const BESIDE = /^counts\.json$|\.review\.(json|ya?ml)$/i;
/** What a survey and a vote call the table that they make of the files beside it. */
const MERGED = /^table\.(csv|json)$/i;

const keyOf = ({ row }: Placed): string => row.variant.normalize().toLowerCase();
const realOf = (path: string): Promise<string> => realpath(path).catch(() => resolve(path));

/** Nothing, for JSON of some other kind. */
async function readContent(file: string): Promise<Content | undefined> {
  if (/\.(xlsx?|ods|numbers)$/i.test(file)) throw new InputError(`${file}: is a workbook. Save the sheet as CSV.`);
  const text = await readText(file, 'audit or table');
  if (!/\.json$/i.test(file) && !/^\s*\{/.test(text)) return { file, rows: parseCsv(file, text) };
  const document = parseOne(file, text);
  if (!isRecord(document)) return undefined;
  const placed = (rows: Row[]): Content => ({ file, rows: rows.map((row) => ({ row, place: file })) });
  if ('rows' in document)
    return placed(validate(file, document, { kind: 'table', version: 1, schema: tableSchema }).rows);
  if ('channels' in document && !('works' in document)) return { file, rows: [], ballot: ballotOf(file, document) };
  if (!('cells' in document || 'system' in document)) return undefined;
  return placed([rowOf(validate(file, document, { kind: 'audit', version: 1, schema: auditSchema }))]);
}

/** Adds what the audit knows and a CSV has no place for. A cell that was edited by hand has no such grounds. */
function withGrounds(row: Row, audited: Row | undefined): Row {
  const same = COLUMNS.filter((id) => {
    const status = audited?.statuses?.[id];
    return row.labels[id] === audited?.labels[id] && (row.statuses?.[id] ?? status) === status;
  });
  if (!audited || same.length === 0) return row;
  const kept = <T>(cells: Record<string, T> = {}): Record<string, T> =>
    Object.fromEntries(Object.entries(cells).filter(([id]) => same.some((each) => each === id)));
  const { noCode, level, sources } = audited;
  return {
    ...row,
    ...(noCode && { noCode }),
    statuses: { ...kept(audited.statuses), ...row.statuses },
    ...(same.length === COLUMNS.length && { level }),
    sources,
    evidence: kept(audited.evidence),
  };
}

/** The table's row stands without its audit, so one that is gone or damaged is no error. */
async function auditedRow(file: string): Promise<Row | undefined> {
  try {
    return (await readContent(file))?.rows[0]?.row;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * A survey's own table says which of its variants count: it has the failed ones, and none whose case is gone. Each row
 * stands for the variant's audit.
 */
async function readSurveyed(folder: string, onLeftOut?: OnLeftOut): Promise<{ contents: Content[]; files: string[] }> {
  const table = join(folder, 'table.csv');
  const ids = surveyedIds(folder);
  if (ids.length === 0 || !existsSync(table)) return { contents: [], files: [] };
  const rows = (await readContent(table))?.rows ?? [];
  const audits: Content[] = [];
  for (const id of ids) {
    const file = join(folder, `${id}.json`);
    const audited = await auditedRow(file);
    const own = rows.filter(({ row }) => row.variant === id);
    audits.push({ file, rows: own.map(({ row, place }) => ({ row: withGrounds(row, audited), place })) });
  }
  for (const { file, rows } of audits) if (rows.length === 0 && existsSync(file)) onLeftOut?.(file);
  return { contents: audits.filter(({ rows }) => rows.length > 0), files: audits.map(({ file }) => file) };
}

async function readFolder(folder: string, output: string | undefined, onLeftOut?: OnLeftOut): Promise<Content[]> {
  const read = async (files: string[]): Promise<Content[]> => {
    const contents: Content[] = [];
    for (const file of files) {
      if (BESIDE.test(basename(file)) || isFolder(file) || (await realOf(file)) === output) continue;
      const content = await readContent(file);
      if (content) contents.push(content);
    }
    return contents;
  };
  const files = (await entriesOf(folder)).filter((file) => /\.(json|csv|tsv)$/i.test(file));
  const surveyed = await readSurveyed(folder, onLeftOut);
  const own = [...surveyed.contents, ...(await read(files.filter((file) => !surveyed.files.includes(file))))];
  const contents = own.length > 0 ? own : await read(await reviewFiles(folder));
  if (contents.length > 0) return contents;
  throw new InputError(`${folder}: holds no audit, review or CSV table. Write an audit with halo read --format json.`);
}

/** Leaves out a merged table that repeats rows of the files beside it: they are the originals. */
function withoutMerged(contents: Content[]): Content[] {
  const place = (file: string, placed: Placed): string => `${dirname(resolve(file))}\0${keyOf(placed)}`;
  const merged = ({ file }: Content): boolean => MERGED.test(basename(file));
  const originals = new Set(
    contents.filter((each) => !merged(each)).flatMap(({ file, rows }) => rows.map((row) => place(file, row))),
  );
  return contents.filter((each) => !merged(each) || !each.rows.some((row) => originals.has(place(each.file, row))));
}

function votedRows(ballots: Ballot[]): Placed[] {
  return voteOn(ballots).rows.map((row) => ({
    row,
    place: ballots.find(({ review }) => review.id === row.variant)?.file ?? row.variant,
  }));
}

/**
 * The rows of audits, tables, votes and reviews, or of folders of them, in the survey's order.
 * `output` is a file that the caller will write, and is not taken from a folder. `onLeftOut` hears of each audit in a
 * survey's folder that has no row in its table.
 */
export async function readRows(paths: string[], output?: string, onLeftOut?: OnLeftOut): Promise<Row[]> {
  const skipped = output ? await realOf(output) : undefined;
  const files = new Map<string, Content>();
  for (const path of paths) {
    const contents = isFolder(path) ? await readFolder(path, skipped, onLeftOut) : [await readContent(path)];
    for (const content of contents) {
      if (content) files.set(await realOf(content.file), content);
      else if (paths.length === 1 || !BESIDE.test(basename(path))) {
        throw new InputError(`${path}: is not an audit, a review or a table. Write one with halo read --format json.`);
      }
    }
  }
  const contents = withoutMerged([...files.values()]);
  const all = [...contents.flatMap(({ rows }) => rows), ...votedRows(contents.flatMap(({ ballot }) => ballot ?? []))];
  const places = new Map<string, string>();
  for (const placed of all) {
    const earlier = places.get(keyOf(placed));
    if (earlier) {
      throw new InputError(
        `The variant id "${placed.row.variant}" is in both ${earlier} and ${placed.place}. Leave one out, or change its id.`,
      );
    }
    places.set(keyOf(placed), placed.place);
  }
  return sortRows(all.map(({ row }) => row));
}
