import { CsvError, type Info, parse } from 'csv-parse/sync';
import { slug } from '../../audit/index.ts';
import { InputError } from '../../core/index.ts';
import {
  ALL_FAILED,
  byColumn,
  COLUMNS,
  type Column,
  DAGGER,
  FORMULA,
  heading,
  LONE,
  NO_CODE,
  type Row,
  shorten,
  USER_MARK,
} from '../../report/index.ts';
import { cellNamed, cellSaid, DOMAINS, KINDS, labelsFor, letters, usualCase } from './spelling.ts';

/** A row, and where it was read, for messages. */
export interface Placed {
  row: Row;
  place: string;
}

const TITLE_LINES = 50;
const OTHER_COLUMNS = ['variant', 'system', 'domain', 'kind', 'model', 'user', 'note', 'cite'];
const ALIASES = new Map([
  ['id', 'variant'],
  ['variantid', 'variant'],
  ['name', 'system'],
  ['notes', 'note'],
]);

const quoted = (text: string): string => JSON.stringify(shorten(text, 40));

/** The column that each field of a header names. An alias counts only where the column's own name is missing. */
function columnsOf(fields: string[]): (string | undefined)[] {
  const names = fields.map(letters);
  return names.map((name) => {
    const alias = ALIASES.get(name);
    if (alias) return names.includes(alias) ? undefined : alias;
    return OTHER_COLUMNS.includes(name) ? name : cellNamed(name);
  });
}

function isHeader(fields: string[]): boolean {
  const columns = columnsOf(fields);
  return ['variant', 'system'].some((name) => columns.includes(name)) && COLUMNS.some((id) => columns.includes(id));
}

/** The records from the header on. Whichever separator splits the header into known columns is the file's. */
function recordsOf(file: string, text: string): { record: string[]; line: number }[] {
  const lines = text.split('\n');
  for (const [at, line] of lines.slice(0, TITLE_LINES).entries()) {
    const delimiter = [',', ';', '\t', '|'].find((each) => isHeader(line.split(each)));
    if (!delimiter) continue;
    try {
      const options = {
        delimiter,
        info: true,
        relax_column_count: true,
        relax_quotes: true,
        ltrim: delimiter !== '\t',
      };
      const body = lines.slice(at).map((each) => each.replace(/ +$/, ''));
      const records = parse(body.join('\n'), options) as unknown as { record: string[]; info: Info }[];
      return records.map(({ record, info }) => ({ record: record.map((f) => f.trim()), line: at + info.lines }));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw new InputError(`${file}: not valid CSV (${error.message.split(':')[0]}). Check its double quotes.`);
    }
  }
  throw new InputError(
    `${file}: has no header in its first ${TITLE_LINES} lines. Start the table with ` +
      `variant,system,domain,kind,${COLUMNS.map(heading).join(',')}`,
  );
}

function readHeader(place: string, fields: string[]): (string | undefined)[] {
  const columns = columnsOf(fields);
  const twice = columns.find((name, at) => name && columns.indexOf(name) < at);
  if (twice) throw new InputError(`${place}: the column ${twice} is there twice. Remove one.`);
  const unknown = fields.find((field, at) => field && !columns[at]);
  const missing = COLUMNS.find((id) => !columns.includes(id));
  if (unknown && missing) {
    throw new InputError(
      `${place}: the column ${quoted(unknown)} is unknown, and ${heading(missing)} is missing. ` +
        'Mend the spelling, or add the missing column.',
    );
  }
  return columns;
}

function cellsNamed(place: string, column: string, list: string): Column[] {
  const names = /^(no cell)?$/i.test(list.trim()) ? [] : list.split(',');
  return names.map((name) => {
    const id = cellNamed(name);
    if (id && id !== 'S->A') return id;
    throw new InputError(
      `${place}: ${column}: ${quoted(name.trim())} is not a cell. List cells as in "M->S, Rec.", or rename the column.`,
    );
  });
}

/** Daggers are in the `model` and `user` columns, or after the labels of a table that was copied from a page. */
function readDaggers(place: string, field: (name: string) => string): Pick<Row, 'model' | 'user'> {
  const marked = (mark: string, listed: Column[]): Column[] =>
    COLUMNS.filter((id) => listed.includes(id) || field(id).includes(mark));
  const model = field('model') === ALL_FAILED ? '' : field('model');
  const colon = model.lastIndexOf(':');
  const who = model.slice(0, Math.max(colon, 0));
  const cells = marked(DAGGER, cellsNamed(place, 'model', model.slice(colon + 1)));
  const lone = who.endsWith(LONE.trim());
  const names = (lone ? who.slice(0, -LONE.length) : who).split(', ').filter(Boolean);
  const user = marked(USER_MARK, cellsNamed(place, 'user', field('user')));
  return {
    ...((field('model') || cells.length > 0) && { model: { names, lone, cells } }),
    ...(user.length > 0 && { user }),
  };
}

function readRow(place: string, columns: (string | undefined)[], fields: string[]): Row {
  const needed = Math.max(...COLUMNS.map((id) => columns.indexOf(id))) + 1;
  if (fields.length < needed || fields.slice(columns.length).some(Boolean)) {
    throw new InputError(
      `${place}: has ${fields.length} fields, and the header has ${columns.length}. ` +
        'Give each column a field, and put double quotes around one that holds the separator.',
    );
  }
  const field = (name: string): string => {
    const value = fields[columns.indexOf(name)] ?? '';
    return value.startsWith("'") && FORMULA.test(value) ? value.slice(1) : value;
  };
  const system = field('system') || field('variant');
  if (!system) throw new InputError(`${place}: names no system. Fill in the variant or the system.`);
  const cells = byColumn((id) => {
    const word = field(id).replaceAll(DAGGER, '').replaceAll(USER_MARK, '').trim();
    const said = cellSaid(id, word);
    if (said) return said;
    throw new InputError(
      `${place}: ${heading(id)}: ${quoted(word)} is no label. Use ${labelsFor(id).join(', ')} or ?.`,
    );
  });
  const statuses = COLUMNS.flatMap((id) => (cells[id].status ? [[id, cells[id].status]] : []));
  const note = field('note').replace(NO_CODE, '').trim();
  return {
    variant: field('variant') || slug(system),
    system,
    domain: usualCase(field('domain'), DOMAINS),
    kind: usualCase(field('kind'), KINDS),
    labels: byColumn((id) => cells[id].label),
    ...readDaggers(place, field),
    ...(note && { note }),
    ...(field('cite') && { cite: field('cite') }),
    ...(field('note').includes(NO_CODE) && { noCode: true }),
    ...(statuses.length > 0 && { statuses: Object.fromEntries(statuses) }),
  };
}

/** The rows of a table, as halo writes it or as a spreadsheet saves it. */
export function parseCsv(file: string, text: string): Placed[] {
  const rows: Placed[] = [];
  let columns: (string | undefined)[] = [];
  for (const { record, line } of recordsOf(file, text)) {
    const place = `${file}:${line}`;
    // Tables that were joined end to end repeat their header. No row has so many fields that name cells.
    const again = isHeader(record) && record.filter(cellNamed).length >= COLUMNS.length;
    if (columns.length === 0 || again) columns = readHeader(place, record);
    else if (record.some(Boolean)) rows.push({ row: readRow(place, columns, record), place });
  }
  return rows;
}
