import type { Readable } from 'node:stream';
import { quietly } from '../../core/index.ts';

/** Calls back with each line, a last one without its newline included. The caller limits how much may come. */
export function onLines(stream: Readable, take: (line: string) => void): void {
  let open = '';
  stream.setEncoding('utf8');
  stream.on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = open + lines[0];
    open = lines.pop() ?? '';
    for (const line of lines) take(line);
  });
  stream.on('end', () => open && take(open));
}

/** The object on a line, or nothing if the line is chatter. */
export function objectOn(line: string): Record<string, unknown> | undefined {
  const text = line.trim();
  return text.startsWith('{') ? quietly(() => JSON.parse(text)) : undefined;
}

export function killGroup(pid: number | undefined): void {
  // It may have ended.
  if (pid) quietly(() => process.kill(-pid, 'SIGKILL'));
}

/** The line of stderr that best says why a program failed. Node ends a crash with its stack and its version. */
export function complaintOf(lines: string[]): string | undefined {
  return lines.findLast((line) => /^[\w.]*(Error|Exception)\b/.test(line)) ?? lines.at(-1);
}
