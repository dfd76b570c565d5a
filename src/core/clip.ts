/** At most this many characters from `start` on. It splits no surrogate pair, since the API refuses half of one. */
export function clip(text: string, most: number, start = 0): string {
  const kept = text.slice(start, start + most).replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, '');
  return `${start > 0 ? '…' : ''}${kept}${start + most < text.length ? '…' : ''}`;
}
