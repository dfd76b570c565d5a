import type { Chunk } from './markdown-chunks.ts';

const MOST_CHARACTERS = 100_000;
const MOST_COLUMNS = 200;

const LONG = 'a table or line of more than 100,000 characters is not read';
const WIDE = `a table of more than ${MOST_COLUMNS} columns is not read`;

const DATA_URL = /\bdata:[\w/+.-]{1,50};base64,[\w+/=]+/g;
const WIDE_TABLE = new RegExp(String.raw`^[ \t>|]*:?-+:?(?:[ \t]*\|[ \t]*:?-+:?){${MOST_COLUMNS}}`, 'm');

function whyTooLarge(markup: string): string | undefined {
  if (markup.length > MOST_CHARACTERS && markup.replace(DATA_URL, '').length > MOST_CHARACTERS) return LONG;
  return markup.length > 2 * MOST_COLUMNS && WIDE_TABLE.test(markup) ? WIDE : undefined;
}

/** The chunks that are a dump of data, which takes far longer to parse and judge than prose, each with the reason. */
export function oversized(source: string, chunks: Chunk[]): Map<Chunk, string> {
  // The later rows of a table count with its first chunk.
  const blocks: Chunk[][] = [];
  for (const chunk of chunks) {
    if (chunk.tableHead) blocks.at(-1)?.push(chunk);
    else blocks.push([chunk]);
  }
  return new Map(
    blocks.flatMap((block) => {
      const reason = whyTooLarge(source.slice(block[0]?.start, block.at(-1)?.end));
      return reason ? block.map((chunk) => [chunk, reason] as const) : [];
    }),
  );
}
