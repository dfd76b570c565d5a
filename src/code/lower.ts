import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { digestParts, type SourceFile, tooDeep } from '../core/index.ts';
import { type Facts, factsOf, noteFacts } from './facts.ts';
import type { Program, Stmt } from './ir.ts';
import type { Language } from './language.ts';
import { LANGUAGES } from './languages.ts';
import { withoutMagics } from './magics.ts';
import { UnreadableCode } from './tree.ts';

export type Code = Pick<SourceFile, 'language' | 'text'>;

/** A file's IR, packed to pass between threads and into the cache, or the reason why it has none. */
export type Lowered = Uint8Array | string;

/** Whatever `--max-file-size` allows: the syntax tree of a longer text may not fit in WebAssembly's memory. */
const MOST_CHARACTERS = 16_000_000;
const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } };

const dialectOf = (language: string): string => (language === 'notebook' ? 'python' : language);

export function languageOf({ language }: Pick<Code, 'language'>): Language | undefined {
  return LANGUAGES.get(dialectOf(language));
}

/** Depends on nothing but the text, its language and the limit on nesting. */
export async function lowerFile({ language, text }: Code): Promise<Lowered> {
  const lowering = languageOf({ language });
  if (!lowering) return `${language} is not traced`;
  if (text.length > MOST_CHARACTERS) return `more than ${MOST_CHARACTERS / 1e6} million characters of code`;
  if (/^<{7} /m.test(text) && /^>{7} /m.test(text)) return 'it holds the markers of an unfinished merge';
  try {
    return pack(await lowering.lower(language === 'notebook' ? withoutMagics(text) : text, dialectOf(language)));
  } catch (error) {
    if (error instanceof UnreadableCode) return error.message;
    if (error instanceof RangeError && error.message.includes('call stack')) return tooDeep();
    throw error;
  }
}

function pack(body: Stmt[]): Uint8Array {
  const json = JSON.stringify([body, factsOf(body)]);
  // A copy, since a message would carry all of the larger buffer that zlib gives a view of.
  return new Uint8Array(brotliCompressSync(json, FASTEST));
}

const packedForms = new WeakMap<Stmt[], Uint8Array>();

export function unpack(packed: Uint8Array): Stmt[] {
  const [body, facts] = JSON.parse(brotliDecompressSync(packed).toString()) as [Stmt[], Facts];
  noteFacts(body, facts);
  packedForms.set(body, packed);
  return body;
}

/** A hash of all that the tracer is given of the code. A body that linking has replaced is hashed whole. */
export function fingerprint({ modules, entries }: Program): string {
  const parts = modules.flatMap(({ body, imports, children = [], ...rest }) => [
    packedForms.get(body) ?? JSON.stringify(body),
    JSON.stringify([rest, [...imports], [...children]]),
  ]);
  return digestParts([JSON.stringify(entries), ...parts]);
}
