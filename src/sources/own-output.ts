import { closeSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CELLS, decode } from '../core/index.ts';

/** Enough for the opening of any format. */
const OPENING_BYTES = 8192;

const TEXT = String.raw`"(?:[^"\\]|\\.)*"`;
const CELL = `(?:${CELLS.join('|')})`;

/** JSON that goes on like this after its version. White space is left out, since a formatter may have changed it. */
const versioned = (rest: string): RegExp => new RegExp(String.raw`^\{"schemaVersion":\d+,${rest}`);

const JSON_OPENINGS: [kind: string, opening: RegExp][] = [
  ['an audit', versioned(String.raw`"system":\{.*"sources":\[\{"id":"SRC-\d`)],
  ['a SARIF log', /^\{"\$schema":"[^"]*sarif.*?"driver":\{"name":"halo"/],
  ['a survey review', versioned(String.raw`"id":${TEXT},"system":.*"sources_read":\[.*"channels":\{"S->M"`)],
  ['a table of parts', versioned(String.raw`"models":\[(?:\],"inputs":\[|\{"at":)`)],
  ['a table', versioned(String.raw`"rows":\[\{"variant":.*"labels":\{"S->M"`)],
  ['a count of a table', /^\{(?:"schemaVersion":\d+,)?"works":\d+,"channels":\{"S->M"/],
  ['a vote', versioned(String.raw`"reviewers":\[.*"agreement":\{"overall"`)],
  ['a comparison', versioned(String.raw`"changed":(?:true|false),"caveats":\[`)],
  ['a check of quotes', versioned(String.raw`"sources":\[\{"id":"SRC-\d.*"checked":\d`)],
  ['a report of a run', versioned(String.raw`"case":${TEXT},"name":.*"samples":\d`)],
  ['a record of a run', versioned(String.raw`"plays":"[\da-f]{64}"`)],
  ['a report of a trace', versioned(String.raw`"agent":${TEXT},.*"cells":\[\{"id":"S->A"`)],
];

const TEXT_OPENINGS: [kind: string, opening: RegExp][] = [
  [
    'a report',
    /^---\ntype: agentic-system-[\w-]+\ndescription: .*, from its code.*\n(?:.+\n)*?reviewed-boundary: .*\n(?:.+\n)*?---\n/,
  ],
  [
    'a report',
    /^<!doctype html>.*"x-dns-prefetch-control".*<title>(?:[^<]* · halo audit|halo survey|(?:Run|Trace) of [^<]*)<\/title>\s*<style>\s*:root/is,
  ],
  // With more than notes below it, it is someone's page that opens with a table.
  ['a table', /^\| System +\| Domain +\| S->M +\| M->A +\| A->S +\|(?!.*\n(?![|†‡\n]|Note \d|Marks: |No code was|$))/s],
  ['a table', /^variant,system,domain,kind,S->M,M->A,A->S,/],
  ['a table', /^% Needs \\usepackage.*\n(?:% Written by halo table|System & Domain & S\$\\to\$M)/s],
  ['a vote', /^# Disagreements\n\n## Agreement\n\n\| Cells +\| Compared/],
  ['a report of a run', /^# Run of .*\n\nrun .* · .* judge\n/],
  ['a report of a trace', /^# (?:Trace of .*|What the log of .* says)\n\n.*\b\d+ events? in (?:\d+|the) session/],
  ['a summary', /^.+ at .+\n\n {2}S->A +(?:wired|claimed|uninspected)/],
  ['an explanation', new RegExp(String.raw`^${CELL} \(.+\): (?:wired|claimed|uninspected)`)],
  [
    'a comparison',
    /^(?:### )?Memories\n+(?: {2}|- ).* (?:no longer|now) .*\(`?(?:[SMA]->[SMA]|record|outcome|revision|later_use)`?\)/,
  ],
  ['a comparison', /^(?:### )?(?:Changed|Gained|Lost)\n+(?: {2}|- )(?:.* was .*, and is |[a-z ]+ \S*-\S+ (?:of|at) )/],
];

/** The start of a regular file, or '' if there is none. */
function openingOf(file: string): string {
  try {
    if (!statSync(file).isFile()) return '';
    const descriptor = openSync(file, 'r');
    try {
      const buffer = Buffer.alloc(OPENING_BYTES);
      return decode(buffer.subarray(0, readSync(descriptor, buffer)));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return '';
  }
}

/** What kind of halo's output this text is, going by its opening. */
export function outputKind(whole: string): string | undefined {
  const opening = whole.slice(0, OPENING_BYTES);
  const isJson = opening.startsWith('{');
  const text = isJson ? opening.replace(/\s+/g, '') : opening;
  return (isJson ? JSON_OPENINGS : TEXT_OPENINGS).find(([, pattern]) => pattern.test(text))?.[0];
}

/** What kind of halo's output this file is, such as `an audit`, whatever it is called and whichever release wrote it. */
export function ownOutput(file: string): string | undefined {
  return outputKind(openingOf(file));
}

function holdsDecisions(opening: string): boolean {
  const marks = [
    /\bdecisions"?\s*:/,
    /\bverdict"?\s*:/,
    new RegExp(String.raw`\bcell"?\s*:\s*["']?${CELL}|not-memory`),
  ];
  return marks.every((mark) => mark.test(opening));
}

/** Whether the user keeps decisions on an audit in this file. Under the usual name it may be malformed. */
export function isReviewFile(file: string): boolean {
  if (!/\.(json|ya?ml)$/i.test(file)) return false;
  const opening = openingOf(file);
  return holdsDecisions(opening) || (/\.review\.\w+$/i.test(file) && opening !== '' && !outputKind(opening));
}

/** A shell makes the file of `halo read . > report.md` before halo starts. */
function isAwaitingOutput(file: string): boolean {
  const [stats, output] = [statSync(file, { bigint: true }), fstatSync(1, { bigint: true })];
  return stats.size === 0n && output.isFile() && stats.dev === output.dev && stats.ino === output.ino;
}

/** The folders of the cache, a survey's receipts, and the plays of a run. */
function isOwnFolder(folder: string): boolean {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  const holds = (pattern: RegExp): boolean => names.length > 0 && names.every((name) => pattern.test(name));
  const name = basename(folder);
  if (name === '.halo') return names.some((each) => each.endsWith('.receipt'));
  if (name === 'results' && holds(/^([\da-f]{64}(\.[\w-]+\.partial)?|tally)$/)) return true;
  if (name === 'sites' && holds(/^[\da-f]{32}$/)) return true;
  if (name === 'model' && holds(/^v\d+$/)) {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return paths.every((path) => /^v\d+([\\/][a-z]+([\\/][\da-f]{64}\.json.*)?)?$/.test(path));
  }
  return names.includes('run.json') && ownOutput(join(folder, 'run.json')) !== undefined;
}

export const OWN_OUTPUT = "halo's own output";
const REVIEW_FILE = 'a review of an audit';

/** Why this is about the product, and no part of it. */
export function whyOwn(path: string, isFolder: boolean): string | undefined {
  if (isFolder) return isOwnFolder(path) ? OWN_OUTPUT : undefined;
  const opening = openingOf(path);
  if (opening === '' ? isAwaitingOutput(path) : outputKind(opening)) return OWN_OUTPUT;
  return /\.(json|ya?ml)$/i.test(path) && holdsDecisions(opening) ? REVIEW_FILE : undefined;
}
