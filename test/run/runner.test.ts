import { once } from 'node:events';
import { appendFileSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { loadSources } from '../../src/sources/load.ts';
import { run, start } from '../support/cli.ts';
import {
  ASKING,
  ASKS,
  answering,
  FLAGS,
  linesIn,
  longSleep,
  played,
  running,
  shellSystem,
  smallCase,
} from './runner-support.ts';

/** No two plays give the same output, so an output that stays was not played again. */
const UNIQUE = { 'system/app.sh': shellSystem('mood=$(cat /proc/sys/kernel/random/uuid)') };
const inputs = (...ids: string[]) => ids.map((id) => ({ id, sessions: [[id]] }));

function change(root: string, fields: object): void {
  const file = join(root, 'case/run.yaml');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...fields }));
}

async function serve(answer: () => object): Promise<string> {
  const server = createServer((_, response) => {
    response.setHeader('content-type', 'application/json').end(JSON.stringify(answer()));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

afterEach(() => void vi.unstubAllEnvs());

test('the command prints report.json alone, and writes the folder of the run', async () => {
  const root = smallCase({ inputs: inputs(...'abcdefg') });
  const { stdout, stderr, code } = await run(['run', 'case', '--name', 'one', '--format', 'json', ...FLAGS], {
    cwd: root,
  });
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
  const folder = join(root, 'runs/small/one');
  expect(stdout).toBe(readFileSync(join(folder, 'report.json'), 'utf8'));
  expect(JSON.parse(stdout)).toMatchObject({
    system: { revision: (await loadSources([join(root, 'system')]))[0]?.revision },
    tests: [{ cut: ['mood'], verdict: 'effect', wins: 7 }],
  });
  expect(readdirSync(folder).join(' ')).toBe(
    'arms.jsonl judge.jsonl prompts.jsonl report.html report.json report.md run.json',
  );
});

test('it exits with 1 where no pair could be judged, and with 2 for a run inside the system', async () => {
  const root = smallCase({}, { 'system/app.sh': shellSystem('exit 3') });
  const [failed, refused] = await Promise.all([
    run(['run', 'case', ...FLAGS], { cwd: root }),
    run(['run', '../case', ...FLAGS], { cwd: join(root, 'system') }),
  ]);
  expect(failed).toMatchObject({ code: 1, stderr: 'halo: No pair could be judged. The command exited with 3\n' });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('Give --out a folder outside it.') });
  expect(readdirSync(join(root, 'system'))).toEqual(['app.sh']);
});

test('Ctrl-C leaves no process or copy, keeps what had finished, and frees the folder', async () => {
  const time = longSleep();
  const act = `case "$line$SLOW" in *'"b"'*yes) sleep ${time};; esac`;
  const root = smallCase({ inputs: inputs('a', 'b'), passEnv: ['SLOW'] }, { 'system/app.sh': shellSystem(act) });
  mkdirSync(join(root, 't'));
  const env = { SLOW: 'yes', TMPDIR: join(root, 't'), TSX_DISABLE_CACHE: '1' };
  const child = start(['run', 'case', '--name', 'n', '--jobs', '1', ...FLAGS], { cwd: root, env });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => running(time), { timeout: 90_000 }).toBe(1);
  vi.stubEnv('SLOW', 'no');
  await expect(played(root, { name: 'n' })).rejects.toThrow(`is in use by process ${child.pid}`);
  child.kill('SIGINT');
  expect((await once(child, 'close'))[1]).toBe('SIGINT');
  await expect.poll(() => running(time), { timeout: 10_000 }).toBe(0);
  expect(readdirSync(join(root, 't')).filter((name) => name.startsWith('halo'))).toEqual([]);
  expect(linesIn(join(root, 'runs/small/n/arms.jsonl'))).toMatchObject(Array(3).fill({ input: 'a' }));
  expect((await played(root, { name: 'n' })).report.plays).toEqual({ planned: 6, finished: 6, failed: 0 });
});

test('a resumed run plays only what was torn, and a new judge or test replays nothing', async () => {
  const cuts = { mood: { patch: 'mood.patch' }, again: { patch: 'mood.patch' } };
  const root = smallCase(
    { cuts, tests: ['mood'] },
    { ...UNIQUE, 'case/judge.mjs': answering("() => ({ better: 'tie' })") },
  );
  const first = await played(root);
  const file = join(first.folder, 'arms.jsonl');
  truncateSync(file, statSync(file).size - 9);
  const second = await played(root);
  expect(second.arms.slice(0, 2)).toEqual(first.arms.slice(0, 2));
  expect(second.original?.outputs).not.toEqual(first.original?.outputs);
  expect(second.report.tests[0]).toMatchObject({ wins: 1, ties: 0 });

  change(root, { judge: { command: 'node judge.mjs' }, tests: ['mood', 'again'] });
  const third = await played(root);
  expect(third.arms.filter(({ arm }) => arm !== 'again')).toEqual(second.arms);
  expect(third.report.tests[0]).toMatchObject({ wins: 0, ties: 1 });
  // The patch names another cut.
  expect(third.report.tests[1]?.verdict).toBe('cut never fired');

  appendFileSync(join(root, 'system/app.sh'), '# changed\n');
  await expect(played(root, { name: first.report.name })).rejects.toThrow('has changed since');
  expect((await played(root)).folder).not.toBe(first.folder);
});

