import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { FileRole, Gap, SourceFile } from '../core/source.ts';
import { decode } from './decode.ts';
import { type Format, formatOf, isGenerated, isManifest, scriptLanguage } from './formats.ts';
import { formatSize, MAX_DATA_SIZE, MAX_DATA_TOTAL, MAX_NOTEBOOK_SIZE } from './limits.ts';
import { extract } from './markup/index.ts';
import { extractNotebook } from './notebook.ts';
import { type Hashes, hashesOf } from './revision.ts';
import { assignRoles } from './roles.ts';
import { type Listing, unreadable } from './walk.ts';

interface ReadOptions {
  id: string;
  name: string;
  maxFileSize: number;
}

type Entry = Format & { path: string; size: number; text?: string };

const GENERATED = 'generated or minified';
const DATA_SET = 'data set or log';

/** Reads the listed files. Each ends up either in `files` or in `skipped`. */
export async function readListing(
  root: string,
  listing: Listing,
  { id, name, maxFileSize }: ReadOptions,
): Promise<{ files: SourceFile[]; skipped: Gap[]; hashes: Hashes }> {
  const hashes: Hashes = new Map();
  const entries: Entry[] = [];
  let dataBytes = 0;
  for (const { path, size } of listing.files) {
    const entry: Entry = { path, size, ...formatOf(posix.basename(path)) };
    entries.push(entry);
    const isBulk = !listing.single && mayBeDataSet(entry);
    if (isBulk && (size > MAX_DATA_SIZE || dataBytes > MAX_DATA_TOTAL)) entry.reason ??= DATA_SET;
    const allowed = entry.language === 'notebook' ? Math.max(maxFileSize, MAX_NOTEBOOK_SIZE) : maxFileSize;
    if (size > allowed) entry.reason ??= tooLarge(maxFileSize);
    if (entry.reason) continue;
    if (isBulk) dataBytes += size;
    try {
      const bytes = readFileSync(join(root, path));
      hashes.set(path, hashesOf(bytes));
      Object.assign(entry, judge(entry, await decode(bytes), maxFileSize));
      if (entry.kind === 'prose' && entry.text) entry.text = await extract(entry.text, entry.language);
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
    const { path, kind, language, text = '', reason, size } = entry;
    const role = roleOf(entry);
    if (reason === undefined) {
      if (kind) files.push({ source: id, path, kind, language, role, text });
      continue;
    }
    // Generated code repeats what its sources say, unless it is all the code there is.
    const mayHideCode = kind === 'code' && (reason !== GENERATED || !hasOwnCode);
    const mayHideProse = kind === 'prose' && reason !== DATA_SET && (listing.single || isDocument(entry));
    const hides = role === 'product' && (mayHideCode || mayHideProse) ? { hides: { what: kind, bytes: size } } : {};
    skipped.push({ source: id, path, reason, ...hides });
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

/** What the content adds to what the name said. */
function judge(entry: Entry, text: string | undefined, maxFileSize: number): Partial<Entry> {
  if (text === undefined) return { reason: 'binary' };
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

/** Most PDFs in a repository are figures or test data, and most HTML is an interface. */
function isDocument({ path, language }: Entry): boolean {
  if (language !== 'pdf' && language !== 'latex' && language !== 'html') return true;
  if (/(^|\/)(fig(ure)?s?|images?|imgs?|plots?|_?templates?|_?themes?|overrides|_static|data)\//i.test(path))
    return false;
  if (/(^|\/)(docs?|documentation|papers?|latex|manuscript)\//i.test(path)) return true;
  const isNamed = /paper|report|manual|readme|thesis|\d{4}\.\d{4,5}/i.test(posix.basename(path));
  return isNamed || (language !== 'html' && !path.includes('/'));
}
