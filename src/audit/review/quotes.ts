const DASHES = /[\p{Pd}−]+/gu;
const PIECES = new RegExp(`${DASHES.source}|\\S`, 'gu');
/** A quote that was copied from an audit has this where the source has a secret. */
const REDACTED = '[redacted]';

/** Undoes what an editor does to typed text: curly quotes, dashes, arrows, ellipses, ligatures and unseen marks. */
export function plain(text: string): string {
  return text
    .replace(/[‘’‚‛‹›ʼ′´]/g, "'")
    .replace(/[“”„‟«»″]/g, '"')
    .normalize('NFKD')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('→', '->')
    .replace(DASHES, '-');
}

/** The form in which quotes are compared. */
export function squeeze(text: string): string {
  return plain(text).replace(/\s+/g, '');
}

/** Each place where the quote stands in the text, with the text's own spelling of it. */
export function findQuote(text: string, quote: string): { startLine: number; endLine: number; quote: string }[] {
  const parts = squeeze(quote).split(REDACTED);
  if (parts.join('') === '') return [];
  const pattern = parts.map((part) => part.replace(/\W/g, '\\$&')).join('.{1,500}?');
  const pieces = text
    .split('\n')
    .flatMap((line, at) => (line.match(PIECES) ?? []).map((own) => ({ own, squeezed: squeeze(own), line: at + 1 })));
  const pieceOf = pieces.flatMap(({ squeezed }, at) => new Array<number>(squeezed.length).fill(at));
  const whole = pieces.map(({ squeezed }) => squeezed).join('');
  return Array.from(whole.matchAll(new RegExp(pattern, 'g')), ({ index, 0: { length } }) => {
    const found = pieces.slice(pieceOf[index], (pieceOf[index + length - 1] ?? 0) + 1);
    return {
      startLine: found[0]?.line ?? 1,
      endLine: found.at(-1)?.line ?? 1,
      quote: found.map(({ own }) => own).join(''),
    };
  });
}
