import type { SourceFile } from '../../../core/index.ts';

/** A line as the model gets it, with what stands around it. Instructions are as often in a fence or a table as in prose. */
export interface Line {
  number: number;
  text: string;
  heading: string;
  /** What introduces it: the item that it is nested in, or the line above its list, table or fence. */
  lead: string;
  before: string;
  after: string;
  fenced: boolean;
}

/** A file or folder that a line names. `path` has `*` for each part that the model fills in. */
export interface Mention {
  line: Line;
  start: number;
  end: number;
  path: string;
}

const LONGEST = 600;
const FENCE = /^\s*(```|~~~)/;
const ITEM = /^\s*([-*+|│├└]|\d+[.)])/;
const FILLED =
  /\$\{[^}\s]*\}|\$\([^)]*\)|\$\w+|\{+[^{}]{1,40}\}+|<[^<>]{1,40}>|\[[^[\]]{1,40}\](?!\()|YYYY[-_\w]*|\*+/g;
const PART = String.raw`(?:[\p{L}\p{N}_.~-]|\$\{[^}\s]*\}|\$\w|\{+[^{}/]{1,30}\}+|<[\w -]{1,30}>|\[[\w -]{1,30}\](?!\()|(?<=/)\*+|\*(?=\.))`;
const KEPT = 'mdc?|txt|org|jsonl?|ya?ml|toml|csv|log|db|sqlite|py|sh|[cm]?[jt]s';
const PATH = new RegExp(
  String.raw`(?<![\p{L}\p{N}_./~$-])(?:(?:${PART}+/)*(?:${PART}+\.(?:${KEPT})\b|\.\w+rules\b)|(?:${PART}+/)+(?!${PART}))|\b[Tt]his (?:file|skill|document)\b`,
  'gu',
);
/** Chinese sets no space between a word and the name that follows it. */
const GLUED = /^\p{Script=Han}+(?=[\w.~][^/]*[a-z])/iu;

export function linesOf({ text }: Pick<SourceFile, 'text'>): Line[] {
  const lines: Line[] = [];
  let [heading, opener, fenced] = ['', '', false];
  let outer: { indent: number; text: string }[] = [];
  for (const [at, raw] of text.split('\n').entries()) {
    if (FENCE.test(raw)) fenced = !fenced;
    if (FENCE.test(raw) || !/\p{L}/u.test(raw)) continue;
    const [own, indent] = [raw.trim().slice(0, LONGEST), raw.search(/\S/)];
    const isHeading = !fenced && /^#+\s/.test(own);
    const isLed = fenced || ITEM.test(raw);
    outer = outer.filter((item) => item.indent < indent);
    const last = lines.at(-1);
    const lead = isLed ? (outer.at(-1)?.text ?? opener) : '';
    lines.push({ number: at + 1, text: own, heading, lead, before: last?.text ?? '', after: '', fenced });
    if (last) last.after = own;
    if (isHeading) [heading, opener] = [own, ''];
    else if (!isLed || (!fenced && indent === 0 && /[:：]\**$/.test(own))) opener = own;
    if (isLed && !fenced) outer.push({ indent, text: own });
  }
  return lines;
}

/** `own` is the path of the line's file, which is what "this file" names. */
export function mentionsIn(line: Line, own: string): Mention[] {
  if (!/[./]\w|\/|his [fsd]/.test(line.text)) return [];
  return [...line.text.matchAll(PATH)].flatMap(({ 0: whole, index }) => {
    const written = whole.replace(GLUED, '');
    const path = /^this /i.test(written) ? own : written.replace(FILLED, '*').replace(/\/$/, '/*');
    const end = index + whole.length;
    return /\p{L}/u.test(path.replace(/\.\w+$/, '') || path) ? { line, start: end - written.length, end, path } : [];
  });
}

/** The value of one of these keys in a file's front matter. That is often no valid YAML, and hosts read it all the same. */
export function matterOf({ text }: SourceFile, keys: string[]): string | undefined {
  const matter = /^---\r?\n([\s\S]{0,8000}?)\n---/.exec(text)?.[1] ?? '';
  const entry = matter.split(/\n(?=\w)/).find((one) => keys.some((key) => one.startsWith(`${key}:`)));
  return entry?.slice(entry.indexOf(':'));
}
