import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decode, type FileRole, type Gap, garbledLine, isBinary, type SourceFile } from '../core/index.ts';
import { looksLikeExport } from './exports.ts';
import { type Format, formatOf, isGenerated, isManifest, scriptLanguage } from './formats.ts';
import { formatSize, type Limits, MAX_DATA_SIZE, MAX_DATA_TOTAL, MAX_NOTEBOOK_SIZE } from './limits.ts';
import { readMarkup } from './markup/index.ts';
import { withLatexInputs } from './markup/inputs.ts';
import { extractNotebook } from './notebook.ts';
import { type Hashes, hashesOf } from './revision.ts';
import { assignRoles } from './roles.ts';
import { secretsBeside } from './secrets.ts';
import { type Listing, unreadable } from './walk.ts';

interface ReadOptions extends Pick<Limits, 'maxFileSize' | 'maxPdfSize' | 'maxPdfPages'> {
  id: string;
  name: string;
}

type Entry = Format & {
  path: string;
  size: number;
  text?: string;
  pageOfLine?: number[];
  /** It is too large for settings, but looks like a workflow. */
  isExport?: boolean;
  /** The part of a file that was read which gave no text. */
  unread?: { reason: string; bytes: number };
};

const GENERATED = 'generated or minified';
const DATA_SET = 'data set or log';
const TOO_MUCH_DATA = `past the first ${formatSize(MAX_DATA_TOTAL)} of data files (narrow the target with --include)`;
const ASSET = 'a figure, data or an interface, going by its path (--include reads it)';
const ASSET_FOLDER = /(^|\/)(fig(ure)?s?|images?|imgs?|plots?|_?templates?|_?themes?|overrides|_static|data)\//i;

/** Reads the listed files. Each ends up either in `files` or in `skipped`. */
export async function readListing(
  root: string,
  listing: Listing,
  options: ReadOptions,
): Promise<{ files: SourceFile[]; skipped: Gap[]; hashes: Hashes }> {
  const { id, name } = options;
  const hashes: Hashes = new Map();
  const entries = withLatexInputs(root, listing, options.maxFileSize).map(
    (file): Entry => ({ path: file.path, size: file.size, ...formatOf(posix.basename(file.path)) }),
  );
  const hasCode = entries.some(({ kind }) => kind === 'code');
  let dataBytes = 0;
  for (const entry of entries) {
    const { path, size } = entry;
    if (!listing.single && !listing.included.includes(path) && isAsset(entry, hasCode)) entry.reason ??= ASSET;
    const isBulk = !listing.single && mayBeDataSet(entry);
    entry.isExport = !entry.reason && size > MAX_DATA_SIZE && looksLikeExport(join(root, path), size);
    if (isBulk && ((size > MAX_DATA_SIZE && !entry.isExport) || dataBytes > MAX_DATA_TOTAL))
      entry.reason ??= entry.isExport ? TOO_MUCH_DATA : DATA_SET;
    if (listing.single && entries.length === 1 && entry.kind === 'prose' && entry.language !== 'pdf' && size === 0)
      entry.reason ??= 'the file is empty';
    entry.reason ??= pastLimit(entry, options);
    if (entry.reason) continue;
    if (isBulk) dataBytes += size;
    try {
      const bytes = readFileSync(join(root, path));
      hashes.set(path, hashesOf(bytes));
      Object.assign(entry, await contentOf(entry, bytes, options));
    } catch (error) {
      entry.reason = unreadable(error);
    }
  }

  const authored = entries.filter(({ reason }) => reason !== GENERATED);
  const roleOf = listing.single ? (): FileRole => 'product' : assignRoles(authored, listing.included, name);
  const hasOwnCode = authored.some((entry) => entry.kind === 'code' && roleOf(entry) === 'product');
  const files: SourceFile[] = [];
  const skipped: Gap[] = listing.skipped.map((gap) => ({ source: id, ...gap }));
  for (const entry of entries) {
    const { path, kind, language, text = '', reason, size, pageOfLine, unread } = entry;
    const role = roleOf(entry);
    if (reason === undefined) {
      if (kind) files.push({ source: id, path, kind, language, role, text, ...(pageOfLine && { pageOfLine }) });
      if (unread) {
        const hides = role === 'product' &&
          kind === 'prose' && { hides: { what: 'prose' as const, bytes: unread.bytes } };
        skipped.push({ source: id, path, reason: unread.reason, ...hides });
      }
      continue;
    }
    // Generated code repeats what its sources say, unless it is all the code there is.
    const mayHideCode = entry.isExport || (kind === 'code' && (reason !== GENERATED || !hasOwnCode));
    const mayHideProse =
      kind === 'prose' &&
      reason !== DATA_SET &&
      reason !== ASSET &&
      (listing.single || !hasCode || listing.included.includes(path) || isDocument(entry));
    // An empty paper or target is a failed download, so it must weigh something.
    const bytes = language === 'pdf' || listing.single ? Math.max(1, size) : size;
    const what = mayHideCode ? 'code' : 'prose';
    const hides = role === 'product' && (mayHideCode || mayHideProse) ? ({ hides: { what, bytes } } as const) : {};
    skipped.push({ source: id, path, reason, ...hides });
  }
  const known = secretsBeside(root, listing);
  for (const file of files) {
    const secrets = known.filter((secret) => file.text.includes(secret));
    if (secrets.length > 0) file.secrets = secrets;
  }
  return { files, skipped: skipped.sort((a, b) => (a.path < b.path ? -1 : 1)), hashes };
}

