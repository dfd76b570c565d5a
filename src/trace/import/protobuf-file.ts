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

async function protobufIn(file: string): Promise<Buffer | undefined> {
  const [first] = await buffer(createReadStream(file, { end: 0 }));
  if (first === undefined || (first !== RESOURCE_SPANS && !isLength(first))) return undefined;
  const bytes = await readFile(file);
  return bytes.includes(SCOPE_SPANS) ? bytes : undefined;
}

/** The requests in a regular file, if it is OTLP protobuf. */
export async function readProtobuf(file: string): Promise<object[] | undefined> {
  // The reader of text says why a file cannot be opened.
  const bytes = await protobufIn(file).catch(() => undefined);
  if (!bytes) return undefined;
  const { decodeRequest } = await import('./protobuf.ts');
  const requests = bytes[0] === RESOURCE_SPANS ? [bytes] : framed(bytes, file);
  return requests.map((request, index) => decodeRequest(request, `${file}: request ${index + 1}`));
}
