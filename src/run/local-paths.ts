import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { realPath } from '../core/index.ts';
import { relocate } from './arms/copy.ts';
import type { RunCase } from './case/index.ts';

/** Takes the user's folders out of a text. Stack traces, commands and outputs name them, and a report is passed on. */
export function withoutLocalPaths({ system, folder, mounts }: RunCase, scratch: string): (text: string) => string {
  const names = [
    [scratch, '<tmp>'],
    [system ?? '/', '<system>'],
    [folder, '<case>'],
    ...mounts.map((mount) => [mount, '<mount>']),
    [homedir(), '~'],
    [process.cwd(), '.'],
  ]
    .flatMap(([path = '', name = '']) => [path, realPath(path)].map((each) => ({ path: each, name })))
    .filter(({ path }) => dirname(path) !== path)
    .sort((a, b) => b.path.length - a.path.length);
  return (text) =>
    names.reduce((rest, { path, name }) => (rest.includes(path) ? relocate(rest, path, name) : rest), text);
}
