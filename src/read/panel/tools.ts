import { z } from 'zod';
import { clip, readPrompt, type Tool } from '../../core/index.ts';
import type { Shelf, Shelved } from './shelf.ts';

const MOST_NAMES = 200;
const MOST_HITS = 40;
const MOST_HITS_A_FILE = 5;
const HIT_WIDTH = 240;
const MOST_CHARACTERS = 12_000;

type Result = ReturnType<Tool['run']>;

function tool<Input>(name: string, input: z.ZodType<Input>, run: (input: Input) => Result): Tool {
  return { name, description: readPrompt(`tool-${name}`), input, run };
}

function under({ all }: Shelf, folder = ''): Shelved[] {
  const prefix = folder.trim().replace(/^\.(\/|$)|\/$/g, '');
  return all.filter(({ name }) => prefix === '' || name === prefix || name.startsWith(`${prefix}/`));
}

/** A name is written as a JSON string, so that a line break in it cannot start a line of its own. */
export function listFiles(files: Shelved[], most = MOST_NAMES): string[] {
  const names = files.slice(0, most).map(({ name, file }) => `${JSON.stringify(name)} ${file.role} ${file.kind}`);
  return files.length > most ? [...names, `${files.length - most} more. List a folder to see them.`] : names;
}

function search(files: Shelved[], words: string[]): string {
  const wanted = words.map((word) => word.trim().toLowerCase()).filter(Boolean);
  const hits: string[] = [];
  let more = 0;
  for (const { name, lines } of files) {
    const most = Math.min(MOST_HITS, hits.length + (files.length > 1 ? MOST_HITS_A_FILE : MOST_HITS));
    for (const [index, line] of lines().entries()) {
      const lower = line.toLowerCase();
      const at = wanted.map((word) => lower.indexOf(word)).find((place) => place >= 0);
      if (at === undefined) continue;
      const start = line.length > HIT_WIDTH ? Math.max(0, at - HIT_WIDTH / 2) : 0;
      if (hits.length < most) hits.push(`${JSON.stringify(name)} ${index + 1}| ${clip(line, HIT_WIDTH, start)}`);
      else more += 1;
    }
  }
  if (more > 0) hits.push(`${more} more lines match. Name a folder or a file, or use rarer words.`);
  return hits.join('\n') || 'No line matches.';
}

/** Every line of the file starts with its number, so that none can pass for a word from halo. */
export function readLines({ lines }: Shelved, startLine: number, most = MOST_CHARACTERS): string {
  const all = lines();
  const shown: string[] = [];
  for (let line = startLine, size = 0; line <= all.length && size < most; line += 1) {
    const text = `${line}| ${clip(all[line - 1] ?? '', most)}`;
    shown.push(text);
    size += text.length;
  }
  const next = startLine + shown.length;
  return [...shown, next > all.length ? `The file ends at line ${all.length}.` : `Line ${next} is next.`].join('\n');
}

const NOT_THERE = { text: 'There is no such file or folder among those that the audit read.', isError: true };

/** `opened` gains the name of each file that is read. */
export function readingTools(shelf: Shelf, opened: Set<string>): Tool[] {
  const folder = z.string().optional();
  return [
    tool('list', z.object({ folder }), (input) => {
      const files = under(shelf, input.folder);
      return files.length > 0 ? { text: listFiles(files).join('\n') } : NOT_THERE;
    }),
    tool('search', z.object({ words: z.array(z.string()).min(1).max(20), folder }), (input) => {
      const files = under(shelf, input.folder);
      return files.length > 0 ? { text: search(files, input.words) } : NOT_THERE;
    }),
    tool('read', z.object({ path: z.string(), startLine: z.int().min(1).optional() }), ({ path, startLine = 1 }) => {
      const shelved = shelf.find(path);
      if (!shelved) return NOT_THERE;
      opened.add(shelved.name);
      return { text: readLines(shelved, startLine) };
    }),
  ];
}
