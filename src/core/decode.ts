import { isUtf8 } from 'node:buffer';
import { decodeBuffer, getEncoding, type SnifferOptions } from 'encoding-sniffer';

/** A BOM still comes first, but a `<meta charset>` that the text happens to hold does not. */
const UNDECLARED: SnifferOptions = { userEncoding: 'utf-8' };

/** The text with no BOM and with `\n` as its only line end. Bytes that spell no character become U+FFFD. */
export function decode(bytes: Buffer, declared = UNDECLARED): string {
  return decodeBuffer(bytes, { defaultEncoding: 'utf-8', ...declared }).replace(/\r\n?/g, '\n');
}

/** Text may hold a stray control character, even a zero. About one random byte in ten is one. */
export function isBinary(text: string): boolean {
  const length = Math.min(text.length, 4096);
  let controls = 0;
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code < 9 || (code > 13 && code < 27)) controls++;
  }
  return controls > Math.max(1, length * 0.02);
}

/** The first line that `decode` could not read whole. A file may also hold U+FFFD itself, in UTF-8 or UTF-16. */
export function garbledLine(bytes: Buffer, text: string): number | undefined {
  const at = text.indexOf('\uFFFD');
  if (at < 0 || isUtf8(bytes) || getEncoding(bytes, UNDECLARED) !== 'UTF-8') return undefined;
  return text.slice(0, at).split('\n').length;
}
