import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { cacheRoot, InputError, replaceFile } from '../../core/index.ts';
import { FORMATS, type Page } from './page.ts';

const snapshotSchema = z.object({
  version: z.literal(1),
  url: z.string(),
  kind: z.enum(['site', 'paper']),
  origin: z.string(),
  pages: z.array(
    z.object({
      path: z.string(),
      url: z.string(),
      format: z.enum(FORMATS),
      sha256: z.string().regex(/^[\da-f]{64}$/),
      size: z.number(),
      fetchedAt: z.string(),
    }),
  ),
  gaps: z.array(z.object({ path: z.string(), reason: z.string(), hides: z.boolean() })),
});

export type Snapshot = z.infer<typeof snapshotSchema>;
type Stored = Snapshot['pages'][number];

const INDEX = 'index.json';

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

export function cacheFolder(url: string, cacheDir?: string): string {
  return join(cacheRoot(cacheDir), 'sites', sha256(url).slice(0, 32));
}

/** Named by content, so that no URL becomes a path on disk and a crawl that fails spoils no earlier one. */
export function fileOf({ sha256, format }: Stored): string {
  return `${sha256}.${format}`;
}

export function storePage(folder: string, path: string, { url, format, body }: Page): Stored {
  const fetchedAt = new Date().toISOString();
  const stored = { path, url: url.href, format, sha256: sha256(body), size: body.length, fetchedAt };
  write(folder, fileOf(stored), body);
  return stored;
}

export function storeSnapshot(folder: string, snapshot: Snapshot): void {
  write(folder, INDEX, JSON.stringify(snapshot, null, 2));
}

export function loadSnapshot(folder: string, location: string): Snapshot {
  const fix = 'Run once without --offline.';
  if (!existsSync(join(folder, INDEX))) throw new InputError(`${location} is not in the cache. ${fix}`);
  try {
    const snapshot = snapshotSchema.parse(JSON.parse(readFileSync(join(folder, INDEX), 'utf8')));
    if (snapshot.pages.every((page) => sha256(readFileSync(join(folder, fileOf(page)))) === page.sha256))
      return snapshot;
  } catch {
    // A missing page or another format has the same cure as a changed page.
  }
  throw new InputError(`The cached copy of ${location} is damaged, or from another version of halo. ${fix}`);
}

function write(folder: string, name: string, content: string | Buffer): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    replaceFile(join(folder, name), [content]);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot write to the cache ${folder} (${code}). Name another folder with --cache-dir.`);
  }
}
