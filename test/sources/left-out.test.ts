import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { audit, previewReviews } from '../../src/index.ts';
import { loadSources } from '../../src/sources/load.ts';
import { program } from '../read/stored/system.ts';
import { project } from '../support/project.ts';
import { git, repository } from './git-support.ts';

const CODE = 'x = 1\n';
const all = (names: string[]) => Object.fromEntries(names.map((name) => [name, CODE]));
const load = async (root: string) => (await loadSources([root]))[0];
const paths = async (root: string) => (await load(root)).files.map(({ path }) => path);

function write(root: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

describe("the user's own ignore rules", () => {
  let home: string;
  beforeEach(() => {
    home = project({});
    vi.stubEnv('HOME', home);
    vi.stubEnv('XDG_CONFIG_HOME', undefined);
    vi.stubEnv('GIT_CONFIG_GLOBAL', undefined);
  });
  afterEach(() => vi.unstubAllEnvs());

  const RULE = '*.own.md\n';
  test.each([
    ['info/exclude', (root) => write(root, { '.git/info/exclude': RULE })],
    ['the default file', () => write(home, { '.config/git/ignore': RULE })],
    [
      'the file under XDG_CONFIG_HOME',
      () => {
        write(home, { 'xdg/git/ignore': RULE });
        vi.stubEnv('XDG_CONFIG_HOME', join(home, 'xdg'));
      },
    ],
    [
      'a linked core.excludesFile',
      () => {
        write(home, { '.gitconfig': '[core]\nexcludesFile = ~/ignored\n', 'dotfiles/ignored': RULE });
        symlinkSync('dotfiles/ignored', join(home, 'ignored'));
      },
    ],
  ])('in %s hold in a checkout, its subfolder, its work tree and a folder above it', async (_, ignore) => {
    const { root, head } = repository(all(['app/a.py', 'app/kept.own.md']));
    const tree = join(project({}), 'tree');
    git(root, 'worktree', 'add', '--detach', tree);
    ignore(root);
    for (const top of [root, tree]) {
      write(top, { 'app/diary.own.md': 'Private.' });
      expect(git(top, 'status', '--short')).toBe('');
      expect(await paths(top)).toEqual(['app/a.py', 'app/kept.own.md']);
      expect(await paths(join(top, 'app'))).toEqual(['a.py', 'kept.own.md']);
      expect((await load(top)).revision).toBe(head);
    }
    expect(await paths(dirname(root))).not.toContain('project/app/diary.own.md');
  });

  test('rank as in git, and still hold in an ignored folder that is named', async () => {
    const { root } = repository({ '.gitignore': '!b.md\nscratch/\n' });
    write(home, { '.config/git/ignore': '*.md\n' });
    write(root, { '.git/info/exclude': '!a.md\nb.md\nd.py\n', ...all(['a.md', 'b.md', 'c.md', 'd.py']) });
    write(root, all(['scratch/e.py', 'scratch/f.md']));
    const source = await load(root);
    expect(source.files.map(({ path }) => path).join('\n')).toBe(
      git(root, 'ls-files', '-co', '--exclude-standard').split('\n').sort().join('\n'),
    );
    expect(source.skipped.map(({ reason }) => reason)).toEqual(
      ['core.excludesFile', 'info/exclude', '.gitignore'].map((file) => `ignored by ${file}`),
    );
    expect(await paths(join(root, 'scratch'))).toEqual(['e.py']);
  });

  test('keep a note from the model', async () => {
    const { root } = repository({ 'main.py': program() });
    write(root, { 'NOTES.md': '# Notes\n\nThe assistant stores my salary in long-term memory.\n' });
    const sent = async () => JSON.stringify(await previewReviews(root, { model: 'a-model' }));
    expect(await sent()).toContain('salary');
    write(root, { '.git/info/exclude': 'NOTES.md\n' });
    expect(await sent()).not.toContain('salary');
  });

  test("are found without running what the checkout's config names", async () => {
    const { root } = repository({ 'a.py': CODE, '.gitattributes': '* filter=mark\n' });
    const mark = join(home, 'ran');
    for (const key of ['core.fsmonitor', 'core.pager', 'pager.config', 'pager.rev-parse', 'filter.mark.clean']) {
      git(root, 'config', key, `touch ${mark}`);
    }
    expect(await paths(root)).toContain('a.py');
    expect(existsSync(mark)).toBe(false);
  });
});

describe('backups and copies', () => {
  test('are listed and not read', async () => {
    const copies = [
      ...['bot - Copy.py', 'bot - Copy (2).py', 'bot - Copy - Copy.py', 'bot copy.py', 'bot copy 2.py', 'bot 2.py'],
      ...['bot (1).py', 'bot(1).py', 'bot (copy).py', 'bot (another copy).py', 'Copy of bot.py', 'bot - 副本.py'],
      ...['bot.py.orig', 'bot.old.py', 'bot.py~', 'run~', '.#bot.py', '#bot.py#', '._bot.py', 'bot_BASE_4711.py'],
      ...['bot.sync-conflict-20260101-120000-ABCDEFG.py', "bot (Ann's conflicted copy 2026-01-01).py"],
      'README (1).md',
    ];
    const folders = ['.history', '.stversions', 'src - Copy'];
    const source = await load(
      project(all(['README.md', 'bot.py', 'src/a.py', ...copies, ...folders.map((folder) => `${folder}/a.py`)])),
    );
    expect(source.files.map(({ path }) => path)).toEqual(['README.md', 'bot.py', 'src/a.py']);
    expect(source.skipped).toEqual(
      [...copies, ...folders].sort().map((path) => ({ source: 'SRC-1', path, reason: 'a backup or a copy' })),
    );
  });

  test('a module with such a word in its name, and a copy that stands alone, are the product', async () => {
    const names = [
      'agent (1).py',
      'copy.py',
      'db.backup.ts',
      'db.ts',
      'db_copy.ts',
      'history/a.py',
      'part 2.md',
      'part.md',
    ];
    expect(await paths(project(all(names)))).toEqual(names);
  });

  test('earn no level', async () => {
    const files = {
      'bot.py': 'print(input())\n',
      'bot - Copy.py': program(),
      '.history/bot_20260101120000.py': program(),
    };
    expect((await audit(project(files))).level.atLeast).toBe(0);
  });
});

describe('a source of which nothing can be read', () => {
  const folder = project({
    'big.py': CODE.repeat(500_000),
    'cut.pdf': '%PDF-1.7\n1 0 obj\n',
    'page.pdf': '<!DOCTYPE html><title>Sign in</title>',
    'app/big.py': CODE.repeat(500_000),
    'app/package.json': '{}',
  });

  test.each([
    ['big.py', /larger than 2 MB/],
    ['cut.pdf', /truncated/],
    ['page.pdf', /HTML page/],
    ['app', /big.py: larger than 2 MB/],
  ])('%s is refused alone, and told of beside another', async (name, cause) => {
    await expect(audit(join(folder, name))).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(cause),
    });
    const notes: string[] = [];
    await audit([project({ 'a.py': CODE }), join(folder, name)], { onNote: (note) => notes.push(note) });
    expect(notes).toEqual([expect.stringMatching(cause)]);
  });
});
