import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/cli.ts';
import { project } from '../support/project.ts';

const ROOT = join(import.meta.dirname, '../..');

// A YAML block is the file that the line above it names. A text block stands in the output of the commands above it.
test('each command of the guide works, and prints what the guide shows', { timeout: 600_000 }, async () => {
  const cwd = project({});
  cpSync(join(ROOT, 'corpus/examples'), cwd, { recursive: true });
  const guide = readFileSync(join(ROOT, 'docs/guide.md'), 'utf8');
  const blocks = [...guide.matchAll(/(?:`([^`\n]+)`:\n\n)?```(\w+)\n(.*?)```/gs)];
  expect(new Set(blocks.map((block) => block[2]))).toEqual(new Set(['sh', 'yaml', 'text']));
  let printed = '';
  for (const [, file, language, body] of blocks) {
    if (language === 'text') expect(printed).toContain(body.trim());
    if (language === 'yaml') {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), body);
    }
    if (language !== 'sh') continue;
    printed = '';
    for (const line of body.trim().split('\n')) {
      const [command, status = '0'] = line.split(' # exits ');
      const [program, ...args] = command.split(' ');
      const { code, stdout, stderr } = await run(args, { cwd });
      expect([program, code], `${line}\n${stderr}`).toEqual(['halo', Number(status)]);
      printed += stdout;
    }
  }
});
