import { describe, expect, test } from 'vitest';
import { CELLS, type CellId } from '../../src/core/cells.ts';
import { type Audit, audit } from '../../src/index.ts';
import { project } from './project.ts';

export type Files = Record<string, string>;
type Edit = [from: string, to: string];

/** What a chat that keeps both sides of the conversation wires, and no more. */
export const CHAT: CellId[] = ['S->A', 'S->M', 'M->A', 'A->M', 'record'];
/** What an assistant that keeps only the user's words wires. */
export const NOTES: CellId[] = ['S->A', 'S->M', 'M->A'];
export const STATELESS: CellId[] = ['S->A'];

/** The first audit in a file also loads the parsers. */
export const TIMEOUT = 60_000;

/** A program's text, less its indentation. Backslashes stay, but for those before a backtick or a dollar sign. */
export function code(strings: TemplateStringsArray, ...values: string[]): string {
  const text = String.raw(strings, ...values).replace(/\\([`$])/g, '$1');
  const indent = /^\n( *)/.exec(text)?.[1] ?? '';
  return `${text.replaceAll(`\n${indent}`, '\n').trim()}\n`;
}

/** The least program that is traced whole, so that what it lacks may be called absent. */
export const ONE_CALL = 'import ollama\nprint(ollama.generate(model="m", prompt=input()))\n';

const LLM_PY = code`
  from openai import OpenAI

  client = OpenAI()

  def complete(text, system="Be brief."):
      response = client.chat.completions.create(
          model="gpt-4o",
          messages=[{"role": "system", "content": system}, {"role": "user", "content": text}],
      )
      return response.choices[0].message.content`;

const LLM_TS = code`
  import OpenAI from 'openai';

  const client = new OpenAI();

  export async function complete(text: string, system = 'Be brief.') {
    const response = await client.chat.completions.create({
      model: 'gpt-4o',
      messages: [{ role: 'system', content: system }, { role: 'user', content: text }],
    });
    return response.choices[0].message.content ?? '';
  }`;

const TERMINAL_TS = code`
  import { createInterface } from 'node:readline/promises';

  export const terminal = createInterface({ input: process.stdin, output: process.stdout });`;

export function py(strings: TemplateStringsArray, ...values: string[]): Files {
  return { 'main.py': code(strings, ...values) };
}

export function ts(strings: TemplateStringsArray, ...values: string[]): Files {
  const manifest = { name: 'assistant', private: true, type: 'module', scripts: { start: 'tsx main.ts' } };
  return { 'package.json': JSON.stringify(manifest), 'main.ts': code(strings, ...values) };
}

/** Adds `llm.py`, `llm.ts` and `terminal.ts` to a program that imports them. */
function withHelpers(files: Files): Files {
  const text = Object.values(files).join('\n');
  return {
    ...(text.includes('from llm import') && { 'llm.py': LLM_PY }),
    ...(text.includes("/llm.js'") && { 'llm.ts': LLM_TS }),
    ...(text.includes("/terminal.js'") && { 'terminal.ts': TERMINAL_TS }),
    ...files,
  };
}

export function auditFiles(files: Files): Promise<Audit> {
  return audit([project(withHelpers(files))]);
}

export function wired({ cells }: Audit): CellId[] {
  return cells.filter(({ status }) => status === 'wired').map(({ id }) => id);
}

/** Where a text stands. It must stand once, so that a test cannot cut or cite the wrong place. */
function locate(files: Files, text: string): { path: string; line: number } {
  const places = Object.entries(files).flatMap(([path, content]) => {
    const parts = content.split(text);
    return parts.slice(1).map(() => ({ path, line: parts[0].split('\n').length }));
  });
  if (places.length !== 1) throw new Error(`${JSON.stringify(text)} stands ${places.length} times in the program.`);
  return places[0];
}

export function edit(files: Files, [from, to]: Edit): Files {
  const { path } = locate(files, from);
  return { ...files, [path]: files[path].replace(from, () => to) };
}

interface Expected {
  /** Every wired cell of the whole program, and of its twin, where the framework leaves no doubt. */
  whole?: CellId[];
  cut?: CellId[];
  /** Text on the lines where the first route starts and lands. */
  ends?: [start: string, landing: string];
}

/** Tests that a program wires a cell, and that its twin, which differs by one edit, does not. */
export function pair(name: string, cell: CellId, files: Files, cut: Edit, expected: Expected = {}): void {
  const twin = edit(files, cut);
  const ends = expected.ends?.map((text) => locate(withHelpers(files), text));
  const inOrder = (cells: CellId[]) => CELLS.filter((id) => cells.includes(id));

  describe(`${cell}: ${name}`, { timeout: TIMEOUT }, () => {
    test('whole', async () => {
      const result = await auditFiles(files);
      expect(wired(result)).toContain(cell);
      if (expected.whole) expect(wired(result)).toEqual(inOrder(expected.whole));
      const route = result.cells.find(({ id }) => id === cell)?.evidence.find(({ kind }) => kind === 'route');
      for (const [index, { path, line }] of (ends ?? []).entries()) {
        const anchor = route?.anchors.at(index === 0 ? 0 : -1);
        expect(anchor?.path).toBe(path);
        expect(anchor?.startLine).toBeLessThanOrEqual(line);
        expect(anchor?.endLine).toBeGreaterThanOrEqual(line);
      }
    });

    test('cut', async () => {
      const cells = wired(await auditFiles(twin));
      expect(cells).not.toContain(cell);
      if (expected.cut) expect(cells).toEqual(inOrder(expected.cut));
      // A twin that could not be traced at all would pass otherwise.
      else if (cell !== 'S->A') expect(cells).toContain('S->A');
    });
  });
}
