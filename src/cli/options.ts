import { type Command, InvalidArgumentError, Option } from 'commander';
import { CELLS, type CellId, DEFAULT_NESTING } from '../core/index.ts';
import { MARK_SETS } from '../report/index.ts';
import { DEFAULT_LIMITS, DEFAULT_PAGE_TIMEOUT, formatSize, type Scope } from '../sources/index.ts';

/** The options that say what is read, and how. */
export function addSourceOptions(command: Command): Command {
  command
    .option('--include <path>', "read only this folder or file, and the root's prose (repeatable)", collect)
    .option('--catalogue <file>', 'add library descriptions from this file (repeatable)', collect)
    .option('--jobs <count>', 'parse in at most this many threads (default: one a core, up to 8)', parseCount)
    .option('--no-cache', 'neither use nor keep earlier results and model replies');
  return addReadingOptions(command);
}

/** The limits on reading, and the cache. */
export function addReadingOptions(command: Command): Command {
  const { maxFileSize, maxFiles, maxPdfSize, maxPdfPages, maxPages } = DEFAULT_LIMITS;
  return command
    .option('--max-file-size <size>', `skip larger files (default: ${formatSize(maxFileSize)})`, parseSize)
    .option('--max-files <count>', `refuse a target with more files (default: ${maxFiles})`, parseCount)
    .option('--max-pdf-size <size>', `skip larger PDFs (default: ${formatSize(maxPdfSize)})`, parseSize)
    .option('--max-nesting <depth>', `skip files that are nested deeper (default: ${DEFAULT_NESTING})`, parseCount)
    .option('--max-pdf-pages <count>', `skip PDFs with more pages (default: ${maxPdfPages})`, parseCount)
    .option('--max-pages <count>', `fetch no more pages of a site (default: ${maxPages})`, parseCount)
    .option('--page-timeout <seconds>', `give up on a slower page (default: ${DEFAULT_PAGE_TIMEOUT})`, parseCount)
    .option('--offline', 'send no request, and read sites and papers from the cache')
    .option('--cache-dir <folder>', 'keep results, fetched pages and model replies here (default: ~/.cache/halo)');
}

export interface ScopeFlags {
  includeHeading?: string[];
  excludeHeading?: string[];
}

/** The options that leave out part of one system. */
export function addScopeOptions(command: Command): Command {
  return command
    .option('--exclude <path>', 'leave out this folder or file (repeatable)', collect)
    .option('--include-heading <heading>', 'read only the prose under this heading (repeatable)', collect)
    .option('--exclude-heading <heading>', 'leave out the prose under this heading (repeatable)', collect);
}

export function addPartsOption(command: Command): Command {
  return command.option('--parts <file>', 'take your word on model calls, inputs and stores from this file');
}

export function addMarksOption(command: Command): Command {
  const about = "a table's marks: the survey's labels (default), or statuses, which tell wired from claimed";
  return command.addOption(new Option('--marks <marks>', about).choices(MARK_SETS));
}

/** Gives the flags the names that the library has for them. */
export function withScope<Flags extends ScopeFlags>(flags: Flags): Flags & Scope {
  return { ...flags, includeHeadings: flags.includeHeading, excludeHeadings: flags.excludeHeading };
}

export function parseCell(value: string): CellId {
  const letters = (text: string): string => text.toLowerCase().replace(/[-_>→ ]/g, '');
  const cell = CELLS.find((id) => letters(id) === letters(value));
  if (cell) return cell;
  // All that is left of an unquoted `M->A` is `M-`.
  if (/^[SMA]-$/i.test(value)) throw new InvalidArgumentError("The shell took > as a redirection. Quote it: 'M->A'.");
  throw new InvalidArgumentError(`The cells are ${CELLS.join(', ')}.`);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function parseCount(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('Give a whole number of at least 1.');
  return Number(value);
}

function parseSize(value: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?) ?([kmg]?)b?$/.exec(value.toLowerCase()) ?? [];
  const bytes = Math.floor(Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit));
  if (!(bytes >= 1)) throw new InvalidArgumentError('Give a size such as 500KB or 4MB.');
  return bytes;
}
