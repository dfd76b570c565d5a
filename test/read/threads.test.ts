import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { Thread } from '../../src/core/thread.ts';
import { audit } from '../../src/index.ts';
import { wired } from '../support/cells.ts';
import { run, start } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { reasons, system } from './support.ts';

test('threads give the bytes that one process gives', async () => {
  const root = project({ ...system(1_600_000), 'App.swift': 'let name = "notes"\n', 'broken.py': '('.repeat(10_000) });
  const [alone, threaded] = [
    await audit(root, { jobs: 1, cache: false }),
    await audit(root, { jobs: 2, cache: false }),
  ];
  expect(wired(threaded)).toContain('M->A');
  expect(JSON.stringify(threaded)).toBe(JSON.stringify(alone));
  await expect(audit(root, { jobs: 0 })).rejects.toThrow('jobs must be a whole number');
});

test('a file that exhausts its thread is one gap, and the command ends', async () => {
  const root = project({ ...system(1000), 'table.py': `x = [${'1,'.repeat(400_000)}]\n` });
  const env = { NODE_OPTIONS: '--max-old-space-size=60' };
  const { stdout, code } = await run(['read', root, '--jobs', '2', '--no-cache', '-f', 'json'], { env });
  expect(code).toBe(0);
  expect(reasons(JSON.parse(stdout))).toEqual({
    'table.py': expect.stringMatching(/^the parser (ran out of memory|was stopped)/),
  });
  expect(wired(JSON.parse(stdout))).toContain('M->A');
});

function threadOf(source, seconds) {
  const script = pathToFileURL(join(project({ 'worker.mjs': source }), 'worker.mjs'));
  return new Thread({ script, seconds, limits: {}, fallback: async (task) => `${task}, in process` });
}

const WORKER = `
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', (task) => {
    if (task === 'throw') throw new Error();
    if (task === 'exit') process.exit(3);
    while (task === 'hang');
    parentPort.postMessage({ result: task, measures: [] });
  });
  parentPort.postMessage('ready');`;

test('a task that crashes or hangs fails alone', async () => {
  const thread = threadOf(WORKER, 3);
  const tasks = ['a', 'throw', 'b', 'exit', 'hang', 'c'];
  const results = await Promise.all(tasks.map((task) => thread.run(task).catch(({ message }) => message)));
  thread.close();
  expect(results).toEqual(['a', 'crashed', 'b', 'crashed', 'was stopped after 3 s', 'c']);
});

test('where no thread starts, the work is done in process', async () => {
  const thread = threadOf('import "./missing.mjs";', 60);
  expect(await Promise.all(['a', 'b'].map((task) => thread.run(task)))).toEqual(['a, in process', 'b, in process']);
});

test('Ctrl-C while threads work ends the command, and leaves no output', async () => {
  const calls = `def f():\n${'    g(h(1), [2, 3])\n'.repeat(50)}`.repeat(200);
  const root = project(Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`m${at}.py`, `${calls}x = ${at}\n`])));
  const [out, cache] = [project({}), project({})];
  const child = start(['read', root, '--jobs', '2', '--cache-dir', cache, '-o', join(out, 'audit.json')]);
  // The first entry shows that parsing is under way.
  await vi.waitUntil(() => readdirSync(cache, { recursive: true }).length > 1, { timeout: 100_000 });
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(readdirSync(out)).toEqual([]);
});
