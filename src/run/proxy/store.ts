import { isUtf8 } from 'node:buffer';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { replaceFile } from '../../core/index.ts';
import { Refusal } from './refusal.ts';
import { seal, unseal } from './seal.ts';

const VERSION = 1;

const entrySchema = z.object({
  schemaVersion: z.literal(VERSION),
  status: z.int().min(200).max(299),
  contentType: z.string().regex(/^[ -~]*$/),
  encoding: z.enum(['utf8', 'base64', 'sealed']),
  body: z.string(),
});

export interface Reply {
  status: number;
  contentType: string;
  body: Buffer;
}

/** A damaged file counts as none, and is replaced. */
export function loadReply(folder: string, id: string, identity: string): Reply | undefined {
  const file = join(folder, `${id}.json`);
  let written: { schemaVersion?: unknown } | null;
  try {
    written = JSON.parse(readFileSync(file, 'utf8').trim());
  } catch {
    return undefined;
  }
  const version = written?.schemaVersion;
  if (typeof version === 'number' && version > VERSION) {
    throw new Refusal('fatal', `${file} is of version ${version}, and this halo reads ${VERSION}. Update halo.`);
  }
  const entry = entrySchema.safeParse(written).data;
  if (!entry) return undefined;
  const { encoding, body: text } = entry;
  const body = encoding === 'sealed' ? unseal(Buffer.from(text, 'base64'), identity) : Buffer.from(text, encoding);
  return body && { ...entry, body };
}

function encoded(body: Buffer, sealWith?: string): Pick<z.infer<typeof entrySchema>, 'encoding' | 'body'> {
  if (sealWith) return { encoding: 'sealed', body: seal(body, sealWith).toString('base64') };
  const encoding = isUtf8(body) ? 'utf8' : 'base64';
  return { encoding, body: body.toString(encoding) };
}

/** `sealWith` is the identity of the request, where the reply must not be readable without it. */
export function saveReply(folder: string, id: string, { status, contentType, body }: Reply, sealWith?: string): void {
  const entry = { schemaVersion: VERSION, status, contentType, ...encoded(body, sealWith) };
  try {
    mkdirSync(folder, { recursive: true });
    replaceFile(join(folder, `${id}.json`), [`${JSON.stringify(entry)}\n`], { mode: 0o600 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal('fatal', `Cannot store a reply in ${folder} (${code}). Make room, or choose another --out.`);
  }
}