function mayBeDataSet({ path, kind, language }: Entry): boolean {
  const name = posix.basename(path);
  return (kind === 'data' || language === 'text') && !isManifest(name) && !/^(readme|paper|llms)/i.test(name);
}

function tooLarge(maxFileSize: number): string {
  return `larger than ${formatSize(maxFileSize)} (--max-file-size)`;
}

function pastLimit({ language, size }: Entry, { maxFileSize, maxPdfSize }: ReadOptions): string | undefined {
  if (language === 'pdf')
    return size > maxPdfSize ? `larger than ${formatSize(maxPdfSize)} (--max-pdf-size)` : undefined;
  const allowed = language === 'notebook' ? Math.max(maxFileSize, MAX_NOTEBOOK_SIZE) : maxFileSize;
  return size > allowed ? tooLarge(maxFileSize) : undefined;
}

async function contentOf(entry: Entry, bytes: Buffer, options: ReadOptions): Promise<Partial<Entry>> {
  if (entry.language === 'pdf') return (await import('./pdf/index.ts')).extractPdf(bytes, options.maxPdfPages);
  const text = decode(bytes);
  const content = judge(entry, text, options.maxFileSize);
  const line = content.text && entry.kind !== 'data' ? garbledLine(bytes, text) : undefined;
  if (line) {
    const reason = `not UTF-8 at line ${line}, so some characters were not read`;
    content.unread = { reason, bytes: text.split('\uFFFD').length - 1 };
  }
  if (entry.kind !== 'prose' || !content.text) return content;
  return { ...content, ...(await readMarkup(content.text, entry.language)) };
}

/** What the content adds to what the name said. */
function judge(entry: Entry, text: string, maxFileSize: number): Partial<Entry> {
  if (isBinary(text)) return { reason: 'binary' };
  if (text.startsWith('version https://git-lfs.github.com/spec/')) return { reason: 'Git LFS pointer, not fetched' };
  if (entry.language === 'notebook') {
    const cells = extractNotebook(text);
    if (!cells) return { reason: 'not a valid notebook' };
    return Buffer.byteLength(cells.text) > maxFileSize ? { reason: tooLarge(maxFileSize) } : cells;
  }
  if (entry.kind === 'code') return isGenerated(text, entry.language) ? { reason: GENERATED } : { text };
  const language = entry.kind === 'data' && posix.extname(entry.path) === '' ? scriptLanguage(text) : undefined;
  return language ? { kind: 'code', language, text } : { text };
}

/** Where there is no code, as on a site or in a folder of papers, any page or PDF but a figure is a document. */
function isAsset(entry: Entry, hasCode: boolean): boolean {
  if (entry.language !== 'pdf' && entry.language !== 'html') return false;
  return hasCode ? !isDocument(entry) : entry.language === 'pdf' && ASSET_FOLDER.test(entry.path);
}

/** Most PDFs in a repository are figures or test data, and most HTML is an interface. */
function isDocument({ path, language }: Entry): boolean {
  if (language !== 'pdf' && language !== 'latex' && language !== 'html') return true;
  if (ASSET_FOLDER.test(path)) return false;
  if (/(^|\/)(docs?|documentation|papers?|latex|manuscript)\//i.test(path)) return true;
  const isNamed = /paper|report|manual|readme|thesis|\d{4}\.\d{4,5}/i.test(posix.basename(path));
  return isNamed || (language !== 'html' && !path.includes('/'));
}
