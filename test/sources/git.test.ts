import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { loadSources } from '../../src/sources/load.ts';
import { project } from '../support/project.ts';
import { commit, git, repository } from './git-support.ts';

const load = async (target) => (await loadSources([target]))[0];
const paths = (source) => source.files.map((file) => file.path);

function configure(settings) {
  const entries = Object.entries(settings);
  vi.stubEnv('GIT_CONFIG_COUNT', String(entries.length));
  for (const [index, [key, value]] of entries.entries()) {
    vi.stubEnv(`GIT_CONFIG_KEY_${index}`, key);
    vi.stubEnv(`GIT_CONFIG_VALUE_${index}`, value);
  }
}

/** Has git fetch from a local repository whenever it is given this URL. */
const serveAs = (url, root) => configure({ [`url.file://${root}.insteadOf`]: url });

beforeEach(() => void vi.stubEnv('no_proxy', '127.0.0.1'));
afterEach(() => void vi.unstubAllEnvs());

test('a clone records its commit and leaves nothing behind', async () => {
  const { root, head } = repository({ 'a.py': 'x = 1' });
  const scratch = project({});
  vi.stubEnv('TMPDIR', scratch);
  const source = await load(`file://${root}/`);
  expect(source).toMatchObject({ kind: 'git', revision: head, name: 'project', files: [{ path: 'a.py' }] });
  await expect(load(`file://${scratch}`)).rejects.toThrow(/no git repository/);
  expect(readdirSync(scratch)).toEqual([]);
});

test.each([
  ['acme/bot', 'https://github.com/acme/bot', 'https://github.com'],
  ['git@forge.invalid:acme/bot.git', 'git@forge.invalid:acme/bot.git', 'https://forge.invalid'],
  [
    'https://me:hunter2@forge.invalid/acme/bot.git/',
    'https://me:hunter2@forge.invalid/acme/bot.git',
    'https://forge.invalid',
  ],
])('clones %s', async (target, url, host) => {
  const { root, head } = repository({ 'a.py': 'x = 1' });
  serveAs(url, root);
  const source = await load(target);
  expect(source).toMatchObject({ name: 'bot', linkBase: `${host}/acme/bot/blob/${head}/` });
  expect(JSON.stringify(source)).not.toContain('hunter2');
});

test("a forge's page names a ref and a path", async () => {
  const { root, head } = repository({ 'README.md': 'Old', 'packages/a/old.py': 'x = 1' });
  git(root, 'checkout', '-b', 'feature/x');
  writeFileSync(join(root, 'packages/a/new.py'), 'x = 2');
  const tip = commit(root);
  const url = 'https://forge.invalid/acme/bot';
  serveAs(url, root);

  const folder = await load(`${url}/tree/feature/x/packages/a`);
  expect([paths(folder), folder.linkBase]).toEqual([['new.py', 'old.py'], `${url}/blob/${tip}/packages/a/`]);
  for (const hash of [head, head.slice(0, 8)]) {
    const file = await load(`${url}/blob/${hash}/README.md#L1`);
    expect([paths(file), file.linkBase]).toEqual([['README.md'], `${url}/blob/${head}/`]);
  }
  await expect(load(`${url}/tree/nope`)).rejects.toThrow(/no branch, tag or commit nope/);
  await expect(load(`${url}/tree/main/nope`)).rejects.toThrow(/no folder or file nope/);
  await expect(load(`${url}/tree/main/..%2F`)).rejects.toThrow(/no folder or file/);
});

test('an empty repository, a missing git and a private repository are named as the cause', async () => {
  const root = project({});
  git(root, 'init');
  await expect(load(`file://${root}`)).rejects.toThrow(/repository is empty/);

  const server = createServer((_, response) => response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end());
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  configure({ 'credential.helper': '' });
  for (const user of ['', 'me:hunter2@']) {
    const attempt = load(`http://${user}127.0.0.1:${server.address().port}/a/b`);
    await expect(attempt).rejects.toThrow(/^http:\/\/127\.0\.0\.1:\d+\/a\/b cannot be cloned: .* private/);
  }

  vi.stubEnv('PATH', root);
  await expect(load(`file://${root}`)).rejects.toThrow(/git is not installed/);
});

test('a checkout has its commit only while it is clean', async () => {
  const { root, head } = repository({ '.gitignore': 'tmp.py', 'a.py': 'x = 1\n', 'src/b.py': 'x = 1\n' });
  writeFileSync(join(root, 'src/tmp.py'), 'x = 2');
  expect((await load(root)).revision).toBe(head);
  expect(await load(join(root, 'src'))).toMatchObject({ revision: head, files: [{ path: 'b.py' }] });
  writeFileSync(join(root, 'a.py'), 'x = 2\n');
  const edited = (await load(root)).revision;
  rmSync(join(root, 'a.py'));
  const deleted = (await load(root)).revision;
  expect(`${edited} ${deleted}`).toMatch(/^sha256:\w{64} sha256:\w{64}$/);
  expect(edited).not.toBe(deleted);
});

test('a committed file is read even if .gitignore matches it', async () => {
  const { root } = repository({ 'memory/store.py': 'x = 1' });
  writeFileSync(join(root, '.gitignore'), 'memory/');
  writeFileSync(join(root, 'memory/notes.md'), 'Private');
  expect(paths(await load(root))).toEqual(['.gitignore', 'memory/store.py']);
});

test('no filter or monitor runs, in a checkout or a clone', async () => {
  const { root, head } = repository({ '.gitattributes': '* filter=mark', 'a.py': 'x = 1' });
  const mark = join(project({}), 'ran');
  const command = `touch ${mark}; cat`;
  git(root, 'config', 'core.fsmonitor', `touch ${mark}`);
  git(root, 'config', 'filter.mark.clean', command);
  configure({ 'filter.mark.smudge': command });
  writeFileSync(join(root, 'a.py'), 'x = 1');
  expect((await load(root)).revision).toBe(head);
  expect((await load(`file://${root}`)).revision).toBe(head);
  expect(existsSync(mark)).toBe(false);
  git(root, 'status');
  expect(existsSync(mark)).toBe(true);
});
