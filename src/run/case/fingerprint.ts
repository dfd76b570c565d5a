import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { digestParts, isInside } from '../../core/index.ts';
import type { RunCase } from './index.ts';
import { loadableBy, packagesOf, versionsIn } from './loadable.ts';
import { filesNamedBy } from './programs.ts';
import type { Entry } from './tree.ts';

/** Past this, a file is known by its size and date. */
const LARGEST_READ = 32 * 1024 * 1024;

const hashOf = (value: unknown): string => digestParts([JSON.stringify(value)]);

function fileHash(path: string, largest = LARGEST_READ): string {
  const { size, mtimeMs } = statSync(path);
  return size > largest ? `${size}@${mtimeMs}` : digestParts([readFileSync(path)]);
}

/** A command and the files of the case that it names. */
export function programHash(command: string[], folder: string): string {
  return hashOf([command, filesNamedBy(command, folder).map((file) => fileHash(file))]);
}

function packagesHash(runCase: RunCase): string {
  return hashOf(packagesOf(runCase).flatMap(versionsIn));
}

/** A mount may hold any amount of data, so its files are not read. */
function loadableHash(command: string[], runCase: RunCase): string {
  const { folder, mounts } = runCase;
  const hash = (file: string): string => fileHash(file, mounts.some((top) => isInside(file, top)) ? 0 : LARGEST_READ);
  return hashOf(loadableBy(command, runCase).map((file) => [relative(folder, file), hash(file)]));
}

/** What a play and its scripted model can load beside the files of `playsHash`. */
export function loadedHash(runCase: RunCase): string {
  const { model } = runCase;
  return hashOf([packagesHash(runCase), model && 'script' in model && loadableHash(model.script, runCase)]);
}

/** All that decides what a play gives. The judge, the tests, the limits and the words about a cut do not. */
export function playsHash(runCase: RunCase): string {
  const { command, env, passEnv, network, samples, identity, model, folder } = runCase;
  const content = (entry: Entry): unknown => {
    if (entry.kind === 'file') return fileHash(entry.from);
    return entry.kind === 'link' ? entry : entry.kind;
  };
  return hashOf({
    settings: [command, env, passEnv, network, samples, identity],
    model: model && ('script' in model ? programHash(model.script, folder) : model.upstream),
    inputs: runCase.inputs.map(({ id, sessions }) => [id, sessions]),
    cuts: runCase.cuts.map(({ name, patch, prompt, boundary }) => [name, patch?.text, prompt, boundary]),
    files: [...runCase.tree].map(([path, entry]) => [path, content(entry)]),
  });
}

/** All else that decides a judgement. */
export function judgeHash(runCase: RunCase): string {
  const { judge, rubric, compare, inputs } = runCase;
  const program = judge.kind === 'command' && [loadableHash(judge.command, runCase), packagesHash(runCase)];
  return hashOf([judge, program, rubric, compare, inputs]);
}
