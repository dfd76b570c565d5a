import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { CELLS } from '../../src/core/cells.ts';
import { InputError } from '../../src/core/errors.ts';
import { inTempFolder } from './checkout.ts';
import { type Auditor, findCell } from './run.ts';
import type { Verdict } from './score.ts';

const passage = z.object({ work: z.string(), cell: z.enum(CELLS), vote: z.string(), text: z.string() });
type Passage = z.infer<typeof passage>;

export interface WorkResult {
  work: string;
  verdicts: Verdict[];
  crash?: string;
}

export function loadPassages(file: string): Passage[] {
  try {
    const lines = readFileSync(file, 'utf8').split('\n');
    return lines.filter((line) => line.trim()).map((line) => passage.parse(JSON.parse(line)));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new InputError(`Cannot read ${file} as lines of {work, cell, vote, text}: ${cause}`);
  }
}

/** Audits each work's passages as one page, and compares the claims with the votes on the cells that have a passage. */
export async function judgePassages(passages: Passage[], auditor: Auditor): Promise<WorkResult[]> {
  const results: WorkResult[] = [];
  for (const work of new Set(passages.map((each) => each.work))) {
    const own = passages.filter((each) => each.work === work);
    const page = ['# System', 'This is an AI assistant.', '## Method', ...new Set(own.map(({ text }) => text))];
    const { cells, crash } = await inTempFolder((folder) => {
      writeFileSync(join(folder, 'README.md'), `${page.join('\n\n')}\n`);
      return auditor(folder, []);
    });
    const verdicts = [...new Set(own.map(({ cell }) => cell))].map((cell) => ({
      cell,
      expected: own.some((each) => each.cell === cell && ['reported', 'stated'].includes(each.vote)),
      found: findCell(cells, cell)?.evidence.some(({ kind }) => kind === 'claim') ?? false,
    }));
    results.push({ work, verdicts, crash });
  }
  return results;
}
