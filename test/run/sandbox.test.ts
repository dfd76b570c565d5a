import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { project } from '../support/project.ts';
import { hasSandbox, longSleep, played, running, shellSystem, smallCase } from './runner-support.ts';

const acting = (act: string, fields = {}, files = {}) =>
  smallCase(fields, { 'system/app.sh': shellSystem(act), ...files });

afterEach(() => void vi.unstubAllEnvs());

describe.each(hasSandbox ? [true, false] : [false])('with sandbox: %s', (sandbox) => {
  test.each([
    ['exited with 3: broken', 'echo broken >&2; exit 3'],
    ['exited before it had answered every turn', 'exit 0'],
    ['reported an error: no way', `echo '{"error":"no way"}'`],
    ['gave more replies than it got turns', `echo '{"output":"early"}'`],
    ['wrote more than 16 MB', 'cat /dev/zero'],
  ])('a play that %s has failed, and is not judged', async (cause, act) => {
    const { report, original } = await played(acting(act), { sandbox });
    expect(original?.failure).toBe(`The command ${cause}`);
    expect(report.tests[0]).toMatchObject({ inputs: 0, wins: 0, losses: 0, ties: 0, failed: 1 });
  });

  test.each([
    ['did not finish in 1 s', 'setsid sleep TIME & sleep TIME', 1],
    ['left a process running', 'setsid sleep TIME >/dev/null 2>&1 &', 60],
  ])('nothing outlives a play that %s', async (cause, act, timeout) => {
    const time = longSleep();
    const { original } = await played(acting(act.replaceAll('TIME', time), { timeout }), { sandbox, jobs: 3 });
    expect(original?.failure).toContain(cause);
    await expect.poll(() => running(time), { timeout: 10_000 }).toBe(0);
  });

  test('files last through the sessions of a play, and no longer', async () => {
    const act = 'for f in here $HOME/home $TMPDIR/tmp; do printf x >>$f; done; mood=$(cat here $HOME/home $TMPDIR/tmp)';
    const root = acting(`echo chatter; ${act}`, { inputs: [{ id: 'a', sessions: [['1', '2'], ['3']] }] });
    const { arms } = await played(root, { sandbox });
    expect(arms.map(({ outputs }) => outputs)).toEqual(Array(3).fill([['xxx', 'xxxxxx'], ['xxxxxxxxx']]));
    expect(readdirSync(join(root, 'system'))).toEqual(['app.sh']);
  });

  test('no link or package folder leads a write to the original', async () => {
    const paths = ['absolute', 'up/system/notes', 'outward', 'dangling', 'node_modules/kept'];
    const root = acting(
      `for f in ${paths.join(' ')}; do (echo changed >$f) 2>/dev/null; done; mood=$(cat notes)`,
      {},
      { 'system/notes': 'kept', 'system/node_modules/kept': 'kept', 'system/.git/HEAD': '', kept: 'kept' },
    );
    const links = { absolute: 'system/notes', up: '.', outward: 'kept', dangling: 'system/new' };
    for (const [name, target] of Object.entries(links)) symlinkSync(join(root, target), join(root, 'system', name));
    const before = readdirSync(join(root, 'system'));
    expect((await played(root, { sandbox })).original?.outputs).toEqual([['changed']]);
    for (const path of ['system/notes', 'system/node_modules/kept', 'kept']) {
      expect(readFileSync(join(root, path), 'utf8')).toBe('kept');
    }
    expect(readdirSync(join(root, 'system'))).toEqual(before);
  });

  test('a copy is removed even if the play locked its folders', async () => {
    const root = acting('mkdir -p locked/inner; chmod 0 locked/inner locked');
    const scratch = project({});
    vi.stubEnv('TMPDIR', scratch);
    expect((await played(root, { sandbox })).report.plays.finished).toBe(3);
    expect(readdirSync(scratch)).toEqual([]);
  });

  test('an editable install and a variable lead to the copy', async () => {
    const act = 'echo one >"$(cat .venv/app.pth)/one"; echo two >"$APP/two"; mood=$(cat one two | xargs)';
    const root = acting(act, { passEnv: ['APP'] }, { 'system/.venv/pyvenv.cfg': '' });
    writeFileSync(join(root, 'system/.venv/app.pth'), join(root, 'system'));
    vi.stubEnv('APP', join(root, 'system'));
    expect((await played(root, { sandbox })).original?.outputs).toEqual([['one two']]);
    expect(readdirSync(join(root, 'system'))).toEqual(['.venv', 'app.sh']);
  });

  test('a play gets only the variables that the case names', async () => {
    vi.stubEnv('PASSED', 'yes');
    vi.stubEnv('UNNAMED', 'no');
    const root = acting('mood=$(env | cut -d= -f1 | sort | xargs)', { env: { OWN: 1 }, passEnv: ['PASSED'] });
    const names = (await played(root, { sandbox })).original?.outputs[0]?.[0]?.split(' ');
    const ownOfShell = /^(PWD|SHLVL|_)$/;
    expect(names?.filter((name) => !ownOfShell.test(name))).toEqual([
      'HALO_SAMPLE',
      'HOME',
      'LANG',
      'OWN',
      'PASSED',
      'PATH',
      'TMPDIR',
    ]);
  });

  test.each(['no-such-program', 'sh lost.sh'])('%s stops the run before any arm', async (command) => {
    const root = smallCase({ command });
    await expect(played(root, { sandbox })).rejects.toThrow(
      `command: cannot find or run "${command.split(' ').at(-1)}"`,
    );
    expect(readdirSync(root)).not.toContain('runs');
  });
});

