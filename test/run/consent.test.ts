import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { checkConsent } from '../../src/run/case/consent.ts';
import { loadRunCase } from '../../src/run/run.ts';
import { messagesApi } from '../support/messages-api.ts';
import { project } from '../support/project.ts';
import { completion, json, upstream } from './proxy/support.ts';
import { ASKING, ASKS, answering, hasSandbox, played, smallCase } from './runner-support.ts';

const KEY = 'made-up-key-of-the-user';

afterEach(() => void vi.unstubAllEnvs());

test("a judge's address gets the key only once the user names it", async () => {
  const api = await messagesApi({ key: KEY, reply: () => ({ json: { reason: 'Alike.', better: 'tie' } }) });
  vi.stubEnv('ANTHROPIC_API_KEY', KEY);
  vi.stubEnv('ANTHROPIC_BASE_URL', undefined);
  const root = smallCase({ judge: { model: 'claude-haiku-5-5', baseUrl: api.url } });
  await expect(played(root)).rejects.toThrow(`add --allow ANTHROPIC_API_KEY --allow ${api.url}`);
  await expect(played(root, { allow: ['ANTHROPIC_API_KEY'], sandbox: false })).rejects.toThrow(
    `add --allow ${api.url}`,
  );
  expect([api.requests, existsSync(join(root, 'runs'))]).toEqual([[], false]);
  const { report } = await played(root, { allow: ['ANTHROPIC_API_KEY', api.url] });
  expect(report.tests).toMatchObject([{ ties: 1, judgeErrors: 0 }]);
});

test('an upstream gets a key only where the user has set its address beside it', async () => {
  const api = await upstream((response) => json(response, completion('Hi')));
  const calling = (path: string, keyEnv?: string) =>
    played(smallCase({ ...ASKS, model: { upstream: api.url + path, keyEnv } }, { 'case/ask.mjs': ASKING }));
  vi.stubEnv('ACME_API_KEY', KEY);
  vi.stubEnv('CLOUD_SECRET', KEY);
  await expect(calling('/mine/v1', 'ACME_API_KEY')).rejects.toThrow('would send ACME_API_KEY to');
  await expect(calling('/mine/v1')).rejects.toThrow(`would call ${api.url}`);
  vi.stubEnv('ACME_BASE_URL', `${api.url}/mine/v1`);
  await expect(calling('/mine/v1', 'CLOUD_SECRET')).rejects.toThrow('would send CLOUD_SECRET to');
  await expect(calling('/mine/../theirs', 'ACME_API_KEY')).rejects.toThrow('would send ACME_API_KEY to');
  expect(api.heard).toEqual([]);
  await calling('/mine/v1', 'ACME_API_KEY');
  expect(new Set(api.heard.map(({ headers }) => headers.authorization))).toEqual(new Set([`Bearer ${KEY}`]));
});

// These cases are checked and never played.
describe('the flags that a case needs', () => {
  const anthropic = { upstream: 'https://api.anthropic.com', keyEnv: 'ANTHROPIC_API_KEY' };
  test.each<[object, string]>([
    [{ model: anthropic }, ''],
    [{ passEnv: ['TOKEN'], add: ['~/notes/diary'], mounts: ['~/venv', '.'] }, ''],
    [{ model: { ...anthropic, keyEnv: 'TOKEN' } }, 'TOKEN https://api.anthropic.com'],
    [{ model: { ...anthropic, upstream: 'http://api.anthropic.com' } }, 'ANTHROPIC_API_KEY http://api.anthropic.com'],
    [{ model: anthropic, passEnv: ['TOKEN'] }, 'TOKEN'],
    [{ network: true, passEnv: ['TOKEN'] }, 'network TOKEN'],
    [{ mounts: ['~/notes'] }, '~/notes'],
    [{ mounts: ['link'] }, '~/notes'],
    [{ env: { PATH: '/usr/bin:HOME/notes' } }, '~/notes'],
    [{ network: true, add: ['~/notes/diary'] }, 'network ~/notes/diary'],
    [{ network: true, judge: { command: ['cat', 'link/diary'] } }, 'network ~/notes/diary'],
    [
      { network: true, system: '~/.config', cuts: { p: { prompt: { history: true } } }, model: anthropic },
      'network ~/.config',
    ],
  ])('%j: %s', async (fields, flags) => {
    const home = project({ 'notes/diary': '', '.config/token': '', 'venv/pyvenv.cfg': '' });
    for (const [name, value] of Object.entries({ HOME: home, TOKEN: KEY, ANTHROPIC_API_KEY: KEY }))
      vi.stubEnv(name, value);
    const root = smallCase(JSON.parse(JSON.stringify(fields).replace('HOME', home)));
    symlinkSync(join(home, 'notes'), join(root, 'case/link'));
    const loaded = await loadRunCase(join(root, 'case'));
    const allow = flags.match(/\S+/g) ?? [];
    expect(() => checkConsent(loaded, { allow })).not.toThrow();
    for (const name of allow) {
      const others = allow.filter((other) => other !== name);
      expect(() => checkConsent(loaded, { allow: others })).toThrow(`add --allow ${name.replace('~', home)}`);
    }
  });
});

test.runIf(hasSandbox)(
  'a scripted model and a judge get no key, no other file and no network, and change nothing',
  async () => {
    const api = await upstream((response) => json(response, {}));
    vi.stubEnv('ANTHROPIC_API_KEY', KEY);
    const probe = `import { readFileSync, writeFileSync } from 'node:fs';
const can = (deed) => Promise.resolve().then(deed).then(() => true, () => false);
export const seen = JSON.stringify({
  own: await can(() => readFileSync('mood.patch')),
  key: 'ANTHROPIC_API_KEY' in process.env,
  read: await can(() => readFileSync('../private/diary')) || await can(() => readFileSync('node_modules/diary')),
  write: await can(() => writeFileSync('made', '')),
  network: await can(() => fetch('${api.url}')),
});`;
    const head = "import { seen } from './probe.mjs';\n";
    const root = smallCase(
      { ...ASKS, model: { script: 'node model.mjs' }, judge: { command: 'node judge.mjs' } },
      {
        'private/diary': 'Mine.',
        'case/ask.mjs': ASKING,
        'case/probe.mjs': probe,
        'case/model.mjs': head + answering('({ messages }) => ({ text: messages[0].text + seen })'),
        'case/judge.mjs': head + answering("() => ({ better: 'tie', reason: seen })"),
      },
    );
    symlinkSync(join(root, 'private'), join(root, 'case/node_modules'));
    const { original, report } = await played(root);
    const seen = JSON.stringify({ own: true, key: false, read: false, write: false, network: false });
    expect(original?.outputs[0]?.[0]).toContain(seen);
    expect(report.tests[0]?.pairs[0]?.reason).toContain(seen);
    expect([api.heard, readdirSync(join(root, 'case')).includes('made')]).toEqual([[], false]);
  },
);
