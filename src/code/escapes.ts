const CONTROLS: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', v: '\v', '\n': '' };
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|u\{([\da-fA-F]+)\}|([0-7]{1,3})|(.))/gs;

/** Decodes C-style escapes. An unknown one keeps its backslash in Python and loses it in JavaScript. */
export function decodeEscapes(raw: string, unknown: 'keep' | 'drop'): string {
  if (!raw.includes('\\')) return raw;
  return raw.replace(ESCAPE, (whole, ...groups: (string | undefined)[]) => {
    const [byte, short, long, braced, octal, other] = groups;
    if (other !== undefined) return CONTROLS[other] ?? (unknown === 'drop' || `\\'"`.includes(other) ? other : whole);
    const point = octal ? Number.parseInt(octal, 8) : Number.parseInt(byte ?? short ?? long ?? braced ?? '', 16);
    return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
  });
}