test('failed plays are tried again, and records of a newer version are refused', async () => {
  const root = smallCase(
    { passEnv: ['FAIL'] },
    { 'system/app.sh': shellSystem('[ "$FAIL" = "$HALO_SAMPLE" ] && exit 1') },
  );
  vi.stubEnv('FAIL', '1');
  expect((await played(root)).arms.filter(({ failure }) => failure)).toMatchObject([{ arm: 'control', sample: 0 }]);
  vi.stubEnv('FAIL', 'no');
  const { report, folder } = await played(root);
  expect(report.plays).toEqual({ planned: 3, finished: 3, failed: 0 });
  appendFileSync(join(folder, 'arms.jsonl'), '{"schemaVersion":2}\n');
  await expect(played(root)).rejects.toThrow('version 2 of the run format');
});

test('a budget stops at whole inputs, the run resumes, and a replay needs neither model nor key', async () => {
  let calls = 0;
  const upstream = await serve(() => ({
    choices: [{ index: 0, finish_reason: 'stop', message: { role: 'assistant', content: `reply ${++calls}` } }],
    usage: { prompt_tokens: 5, completion_tokens: 5, total_tokens: 10 },
  }));
  const model = { upstream: `${upstream}/v1`, keyEnv: 'MODEL_KEY' };
  const root = smallCase({ ...ASKS, model, inputs: inputs('a', 'b') }, { 'case/ask.mjs': ASKING });
  const allow = ['MODEL_KEY', upstream];
  vi.stubEnv('MODEL_KEY', 'key-of-the-test');
  await expect(played(root, { replay: true })).rejects.toThrow('No replies are stored');
  const stopped = await played(root, { maxTokens: 30, jobs: 1, allow });
  expect(stopped.report).toMatchObject({
    stopped: 'The budget of 30 tokens was spent.',
    tests: [{ inputs: 1, failed: 0 }],
  });
  expect(stopped.arms.map(({ input }) => input)).toEqual(['a', 'a', 'a']);
  const whole = await played(root, { allow });
  expect(whole.report.stopped).toBeUndefined();
  vi.unstubAllEnvs();
  const replayed = await played(root, { replay: true, name: 'again' });
  expect(replayed.arms).toEqual(whole.arms.map((arm) => ({ ...arm, tokens: 0 })));
  expect(calls).toBe(6);
});

test('a budget of minutes ends the plays under way, and records none of them', async () => {
  const root = smallCase({ budget: { minutes: 0.01 } }, { 'system/app.sh': shellSystem(`sleep ${longSleep()}`) });
  expect(await played(root)).toMatchObject({ arms: [], report: { stopped: 'The budget of 0.01 minutes was spent.' } });
});

test('a passed secret is in no file of the run', async () => {
  vi.stubEnv('TOKEN', 'plain "words" only');
  const root = smallCase(
    { ...ASKS, passEnv: ['TOKEN'], model: { script: 'node model.mjs' } },
    {
      'case/ask.mjs': `${ASKING}\nif (process.env.HALO_SAMPLE === '1') throw new Error(process.env.TOKEN);`,
      'case/model.mjs': answering('({ messages }) => ({ text: messages[0].text })'),
    },
  );
  const { folder, arms, report } = await played(root);
  expect(report.model.kind).toBe('scripted');
  expect(arms).toMatchObject([
    { failure: 'The command exited with 1: Error: [redacted]' },
    { outputs: [['hello [redacted]']], fired: ['memory'] },
    { outputs: [['hello <m>memory</m>[redacted]']], fired: [] },
  ]);
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
  expect(
    files.filter((file) => statSync(file).isFile() && /plain .{1,6}words/.test(readFileSync(file, 'utf8'))),
  ).toEqual([]);
});

test('a judge that dies is an error of that pair, and starts again for the next', async () => {
  const judge = answering("({ situation }) => situation.includes('fatal') ? process.exit(4) : { better: 'tie' }");
  const root = smallCase(
    { inputs: inputs('fatal', 'b'), judge: { command: 'node judge.mjs' } },
    { 'case/judge.mjs': judge },
  );
  const { report } = await played(root, { jobs: 1 });
  expect(report.tests[0]).toMatchObject({ judgeErrors: 1, ties: 1 });
  expect(report.failures[0]?.cause).toContain('ended (exit 4) with no answer');
});

test('one shared identity is reset before each play, and its plays take turns', async () => {
  const root = smallCase(
    { identity: { name: 'tester', reset: ['sh', '-c', 'echo reset $HALO_IDENTITY >>$LOG'] }, passEnv: ['LOG'] },
    { 'system/app.sh': shellSystem('echo play $HALO_IDENTITY >>$LOG') },
  );
  vi.stubEnv('LOG', join(root, 'log'));
  await played(root, { sandbox: false, jobs: 3 });
  expect(readFileSync(join(root, 'log'), 'utf8')).toBe('reset tester\nplay tester\n'.repeat(3));
});

test('with perArm each play has its own identity, and only the cut arm gets the switch', async () => {
  const root = smallCase(
    { identity: { name: 'tester', perArm: true }, cuts: { off: { boundary: { MEMORY: 'off' } } } },
    { 'system/app.sh': shellSystem('mood=$HALO_IDENTITY; [ "$MEMORY" ] && echo "halo-cut-fired: $MEMORY" >&2') },
  );
  const { arms, report } = await played(root);
  expect(new Set(arms.map(({ outputs }) => /^tester-\w+$/.exec(outputs[0]?.[0] ?? '')?.[0])).size).toBe(3);
  expect(arms.map(({ fired }) => fired)).toEqual([[], ['off'], []]);
  expect(report.notes.join()).toContain('tests the mechanism');
});
