/** Offsets into a text; the end is not included. */
export type Range = readonly [start: number, end: number];

/** The group `secret`, or else the whole match, is a secret if it passes the test. */
interface Shape {
  pattern: RegExp;
  test?: (value: string) => boolean;
}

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

/** These are secrets whatever they look like. */
const CERTAIN = [
  new RegExp(`(?<![A-Za-z0-9])(?:${PROVIDER_KEYS.map((shape) => shape.source).join('|')})`, 'dg'),
  // The body is matched by its alphabet, so a key with no END line goes, and code that only names the header stays.
  /PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|["'+,]|[\w-]{1,20}: [^\n]{0,80}\n){0,200}(?<secret>[A-Za-z0-9+/=]{16}(?:[A-Za-z0-9+/=]|(?:\s|\\[rn]|["',]){1,40}(?:\+ ["'])?(?=[A-Za-z0-9+/=]{16}|[A-Za-z0-9+/=]{1,15}(?:\s|\\[rn]|["',+]){0,40}-----END))*)/dg,
  /:\/\/[^\s/:@"'`]{0,100}:(?<secret>(?![$%{<])[^\s/"'`]{1,200})@/dg,
  /hooks\.slack\.com\/services\/(?<secret>[A-Za-z0-9/]{30,})/dg,
];

const TEMPLATE = /[{}<>()]|^[$%]\w+%?$|:\/\//;
const STAND_IN =
  /^(?:\[.*\]|[x*.…_-]+|[?:@]\w*|(?:my|the|db|test)?[_-]?(?:pass(?:w(?:or)?d)?|pwd?|secret|token|(?:api[_-]?)?key)\d?|str(?:ing)?|required|none|null|true|false)$|^your|[_-]here$|^change[_-]?me|^(?:[a-z]+[_-])+(?:pass(?:word)?|token|key|secret)$/i;

/** Not a template, a variable's name or a word that stands for the real value. */
export function isFilledIn(value: string): boolean {
  return !TEMPLATE.test(value) && !STAND_IN.test(value);
}

/** Words and numbers run for several characters, where random text changes case or kind at every other one. */
function isChoppy(piece: string): boolean {
  const runs = piece.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  if (runs.length > 2 && (piece.length / runs.length < 3 || /^[0-9a-f]+$/i.test(piece))) return true;
  // Random text in one case has longer runs, but digits all over it, and few runs that can be spoken.
  const numbers = runs.filter((run) => /\d/.test(run)).length;
  if (piece.length < 16 || numbers === 0) return false;
  const spoken = runs.filter((run) => /^\d+$|^(?=.{3})(?=.*[aeiouy])(?!.*[^aeiouy]{4}|.*q[^ul])/i.test(run));
  return numbers > 2 || spoken.join('').length < piece.length * 0.7;
}

/** Random, as against words, a number or a template. */
export function looksRandom(value: string): boolean {
  if (TEMPLATE.test(value) || /password/i.test(value) || value.length < 16 || new Set(value).size < 8) return false;
  const odd = value.split(/[^A-Za-z0-9]+/).filter(isChoppy);
  return odd.join('').length >= value.length / 2 && /[a-z]/i.test(value);
}

/** A password is shorter, and often a word with digits or signs. */
function looksLikePassword(value: string): boolean {
  const isMixed = (/password/i.test(value) ? /\d\d/ : /\d|\w[!@#$%^&*]/).test(value) && /[a-z]/i.test(value);
  return (isMixed && value.length >= 8 && !TEMPLATE.test(value)) || looksRandom(value);
}

/** Without quotes, a word with a digit may be a variable or a type. */
const isBarePassword = (value: string): boolean =>
  (looksLikePassword(value) && /\d\d$|[!@#$%^&*]|\d[a-z]+\d/i.test(value)) || looksRandom(value);

const isCredential = (value: string): boolean => isFilledIn(value) && (looksLikePassword(value) || isChoppy(value));

const QUOTE = '["\'`]';
const WORD = String.raw`[^\s"'\`\\]`;
const SUFFIX = String.raw`(?:[_-]?(?:id|value|\d))?`;
// A bare `pass` is also a round of work, as in `first_pass`.
const PASSWORD = String.raw`(?:passw(?:or)?d|pwd|passphrase|pass(?<=(?:\b|(?:db|smtp|mail|admin|user|auth|sql|redis)_?)pass))${SUFFIX}`;
const KEY = `(?:key|token|secret|credentials?|auth|cookie|signature)${SUFFIX}`;
const HEADER = String.raw`\bx-[\w-]{1,40}`;
const SCHEME = String.raw`(?:[a-z][\w-]{1,30} (?:\w{1,20}=)?)?`;
/** `key = `, `"key": `, `key: str = `, `env["KEY"] = `, `getenv("KEY", `, `env.KEY || `, `"key" to `, `setKey(` */
const GETS = String.raw`(?:${QUOTE}[\])]?)?(?:: ?[\w&[\]]{1,20}| string)?\s{0,20}(?::=|=>|[:=(]|(?<=["']),|\|\||\?\?|or|to)\s{0,20}(?:(?:Some|[\w:]{1,30}::from\w{0,9})\(|[bf])?${QUOTE}`;
const ARGUMENT = String.raw`\s{0,40}(?:${QUOTE}[^"'\`\n]{0,200}${QUOTE}|[\w.&]{1,60})(?:[\w.]{0,20}[([][^()[\]\n]{0,60}[)\]])?\s{0,9},\s{0,40}`;

const value = (shortest: number): string => `(?<secret>${WORD}{${shortest},500})(?=${QUOTE})`;
const literal = String.raw`(?:Some\(|b)?${QUOTE}${value(3)}`;
const shape = (test: Shape['test'], source: string): Shape => ({ pattern: new RegExp(source, 'dgi'), test });

const SHAPES: Shape[] = [
  ...CERTAIN.map((pattern) => ({ pattern })),
  shape(looksRandom, `(?:${KEY}|${HEADER})${GETS}${SCHEME}${value(8)}`),
  shape(looksLikePassword, `${PASSWORD}${GETS}${value(8)}`),
  // Unquoted, as in a shell, YAML or a query string.
  shape(
    looksRandom,
    String.raw`(?:${KEY}|${PASSWORD}|${HEADER})(?:=|: )(?<secret>[\w+/-]{16,500}={0,2})(?![\w+/([-]|\.\w)`,
  ),
  shape(isBarePassword, String.raw`${PASSWORD}(?:=|: )(?<secret>[\w!@#$%^&*+-]{8,200})(?= *(?:\n|$| #))`),

  shape(looksRandom, String.raw`(?:Bearer|Basic|Token|Api-?Key) (?!token=)(?<secret>[\w.+/=-]{16,500})`),
  shape(isCredential, `authorization(?:_?header)?${GETS}${SCHEME}${value(8)}`),
  shape(isCredential, String.raw`authorization: [a-z][\w-]{1,30} (?<secret>[\w.+/=:~-]{8,500})`),
  // Swift names the header after its value.
  shape(looksRandom, String.raw`Value\("${SCHEME}${value(8)}",\s{0,40}forHTTPHeaderField`),

  // A user and a password. Only the first two forms can be nothing else.
  shape(
    isFilledIn,
    String.raw`(?:auth ?= ?|(?:basic|digest)_?auth|(?:auth|credentials)\.basic|Password(?:Authentication|Credentials)|UserPassword)\(${ARGUMENT}${literal}`,
  ),
  shape(isFilledIn, `user(?:name)?["']? ?[:=]${ARGUMENT}["']?pass(?:word)?["']? ?[:=] ?${literal}`),
  shape(
    looksLikePassword,
    String.raw`(?:auth["']? ?[:=] ?[([]|(?:auth|login|authenticate|credentials?(?:::new)?)\()${ARGUMENT}${literal}`,
  ),
  shape(isFilledIn, String.raw`(?:Manager\.getConnection|PlainAuth)\(${ARGUMENT}${ARGUMENT}${literal}`),
  shape(
    looksLikePassword,
    String.raw`(?:auth["']? ?[:=] ?${QUOTE}|(?:btoa|Buffer\.from|b64encode)\(b?${QUOTE}| (?:-u|--user) ["']?)[\w.@-]{1,60}:(?!//)(?<secret>${WORD}{8,200})`,
  ),

  // Connection strings: ODBC and JDBC, libpq, and Go's for MySQL.
  shape(
    isFilledIn,
    String.raw`(?:[;?&]|\b(?:host|port|user|dbname|server|database|uid|id)=[^\s,;]{1,100};? )(?:password|pwd)=(?<secret>[^\s;&"'\`\\]{3,200})`,
  ),
  shape(isFilledIn, String.raw`:(?<secret>[^\s:"'\`]{1,200})@(?:tcp|unix)\(`),
];

/** Where a text shows by itself that something is a secret. The ranges may overlap. */
export function shapedIn(text: string): Range[] {
  return SHAPES.flatMap(({ pattern, test }) =>
    [...text.matchAll(pattern)]
      .filter(({ groups }) => test?.(groups?.secret ?? '') ?? true)
      .map((match): Range => match.indices?.groups?.secret ?? [match.index, match.index + match[0].length]),
  );
}
