import { posix } from 'node:path';
import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from 'diff';
import { InputError } from '../../core/index.ts';

export interface Patch {
  /** For messages. */
  name: string;
  text: string;
}

type Read = (path: string) => string | undefined;

/** Lines of the unpatched file, from 0 and without `end`, and what takes their place. */
interface Edit {
  patch: string;
  start: number;
  end: number;
  lines: string[];
}

const NO_FILE = '/dev/null';
const BOM = '\uFEFF';

const bare = (line: string): string => line.replace(/^\uFEFF|\r?\n?$/g, '');
const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, '').match(/[^\n]*\n|[^\n]+/g) ?? [];

/**
 * The new text of each file that the patches change. Every patch is placed against the unpatched file, so one cannot
 * spoil the context of another, as it would if they were applied in turn.
 */
export function applyPatches(read: Read, patches: Patch[]): Map<string, string> {
  const edits = new Map<string, Edit[]>();
  for (const patch of patches) {
    for (const file of parse(patch)) {
      const path = pathOf(file, patch.name, read);
      const lines = linesOf(read(path) ?? '').map((line) => line.trimEnd());
      const placed = file.hunks.flatMap((hunk) => place(hunk, lines, patch.name, path));
      edits.set(path, [...(edits.get(path) ?? []), ...placed]);
    }
  }
  return new Map([...edits].map(([path, each]) => [path, combine(path, read(path) ?? '', each)]));
}

function parse({ name, text }: Patch): StructuredPatch[] {
  let files: StructuredPatch[];
  try {
    files = parsePatch(
      text
        .replace(/^\uFEFF/, '')
        .replaceAll('\r\n', '\n')
        .replace(/^ +$/gm, ''),
    );
  } catch (error) {
    throw new InputError(`${name}: is not a unified diff (${(error as Error).message}). Make it with git diff.`);
  }
  if (files.some((file) => file.isRename || file.isCopy || file.isBinary || file.newFileName === NO_FILE)) {
    throw new InputError(`${name}: deletes, moves or changes a file as a whole. A cut may only edit or add text.`);
  }
  const changed = files.filter((file) => file.hunks.some((hunk) => hunk.lines.some((line) => /^[+-]/.test(line))));
  if (changed.length === 0) throw new InputError(`${name}: changes nothing. Make a unified diff with git diff.`);
  return changed;
}

function pathOf({ oldFileName = '', newFileName = '' }: StructuredPatch, name: string, read: Read): string {
  if (newFileName === '') throw new InputError(`${name}: names no file. Keep the lines that start with --- and +++.`);
  const isNew = oldFileName === NO_FILE;
  const prefixed = newFileName.startsWith('b/') && (isNew || oldFileName.startsWith('a/'));
  const inside = (written: string): string => {
    const path = posix.normalize(prefixed ? written.slice(2) : written);
    if (!/^(\/|\.\.(\/|$)|[A-Za-z]:[\\/])/.test(path)) return path;
    throw new InputError(`${name}: ${path} is outside the copy. Give paths from the top of the system's folder.`);
  };
  const path = inside(newFileName);
  const exists = read(path) !== undefined;
  if (isNew && exists) throw new InputError(`${name}: adds ${path}, which exists. Make the patch again.`);
  if (isNew || exists) return path;
  // `diff -u app.py app.new.py` names the system's file first.
  if (read(inside(oldFileName)) !== undefined) return inside(oldFileName);
  throw new InputError(`${name}: the system has no file ${path}. Give paths from the top of the system's folder.`);
}

/** A hunk may have moved, as with `git apply`, but all its lines must match, up to the spaces that end them. */
function place(hunk: StructuredPatchHunk, lines: string[], patch: string, path: string): Edit[] {
  const body = hunk.lines.filter((line) => !line.startsWith('\\'));
  const old = body.filter((line) => !line.startsWith('+')).map((line) => bare(line.slice(1)).trimEnd());
  const distance = (start: number): number => Math.abs(start - (hunk.oldStart - 1));
  let [at] = [...lines.keys(), lines.length]
    .filter((start) => old.every((line, offset) => lines[start + offset] === line))
    .sort((a, b) => distance(a) - distance(b));
  if (at === undefined) {
    throw new InputError(
      `${patch}: does not apply to ${path}, whose text near line ${hunk.oldStart} differs. Make the patch again.`,
    );
  }
  const edits: Edit[] = [];
  let open: Edit | undefined;
  for (const line of body) {
    if (/^[+-]/.test(line)) {
      open ??= { patch, start: at, end: at, lines: [] };
      if (edits.at(-1) !== open) edits.push(open);
      if (line.startsWith('+')) open.lines.push(bare(line.slice(1)));
      else open.end = ++at;
    } else {
      open = undefined;
      at++;
    }
  }
  return edits;
}

/** Untouched lines keep their own endings, and new ones take those of the file. */
function combine(path: string, text: string, edits: Edit[]): string {
  const lines = linesOf(text);
  const ending = lines[0]?.endsWith('\r\n') ? '\r\n' : '\n';
  const parts: string[][] = [];
  const made = new Set<string>();
  let last: Edit | undefined;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    // Two cuts may both add one import.
    const key = JSON.stringify([edit.start, edit.end, edit.lines]);
    if (made.has(key)) continue;
    made.add(key);
    if (last && edit.start < last.end) {
      throw new InputError(
        `${last.patch} and ${edit.patch} both change line ${edit.start + 1} of ${path}. ` +
          'Write one patch that makes both cuts, or test them apart.',
      );
    }
    parts.push(lines.slice(last?.end ?? 0, edit.start), edit.lines);
    last = edit;
  }
  const whole = [...parts.flat(), ...lines.slice(last?.end ?? 0)]
    .map((line) => (line.endsWith('\n') ? line : line + ending))
    .join('');
  const endsOpen = text !== '' && !text.endsWith('\n');
  return (text.startsWith(BOM) ? BOM : '') + (endsOpen ? whole.replace(/\r?\n$/, '') : whole);
}
