/** Cuts a stream of server-sent events at the blank lines, so that each piece can be read by itself. */
export async function* wholeEvents(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = '';
  for await (const chunk of chunks) {
    const pieces = (rest + decoder.decode(chunk, { stream: true })).split(/(?<=\n\r?\n|\r\r)/);
    rest = /(\n\r?\n|\r\r)$/.test(pieces.at(-1) ?? '') ? '' : (pieces.pop() ?? '');
    yield* pieces;
  }
  rest += decoder.decode();
  if (rest) yield rest;
}

/** The data of an event: parsed where it is JSON, and else as text. */
export function dataOf(event: string): unknown {
  const lines = event.split(/\r\n?|\n/).filter((line) => line.startsWith('data:'));
  return parsed(lines.map((line) => line.slice('data:'.length).trim()).join('\n'));
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The value at a path, in data of any shape. */
export function dig(data: unknown, ...path: string[]): unknown {
  return path.reduce((value, name) => (value as Record<string, unknown> | null | undefined)?.[name], data);
}

const WRITTEN = /^(text|content|delta|thinking|reasoning(_content)?|refusal|arguments|partial_json)$/;

/** What the model wrote in a reply or an event, in any of the protocols. */
export function writtenIn(data: unknown, name = ''): string {
  if (typeof data === 'string') return WRITTEN.test(name) ? data : '';
  if (typeof data !== 'object' || data === null) return '';
  return Object.entries(data).reduce((text, [key, value]) => text + writtenIn(value, key), '');
}

export function isEventStream(contentType: string | undefined): boolean {
  return /^text\/event-stream/i.test(contentType ?? '');
}
