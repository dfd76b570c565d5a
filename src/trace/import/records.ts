import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { decode, InputError, parseJson, readText } from '../../core/index.ts';
import { readProtobuf } from './protobuf-file.ts';

/** A file up to this size is read whole. A larger one is streamed, and this bounds its lines. */
const LARGEST = 64 * 1024 * 1024;

/** `record` is undefined where the line is not JSON. */
export interface Line {
  number: number;
  record: unknown;
}

async function* streamed(file: string): AsyncGenerator<string> {
  let parts: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
        yield decode(Buffer.concat([...parts, chunk.subarray(start, end)]));
        [parts, size, start] = [[], 0, end + 1];
      }
      parts.push(chunk.subarray(start));
      size += chunk.length - start;
      if (size > LARGEST) throw new Error('has a line past the limit of 64 MB. Save it as JSON Lines.');
    }
  } catch (error) {
    throw new InputError(`${file}: ${(error as Error).message}`);
  }
  yield decode(Buffer.concat(parts));
}

/** The records of JSON Lines or of one JSON document. An array's items and protobuf's requests are numbered as lines. */
export async function* readRecords(file: string): AsyncGenerator<Line> {
  const stats = await stat(file).catch(() => undefined);
  const isLarge = (stats?.size ?? 0) > LARGEST;
  // A pipe can be read only once.
  const requests = stats?.isFile() ? await readProtobuf(file, isLarge) : undefined;
  const text = isLarge || requests ? undefined : await readText(file, 'trace', { mayBeTorn: true });
  const document = text === undefined ? requests : parseJson(text);
  if (document !== undefined) {
    yield* [document].flat().map((record, index) => ({ number: index + 1, record }));
    return;
  }
  let number = 0;
  for await (const line of text?.split('\n') ?? streamed(file)) {
    number++;
    if (line.trim() === '') continue;
    const record = parseJson(line.trim());
    if (text === undefined && number === 1 && /^\s*[[{]\s*$/.test(line)) {
      throw new InputError(`${file}: is one JSON document past the limit of 64 MB. Save it as JSON Lines.`);
    }
    yield { number, record };
  }
}
