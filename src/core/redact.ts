import { isFilledIn, type Range, shapedIn } from './secret-shapes.ts';

export type { Range };

/** An engine refuses a pattern that is too large. */
const MOST_A_PATTERN = 200;
const LONGEST_VALUE = 500;

/** A shorter value, such as `1` or `true`, or a shorter start of one, cannot be told from other text. */
const SHORTEST = 6;

interface Text {
  text: string;
  /** Values in it that are known from elsewhere to be secrets. */
  secrets?: string[];
}

interface Knowledge {
  /** These are hidden also as JSON, a URL or base64 would spell them. */
  values?: string[];
  /** What one of these shows to be a secret is hidden everywhere, also cut short or in another letter case. */
  texts?: Text[];
  /** `false` leaves alone what only looks like a secret. */
  shapes?: boolean;
}

export interface Redactor {
  /** Where the secrets stand, in order and without overlaps. */
  find(text: string): Range[];
  redact(text: string): string;
}

function merge(ranges: Range[]): Range[] {
  const merged: [number, number][] = [];
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** A password such as `postgres` is also a word, and hiding each use of it would garble the sources. */
function isDistinctive(value: string): boolean {
  const isOdd = /^(?=.*[\d!@#$%^&*])(?=.*[a-z])\S{8,}$|^\S{16,}$/i.test(value);
  return isOdd && value.length <= LONGEST_VALUE && isFilledIn(value);
}

/** Several stages open a redactor on the same files. */
const learned = new WeakMap<Text, string[]>();

function secretsOf(source: Text): string[] {
  const { text, secrets = [] } = source;
  const values =
    learned.get(source) ?? [...secrets, ...shapedIn(text).map((range) => text.slice(...range))].filter(isDistinctive);
  learned.set(source, values);
  return values;
}

const escaped = (value: string): string => value.replace(/\W/g, '\\$&');

/** Each character as it is, as JSON escapes it, or as a URL does. */
function spelled(value: string): string {
  return value.replace(/[ -~]/g, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    const anyCase = hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
    return `(?:${/["\\/]/.test(character) ? '\\\\?' : ''}\\x${hex}|(?:\\\\u00|%)${anyCase})`;
  });
}

function patternsOfKnown(values: string[]): RegExp[] {
  return [...new Set(values.flatMap((value) => [value, ...value.split('\n').map((line) => line.trim())]))]
    .filter((value) => value.length >= SHORTEST)
    .map((value) => {
      const forms = [
        JSON.stringify(value).slice(1, -1),
        encodeURIComponent(value),
        Buffer.from(value).toString('base64'),
      ];
      const own = value.length > LONGEST_VALUE ? escaped(value) : spelled(value);
      return new RegExp([...forms.map(escaped), own].join('|'), 'g');
    });
}

function patternsOfLearned(values: string[]): RegExp[] {
  const sources = values.toSorted((a, b) => b.length - a.length).map(escaped);
  return Array.from(
    { length: Math.ceil(sources.length / MOST_A_PATTERN) },
    (_, at) => new RegExp(sources.slice(at * MOST_A_PATTERN, (at + 1) * MOST_A_PATTERN).join('|'), 'gi'),
  );
}

/** Where an ellipsis follows the start of one of the values. */
function cutShort(text: string, values: string[]): Range[] {
  return [...text.matchAll(/…/g)].flatMap(({ index: end }) => {
    const before =
      text
        .slice(Math.max(0, end - LONGEST_VALUE), end)
        .split(/\s/)
        .at(-1) ?? '';
    return values.flatMap((value): Range[] => {
      const at = before.lastIndexOf(value.slice(0, SHORTEST));
      return at >= 0 && value.startsWith(before.slice(at)) ? [[end - before.length + at, end]] : [];
    });
  });
}

export function openRedactor({ values = [], texts = [], shapes = true }: Knowledge): Redactor {
  const repeated = [...new Set(texts.flatMap(secretsOf))];
  const patterns = [...patternsOfKnown(values), ...patternsOfLearned(repeated)];
  const find = (text: string): Range[] =>
    merge([
      ...(shapes ? shapedIn(text) : []),
      ...patterns.flatMap((pattern) =>
        Array.from(text.matchAll(pattern), (match): Range => [match.index, match.index + match[0].length]),
      ),
      ...(repeated.length > 0 ? cutShort(text, repeated) : []),
    ]);
  return { find, redact: (text) => redactSlice(text, [0, text.length], find(text)) };
}

/** A slice of the text with its secrets replaced, those that it holds only in part included. */
export function redactSlice(text: string, [from, to]: Range, secrets: Range[], { keepLines = false } = {}): string {
  let result = '';
  let at = from;
  for (const [start, end] of secrets) {
    if (end <= from || start >= to) continue;
    result += `${text.slice(at, Math.max(at, start))}[redacted]`;
    at = Math.min(end, to);
    if (keepLines) result += text.slice(Math.max(from, start), at).replace(/[^\n]/g, '');
  }
  return result + text.slice(at, to);
}

/** For a text that stands alone. */
export const { find: findSecrets, redact } = openRedactor({});
