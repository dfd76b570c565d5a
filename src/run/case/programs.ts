import { resolve } from 'node:path';
import { isFile } from '../../core/index.ts';
import type { RunCase } from './index.ts';

/** The commands of the scripted model and the judge, where the case has them. */
export function programsOf({ model, judge }: RunCase): string[][] {
  return [...(model && 'script' in model ? [model.script] : []), ...(judge.kind === 'command' ? [judge.command] : [])];
}

export function filesNamedBy(command: string[], folder: string): string[] {
  return command
    .filter((word, at) => at > 0 || word.includes('/'))
    .map((word) => resolve(folder, word))
    .filter(isFile);
}
