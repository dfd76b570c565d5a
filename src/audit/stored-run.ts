import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError, readText, validate } from '../core/index.ts';
import { type RunFindings, runFindings } from './schema/run.ts';
import { parseJson } from './stored.ts';

const VERSION = 1;
const FIX = 'Give a folder that `halo run` wrote, runs/<case>/<name>, or its report.json.';

/** The part of a run's report that an audit keeps. The outputs are left behind. */
const storedRun = z.object({ schemaVersion: z.literal(VERSION), ...runFindings.shape });

export interface RunOption {
  /** A folder that `halo run` wrote, or its `report.json`. What it shows stands beside each status. */
  run?: string;
}

const look = (path: string) => stat(path).catch(() => undefined);

async function reportFile(run: string): Promise<string> {
  const found = await look(run);
  if (!found) throw new InputError(`--run ${run}: no such folder or file. ${FIX}`);
  if (!found.isDirectory()) return run;
  const file = join(run, 'report.json');
  if (await look(file)) return file;
  if (await look(join(run, 'arms.jsonl'))) {
    throw new InputError(`--run ${run}: this run has no report.json yet. Resume it with \`halo run\`.`);
  }
  throw new InputError(`--run ${run}: is not a run, since it has no report.json. ${FIX}`);
}

/** Reads the run that the options name, if any. */
export async function openRun({ run }: RunOption): Promise<RunFindings | undefined> {
  if (run === undefined) return undefined;
  if (run.trim() === '') throw new InputError(`--run is empty. ${FIX}`);
  const file = await reportFile(run);
  const document = parseJson(file, await readText(file, 'run report'), FIX);
  const { schemaVersion, tests } = Object(document) as Record<string, unknown>;
  if (tests === undefined && !(Number(schemaVersion) > VERSION)) {
    throw new InputError(`${file}: is not the report of a run, since it has no tests. ${FIX}`);
  }
  const findings = runFindings.parse(validate(file, document, { kind: 'run', version: VERSION, schema: storedRun }));
  const known = new Set(findings.cuts.map(({ name }) => name));
  const stray = findings.tests.flatMap(({ cut }) => cut).find((name) => !known.has(name));
  if (stray === undefined) return findings;
  throw new InputError(`${file}: tests the cut ${JSON.stringify(stray)}, which it does not list. ${FIX}`);
}
