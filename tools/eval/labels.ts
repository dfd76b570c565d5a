import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { CELLS } from '../../src/core/cells.ts';
import { InputError } from '../../src/core/errors.ts';

const SETS = fileURLToPath(new URL('../../corpus/labels', import.meta.url));

const range = z
  .string()
  .regex(/^.+:\d+(-\d+)?$/, 'expected path:start-end')
  .transform((text) => {
    const colon = text.lastIndexOf(':');
    const lines = text.slice(colon + 1).split('-');
    return { path: text.slice(0, colon), startLine: Number(lines[0]), endLine: Number(lines.at(-1)) };
  });

const repository = z.object({ id: z.string(), repo: z.string(), commit: z.string() });

const system = repository.extend({
  scope: z.array(z.string()).nullish(),
  cells: z.partialRecord(
    z.enum(CELLS),
    z.object({ inCode: z.boolean().nullable(), note: z.string(), anchors: z.array(range).default([]) }),
  ),
});

const control = repository.extend({ kind: z.enum(['non-agent', 'stateless']) });

const cut = z.object({
  system: z.string(),
  cell: z.enum(CELLS),
  why: z.string(),
  edits: z.array(z.object({ path: z.string(), byte: z.number(), remove: z.number(), insert: z.string() })),
});

export type Range = z.infer<typeof range>;
export type Repository = z.infer<typeof repository>;
export type System = z.infer<typeof system>;
export type Control = z.infer<typeof control>;
export type Cut = z.infer<typeof cut>;

export interface Labels {
  systems: System[];
  controls: Control[];
  cuts: Cut[];
}

/** Reads sets of labels, each given by its name in `corpus/labels` or by its folder. */
export function loadLabels(sets: string[]): Labels {
  const labels: Labels = { systems: [], controls: [], cuts: [] };
  for (const folder of new Set(sets.map(folderOf))) {
    for (const name of readdirSync(folder).sort()) {
      const path = join(folder, name);
      if (name === 'controls.json') labels.controls.push(...read(path, control.array()));
      else if (name === 'cuts.json') labels.cuts.push(...read(path, cut.array()));
      else if (name.endsWith('.json')) labels.systems.push(read(path, system));
    }
  }
  return labels;
}

function folderOf(set: string): string {
  const folder = [join(SETS, set), set].find((path) => existsSync(path));
  if (!folder) throw new InputError(`No labels at ${set}. Give a folder, or one of: ${readdirSync(SETS).join(', ')}.`);
  return folder;
}

function read<T>(path: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new InputError(`Cannot read the labels in ${path}: ${cause}`);
  }
}
