/** Offsets into a text; the end is not included. */
export type Range = readonly [start: number, end: number];

/** An engine refuses a pattern that is too large. */
const MOST_A_PATTERN = 200;

/** A shorter start of a secret cannot be told from other text. */
const SHORTEST_PIECE = 6;

const PROVIDER_KEYS = [
  /(?:sk|pk|rk)[-_](?=[\w-]{0,200}\d)(?=[\w-]{0,200}[A-Za-z0-9]{16})[\w-]{20,}/,
  /sk-(?:ant|proj|or)-[\w-]{32,}|sk-[A-Za-z0-9]{32,}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /AIza[\w-]{35}/,
  /gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}/,
  /xox[abeprs]-[A-Za-z0-9-]{16,}|xapp-\d-[A-Za-z0-9-]{16,}/,
  /(?:hf_|gsk_|r8_|npm_|whsec_|xai-|pplx-|tvly-(?:dev-)?)[A-Za-z0-9]{30,}/,
  /(?:lsv2_|pcsk_)\w{30,}|nvapi-[\w-]{30,}/,
  /SG\.[\w-]{20,}\.[\w-]{20,}/,
  /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
  /eyJ[\w-]{8,4000}\.eyJ[\w-]{4,}\.[\w-]*/,
];

/** In each of these the group `secret`, or else the whole match, is a secret whatever it looks like. */
const CERTAIN = [
  new RegExp(`(?<![A-Za-z0-9])(?:${PROVIDER_KEYS.map((shape) => shape.source).join('|')})`, 'dg'),
  // The body is matched by its alphabet, so a key with no END line goes, and code that only names the header stays.
  /PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|["'+,]|[\w-]{1,20}: [^\n]{0,80}\n){0,200}(?<secret>[A-Za-z0-9+/=]{16}(?:[A-Za-z0-9+/=]|(?:\s|\\[rn]|["',]){1,40}(?:\+ ["'])?(?=[A-Za-z0-9+/=]{16}|[A-Za-z0-9+/=]{1,15}(?:\s|\\[rn]|["',+]){0,40}-----END))*)/dg,
  /:\/\/[^\s/:@"'`]{0,100}:(?<secret>(?![$%{<])[^\s/"'`]{1,200})@/dg,
  /hooks\.slack\.com\/services\/(?<secret>[A-Za-z0-9/]{30,})/dg,
];

const NAME = String.raw`(?<name>key|token|secret|passw(?:or)?d|pwd|credentials?)(?:[_-]?(?:id|value|\d))?`;
const VALUE = String.raw`(?<secret>[^\s"'\`\\]{8,500})`;

/** In these the value is a secret only if it looks random. */
const SUSPECT = [
  // `key = "…"`, `"key": "…"`, `key: str = "…"`, `env["KEY"] = "…"`, `getenv("KEY", "…")`, `env.KEY || "…"`
  String.raw`${NAME}(?:["'\`][\])]?)?(?:: ?[\w&[\]]{1,20}| string)?\s{0,20}(?::=|=>|[:=]|(?<=["']),|\|\||\?\?|or)\s{0,20}["'\`]${VALUE}["'\`]`,
  // Unquoted, as in a shell, YAML or a query string.
  String.raw`${NAME}(?:=|: )(?<secret>[\w+/-]{16,500}={0,2})(?![\w+/([-]|\.\w)`,
  String.raw`(?:Bearer|Basic) (?<secret>[\w.+/=-]{16,500})`,
].map((pattern) => new RegExp(pattern, 'dgi'));

/** Words and numbers run for several characters, where random text changes case or kind at every other one. */
function isChoppy(piece: string): boolean {
  const runs = piece.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  return runs.length > 2 && (piece.length / runs.length < 3 || /^[0-9a-f]+$/i.test(piece));
}

/** Random, as against words, a number or a template. A password is shorter, and often a word with digits. */
function looksRandom(value: string, name = ''): boolean {
  if (/[{}<>()]|^[$%]\w+$|:\/\/|password/i.test(value)) return false;
  if (/^p/i.test(name) && /\d/.test(value) && /[a-z]/i.test(value)) return true;
  if (value.length < 16 || new Set(value).size < 8) return false;
  const odd = value.split(/[^A-Za-z0-9]+/).filter(isChoppy);
  return odd.join('').length >= value.length / 2 && /[a-z]/i.test(value);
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

/** Where the secrets in a text stand, in order and without overlaps. */
export function findSecrets(text: string): Range[] {
  const matches = [
    ...CERTAIN.flatMap((pattern) => [...text.matchAll(pattern)]),
    ...SUSPECT.flatMap((pattern) => [...text.matchAll(pattern)]).filter(({ groups }) =>
      looksRandom(groups?.secret ?? '', groups?.name),
    ),
  ];
  return merge(
    matches.map((match): Range => match.indices?.groups?.secret ?? [match.index, match.index + match[0].length]),
  );
}

/** Makes a search for the places where any of the values stands, whatever is beside it. */
export function repeatsOf(values: string[], flags = 'g'): (text: string) => Range[] {
  const escaped = [...new Set(values)]
    .sort((a, b) => b.length - a.length)
    .map((value) => value.replace(/[^\w]/g, '\\$&'));
  const patterns = Array.from(
    { length: Math.ceil(escaped.length / MOST_A_PATTERN) },
    (_, at) => new RegExp(escaped.slice(at * MOST_A_PATTERN, (at + 1) * MOST_A_PATTERN).join('|'), flags),
  );
  return (text) =>
    patterns.flatMap((pattern) =>
      Array.from(text.matchAll(pattern), (match): Range => [match.index, match.index + match[0].length]),
    );
}

/** A password such as `postgres` is also a word, and hiding each use of it would garble the sources. */
export function isDistinctive(value: string): boolean {
  return /^(?=.*\d)(?=.*[a-z])\S{8,500}$/i.test(value);
}

/** The secrets of one file. A value that one line shows to be a secret is one wherever the file repeats it. */
export interface FileSecrets {
  ranges: Range[];
  /** For words that were taken from the file, such as a name in a note. */
  redact(words: string): string;
}

function repeatable(text: string, shown: Range[]): string[] {
  const values = shown.map(([start, end]) => text.slice(start, end));
  return values.filter((value) => isDistinctive(value) || /^\S{16,500}$/.test(value));
}

export function secretsOfFile(text: string): FileSecrets {
  const shown = findSecrets(text);
  const repeats = repeatsOf(repeatable(text, shown));
  return {
    ranges: merge([...shown, ...repeats(text)]),
    redact: (words) => redactSlice(words, [0, words.length], merge([...findSecrets(words), ...repeats(words)])),
  };
}

/** Where an ellipsis follows the start of one of the values. */
function cutShort(words: string, values: string[]): Range[] {
  return [...words.matchAll(/…/g)].flatMap(({ index: end }) =>
    values.flatMap((value): Range[] => {
      const start = words.lastIndexOf(value.slice(0, SHORTEST_PIECE), end - SHORTEST_PIECE);
      return start >= 0 && start < end && value.startsWith(words.slice(start, end)) ? [[start, end]] : [];
    }),
  );
}

/** Redacts words that were made from these texts, and may have been cut short or put in another letter case. */
export function redactorOf(texts: string[]): (words: string) => string {
  const values = [...new Set(texts.flatMap((text) => repeatable(text, findSecrets(text))))];
  const repeats = repeatsOf(values, 'gi');
  return (words) =>
    redactSlice(
      words,
      [0, words.length],
      merge([...findSecrets(words), ...repeats(words), ...cutShort(words, values)]),
    );
}

/** A slice of the text with its secrets replaced, those that it holds only in part included. */
export function redactSlice(text: string, [from, to]: Range, secrets: Range[]): string {
  let result = '';
  let at = from;
  for (const [start, end] of secrets) {
    if (end <= from || start >= to) continue;
    result += `${text.slice(at, Math.max(at, start))}[redacted]`;
    at = Math.min(end, to);
  }
  return result + text.slice(at, to);
}

export function redact(text: string): string {
  return redactSlice(text, [0, text.length], findSecrets(text));
}
