import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { digest } from '../../cache/digest.ts';
import type { RunCase } from './index.ts';
import { type Entry, isFile } from './tree.ts';

/** Past this, a file is known by its size and date. */
const LARGEST_READ = 32 * 1024 * 1024;

const hashOf = (value: unknown): string => digest([JSON.stringify(value)]);

function fileHash(path: string): string {
  const { size, mtimeMs } = statSync(path);
  return size > LARGEST_READ ? `${size}@${mtimeMs}` : digest([readFileSync(path)]);
}

/** A command and the files of the case that it names. What those import is not seen. */
export function programHash(command: string[], folder: string): string {
  const files = command.filter((word, at) => at > 0 || word.includes('/')).map((word) => resolve(folder, word));
  return hashOf([command, files.filter(isFile).map(fileHash)]);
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
export function judgeHash({ judge, rubric, compare, inputs, folder }: RunCase): string {
  const program = judge.kind === 'command' && programHash(judge.command, folder);
  return hashOf([judge, program, rubric, compare, inputs]);
}
