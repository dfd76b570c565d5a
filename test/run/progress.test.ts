import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MAIN } from '../support/cli.ts';
import { hasSandbox, shellSystem, smallCase } from './runner-support.ts';

const CLEAR_LINE = '\r\x1b[K';
const hasTerminal = spawnSync('script', ['-qec', 'true', '/dev/null']).status === 0;

test.runIf(hasTerminal)(
  'a terminal shows one line of progress, which is gone before the summary',
  () => {
    const inputs = ['a', 'b'].map((id) => ({ id, sessions: [[id]] }));
    const crashOnce = `case "$mood$line" in flat*'"b"'*) exit 3;; esac`;
    const cwd = smallCase({ inputs }, { 'system/app.sh': shellSystem(crashOnce) });
    const command = `"$NODE" "$MAIN" run case ${hasSandbox ? '' : '--no-sandbox'}`;
    const env = { ...process.env, TERM: 'xterm', NODE: process.execPath, MAIN };
    const { stdout, status } = spawnSync('script', ['-qec', command, '/dev/null'], { cwd, env, encoding: 'utf8' });
    const shown = stdout.split(CLEAR_LINE).slice(1);
    expect([status, shown.pop()]).toEqual([0, expect.stringMatching(/^small · run /)]);
    expect([shown[0], shown.at(-1)]).toEqual(['Checking the case…', 'Played 6 of 6 (1 failed), judged 3 of 4…']);
    expect(shown.join()).not.toContain('\n');
  },
  60_000,
);