describe.runIf(hasSandbox)('the sandbox', () => {
  test('hides the home folder, but for its runtimes and mounts, which are read-only', async () => {
    const home = project({
      private: 'private',
      '.pyenv/shims/tool': '#!/bin/sh\ncat "$(dirname "$0")/../versions/one"',
      '.pyenv/versions/one': 'runtime',
      '.local/bin/other': '',
      '.local/share/private': 'private',
      'data/file': 'mounted',
    });
    chmodSync(join(home, '.pyenv/shims/tool'), 0o755);
    vi.stubEnv('HOME', home);
    vi.stubEnv('PATH', `${home}:${home}/.pyenv/shims:${home}/.local/bin:${process.env.PATH}`);
    const act = `cd ${home}; (echo changed >data/file); mood=$(tool)-$(cat private .local/share/private data/file)`;
    expect((await played(acting(act, { mounts: ['~/data'] }), { allow: ['~/data'] })).original?.outputs).toEqual([
      ['runtime-mounted'],
    ]);
  });

  test("shows the copy at the original's path", async () => {
    const root = smallCase();
    const app = join(root, 'system/app.sh');
    const text = shellSystem(`echo '#' >>${app}`);
    writeFileSync(app, text);
    writeFileSync(
      join(root, 'case/run.yaml'),
      readFileSync(join(root, 'case/run.yaml'), 'utf8').replace('app.sh', app),
    );
    expect((await played(root)).arms.map(({ outputs }) => outputs[0]?.[0])).toEqual(['glad', 'flat', 'glad']);
    expect(readFileSync(app, 'utf8')).toBe(text);
  });

  test.each([true, false])('reaches a local server only with network: true (%s)', async (network) => {
    const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const act = `node -e "require('http').get('${url}', () => process.exit())" 2>/dev/null || mood=alone`;
    const { original } = await played(acting(act, { network }), { allow: ['network'] }).finally(() => server.close());
    expect(original?.outputs).toEqual([[network ? 'glad' : 'alone']]);
  });
});

test('a bubblewrap that fails is named, and a run without it says so for good', async () => {
  const bin = project({ bwrap: '#!/bin/sh\necho "no namespaces" >&2; exit 1' });
  chmodSync(join(bin, 'bwrap'), 0o755);
  vi.stubEnv('PATH', `${bin}:${process.env.PATH}`);
  const root = smallCase();
  await expect(played(root, { sandbox: true })).rejects.toThrow(/does not work \(no namespaces\).*--no-sandbox/);
  expect((await played(root, { sandbox: false })).report.notes.join()).toContain('without a sandbox');
  vi.unstubAllEnvs();
  expect((await played(root)).report.notes.join()).toContain('without a sandbox');
});
