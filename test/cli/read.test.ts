import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { call, run, start } from '../support/cli.ts';
import { project } from '../support/project.ts';

const FILES = { 'README.md': '# Bot\n', 'bot.py': 'print(1)\n' };

const halo = (...args) => call(args);

test('prints only JSON, and all of it, however long', async () => {
  const images = Object.fromEntries(Array.from({ length: 1500 }, (_, n) => [`${'n'.repeat(100)}${n}.png`, '']));
  const { stdout, stderr, code } = await run(['read', project({ ...FILES, ...images }), '--format', 'json']);
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
  expect(JSON.parse(stdout).cells).toHaveLength(11);
  expect(JSON.parse(stdout).coverage.skipped).toHaveLength(1500);
});

test('prints Markdown into a pipe, and is quiet when the pipe closes', async () => {
  expect((await run(['read', project(FILES)])).stdout).toMatch(/^# .*project/m);
  const child = start(['read', project(FILES)]);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

test('--out takes its format from the extension, and a failed run leaves the file alone', async () => {
  const folder = project({ 'row.csv': 'old' });
  const out = join(folder, 'row.csv');
  expect((await run(['read', project({}), '--out', out])).code).toBe(2);
  expect(readFileSync(out, 'utf8')).toBe('old');
  const row = ['--name', 'Bot', '--domain', 'wearable', '--kind', 'product'];
  expect(await halo('read', project(FILES), '--out', out, ...row)).toEqual({ stdout: '', stderr: '', code: 0 });
  expect(readFileSync(out, 'utf8')).toContain(',Bot,wearable,product,');
  expect(readdirSync(folder)).toEqual(['row.csv']);
});

test.each([
  [[], /name a command/],
  [['trace'], /name one of list, report, export, import\. See halo trace --help/],
  [['raed'], /unknown command/],
  [['read'], /target/],
  [['read', '/no/such/\x1b[2Jfolder'], /does not exist/],
  [['read', 'src/no-such-folder'], /does not exist\. /],
  [['read', 'https://'], /not a valid URL/],
  [['read', '.', '--nope'], /--nope/],
  [['read', '.', '--format', 'xml'], /md, json, row, csv/],
  [['read', '.', '--max-file-size', 'big'], /500KB/],
  [['read', '/no/such/folder', '--out', '/no/such/report.md'], /Cannot write/],
])('%j exits 2 with one line', async (args, cause) => {
  const { stdout, stderr, code } = await halo(...args);
  expect({ stdout, code }).toEqual({ stdout: '', code: 2 });
  expect(stderr).toMatch(/^halo: \P{Cc}+\n$/u);
  expect(stderr).toMatch(cause);
});

test('--out does not overwrite a target', async () => {
  const readme = join(project(FILES), 'README.md');
  expect((await halo('read', readme, '--out', readme)).stderr).toMatch(/also an input/);
});

test('Ctrl-C during a clone removes it', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const scratch = project({});
  const clones = () => readdirSync(scratch).filter((name) => name.startsWith('halo-'));
  const url = `http://127.0.0.1:${server.address().port}/a/b.git`;
  const child = start(['read', url], { env: { TMPDIR: scratch, no_proxy: '127.0.0.1' } });
  await once(server, 'request');
  expect(clones()).toHaveLength(1);
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(clones()).toEqual([]);
});
