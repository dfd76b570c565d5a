import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { decode, isBinary, receiveBody } from '../../core/index.ts';
import { Refusal } from './refusal.ts';

const KIB = 1024;
export const BODY_LIMITS = { event: 64 * KIB, mcp: 4 * KIB * KIB, otlp: 16 * KIB * KIB };

export const JSON_TYPE = 'application/json';

export function mediaType({ headers }: IncomingMessage): string {
  return (headers['content-type'] ?? '').replace(/;.*/, '').trim().toLowerCase();
}

/** The limit holds both before and after gzip is undone. */
export async function readBytes(request: IncomingMessage, limit: number): Promise<Buffer> {
  const encoding = request.headers['content-encoding']?.toLowerCase() || 'identity';
  if (encoding !== 'identity' && encoding !== 'gzip') {
    throw new Refusal(415, 'That Content-Encoding is not supported. Send the body as it is, or with gzip.');
  }
  const bytes = await receiveBody(request, limit, {
    tooLarge: () => tooLarge(limit),
    cutShort: () => new Refusal(400, 'The body was cut short. Send it again.'),
  });
  return encoding === 'gzip' ? unzip(bytes, limit) : bytes;
}

export async function readJson(request: IncomingMessage, limit: number): Promise<unknown> {
  if (mediaType(request) !== JSON_TYPE)
    throw new Refusal(415, `Send JSON, with the header Content-Type: ${JSON_TYPE}.`);
  const text = decode(await readBytes(request, limit));
  if (isBinary(text)) throw new Refusal(400, 'The body is not text. Send JSON, and name gzip in Content-Encoding.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(400, `The body is not valid JSON (${(error as Error).message}). Send one JSON object.`);
  }
}

async function unzip(bytes: Buffer, limit: number): Promise<Buffer> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: limit });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge(limit);
    throw new Refusal(400, 'The body is not valid gzip. Compress it, or leave out Content-Encoding.');
  }
}

function tooLarge(limit: number): Refusal {
  const size = limit < KIB * KIB ? `${limit / KIB} KiB` : `${limit / KIB / KIB} MiB`;
  return new Refusal(413, `The body is larger than ${size}. Send less in each request.`);
}
