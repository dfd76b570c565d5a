import { DAGGER, oneLine, USER_MARK } from '../../../report/index.ts';

const NAMED: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '`': '\\textasciigrave{}',
  '"': '\\textquotedbl{}',
  // At the start of a row or an item, these would be read as arguments of the command before it.
  '[': '{[}',
  '*': '{*}',
  [DAGGER]: '\\dag{}',
  [USER_MARK]: '\\ddag{}',
};

/** What pdfLaTeX sets in T1 with no further package: Latin-1, most of Latin Extended-A, and usual punctuation. */
const SETTABLE = /(?![ĦħĲĳĸĿŀŉŦŧſ\u00ad])[ -~¡-ſȘ-ț–—‘’“”…]/;

/** pdfLaTeX stops at a letter that it has no font for, so it gets the code point. A paper may define this first. */
export const CHARACTER_MACRO =
  '\\providecommand{\\halochar}[2]{\\ifdefined\\Umathcode#2\\else{[U+#1]}\\allowbreak\\fi}';

/** A longer word may not fit the column of names. */
const LONGEST_WORD = 14;

function character(one: string): string {
  if (NAMED[one]) return NAMED[one];
  if (/[{}$&#%_]/.test(one)) return `\\${one}`;
  if (SETTABLE.test(one)) return one;
  return `\\halochar{${one.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}}{${one}}`;
}

const escaped = (text: string): string => [...text].map(character).join('');

/** A long word may break after a separator and, only where nothing else helps, within a long run of letters. */
function breakable(word: string): string {
  if (word.length <= LONGEST_WORD) return escaped(word);
  const run = (text: string): string =>
    text.length <= LONGEST_WORD ? escaped(text) : (text.match(/.{1,6}/gu) ?? []).map(escaped).join('\\penalty9000{}');
  return word
    .split(/(?<=[/_-])(?![/_\d-])/)
    .map(run)
    .join('\\allowbreak{}');
}

/** Any text as itself. */
export function tex(source: string): string {
  return oneLine(source.normalize())
    .split(' ')
    .map(breakable)
    .join(' ')
    .replace(/([-',])(?=\1)/g, '$1{}');
}

/** What `\cite` and `\label` take as it is. */
export const isKey = (key: string): boolean => /^\w[\w:./+-]*$/.test(key);
