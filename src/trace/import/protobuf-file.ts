import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../core/index.ts';

/** A request starts with this tag, which is also a line feed. */
const RESOURCE_SPANS = 0x0a;
/** Every request with a span has this tag, and JSON in UTF-8 never has this byte. */
const SCOPE_SPANS = 0x12;
/** The Collector's file exporter puts a big-endian length before each request. Below 64 MB, its first byte is under 4. */
const isLength = (first: number): boolean => first < 4;
const OPENING_BYTES = 65_536;

function framed(bytes: Buffer, file: string): Buffer[] {
  const requests: Buffer[] = [];
  for (let rest = bytes; rest.length > 0; ) {
    const end = 4 + (rest.length < 4 ? 0 : rest.readUInt32BE());
    if (end > rest.length) throw new InputError(`${file}: ends within a request. Import it once it is written whole.`);
    requests.push(rest.subarray(4, end));
    rest = rest.subarray(end);
  }
  return requests;
}

async function isProtobuf(file: string): Promise<boolean> {
  const opening = await buffer(createReadStream(file, { end: OPENING_BYTES }));
  const [first] = opening;
  return first !== undefined && (first === RESOURCE_SPANS || isLength(first)) && opening.includes(SCOPE_SPANS);
}

/** The requests in a regular file, if it is OTLP protobuf. */
export async function readProtobuf(file: string, isLarge: boolean): Promise<object[] | undefined> {
  // The reader of text says why a file cannot be opened.
  if (!(await isProtobuf(file).catch(() => false))) return undefined;
  if (isLarge)
    throw new InputError(`${file}: is protobuf past the limit of 64 MB. Export smaller files, or JSON Lines.`);
  const bytes = await readFile(file);
  const { decodeRequest } = await import('./protobuf.ts');
  const requests = bytes[0] === RESOURCE_SPANS ? [bytes] : framed(bytes, file);
  return requests.map((request, index) => decodeRequest(request, `${file}: request ${index + 1}`));
}
