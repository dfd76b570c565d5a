import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Audit } from '../../src/index.ts';

/** One edit of each kind that costs a rerun something different. Each gives the file and the line to add to it. */
export function editsFor(folder: string, auditFile: string): Record<string, (round: number) => void> {
  const audit = JSON.parse(readFileSync(auditFile, 'utf8')) as Audit;
  // The worst case is a file on a route. A program with none has at least an entry point.
  const cited = JSON.stringify([audit.cells, audit.runtime]).matchAll(/"path":"([^"\\]+\.(?:py|[cm]?[jt]sx?))"/g);
  const code = [...cited][0]?.[1];
  const append = (path: string, line: string): void => appendFileSync(join(folder, path), `\n${line}\n`);
  const isPython = code?.endsWith('.py');
  return {
    README: (round) => append('README.md', `This is edit ${round}.`),
    ...(code && {
      comment: (round: number) => append(code, `${isPython ? '#' : '//'} edit ${round}`),
      code: (round: number) => append(code, isPython ? `print(${round})` : `console.log(${round});`),
    }),
  };
}
