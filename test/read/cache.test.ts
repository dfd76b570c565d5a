import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Cache, Memo, watch } from '../../src/core/index.ts';
import { audit } from '../../src/index.ts';
import { wired } from '../support/cells.ts';
import { project } from '../support/project.ts';
import { CHAT, README, reasons, system } from './support.ts';

function setUp(extra = {}) {
  const [root, cacheDir] = [project({ ...system(60_000), ...extra }), project({})];
  const folder = join(cacheDir, 'results');
  const entries = () => readdirSync(folder).flatMap((name) => (name === 'tally' ? [] : join(folder, name)));
  const cached = (options = {}) => audit(root, { cacheDir, ...options });
  const fresh = (options = {}) => audit(root, { cacheDir, cache: false, ...options });
  /** An entry that is written again is a new file. */
  const inodes = () => entries().map((path) => statSync(path).ino);
  return { root, cacheDir, folder, entries, cached, fresh, inodes };
}

test('a rerun gives the same bytes and writes nothing, in files that only the user can read', async () => {
  const { folder, entries, cached, fresh, inodes } = setUp();
  const expected = JSON.stringify(await fresh());
  expect(existsSync(folder)).toBe(false);
  expect(JSON.stringify(await cached())).toBe(expected);
  const before = inodes();
  expect(before.length).toBeGreaterThan(5);
  expect(JSON.stringify(await cached())).toBe(expected);
  expect(inodes()).toEqual(before);
  for (const path of [folder, ...entries()]) expect(statSync(path).mode & 0o077).toBe(0);
});

test('no series of edits makes the cache serve a stale result', async () => {
  const { root, cached, fresh } = setUp();
  const edits = [
    ['main.py', CHAT],
    ['main.py', CHAT.replace('earlier + text', 'text')],
    ['main.py', `# moved down\n${CHAT}`],
    ['main.py', `${CHAT}# at the end\n`],
    ['README.md', README.replace('It remembers', 'It never remembers')],
    ['README.md', README],
    ['SKILL.md', 'description: Keeps notes\n'],
    ['SKILL.md', '\ndescription: Keeps notes\n\nNever share them.\n'],
    ['pyproject.toml', '[project]\nname = "notes"\n[project.scripts]\nnotes = "main:main"\n'],
    ['pyproject.toml', '[project]\nname = "notes"\n[project.scripts]\njot = "main:main"\n'],
  ];
  const check = async ([path, text]) => {
    writeFileSync(join(root, path), text);
    expect(await cached()).toEqual(await fresh());
  };
  for (const edit of edits) await check(edit);
  await fc.assert(fc.asyncProperty(fc.constantFrom(...edits), check), { seed: 7, numRuns: 10 });
});

test('an option that bears on the result is part of the key', async () => {
  const { cached } = setUp({ 'deep.py': `x = ${'['.repeat(40)}${']'.repeat(40)}\n` });
  expect(reasons(await cached())).toEqual({});
  expect(reasons(await cached({ maxNesting: 30 }))).toEqual({ 'deep.py': 'nested more than 30 deep' });
});

test('a damaged, read-only or unusable cache, and runs at once, change no result', async () => {
  const { root, folder, entries, cached, fresh } = setUp();
  const expected = await fresh();
  expect(wired(expected)).toContain('M->A');
  expect(await Promise.all([cached(), cached()])).toEqual([expected, expected]);
  const other = readFileSync(entries()[0]);
  const flip = (bytes) => bytes.map((byte, at) => (at === bytes.length - 9 ? byte ^ 1 : byte));
  for (const damage of [() => '', (bytes) => bytes.subarray(0, 70), flip, () => other]) {
    for (const path of entries()) writeFileSync(path, damage(readFileSync(path)));
    expect(await cached()).toEqual(expected);
  }
  for (const path of entries()) writeFileSync(path, '');
  chmodSync(folder, 0o500);
  expect(await cached().finally(() => chmodSync(folder, 0o700))).toEqual(expected);
  expect(await cached({ cacheDir: join(root, 'main.py') })).toEqual(expected);
});

test('work is done again only after an edit to a text that it used', async () => {
  const cache = Cache.open(project({}));
  let runs = 0;
  const lengthOfFirst = (...texts) => {
    const files = texts.map((text, at) => ({ source: 'SRC-1', path: `${at}.md`, text }));
    return new Memo(cache, files).recall(['length'], async () => {
      const watched = watch(files);
      runs += 1;
      return { value: watched.files[0].text.length, read: watched.read };
    });
  };
  expect([await lengthOfFirst('a', 'b'), await lengthOfFirst('a', 'other'), runs]).toEqual([1, 1, 1]);
  expect([await lengthOfFirst('abc', 'other'), runs]).toEqual([3, 2]);
});

test('entries that are old, or past the limit on size, are pruned', () => {
  const root = project({});
  const cache = Cache.open(root);
  const plant = (letter, days, size) => {
    const path = join(root, 'results', letter.repeat(64));
    writeFileSync(path, '');
    truncateSync(path, size);
    const used = new Date(Date.now() - days * 86_400_000);
    utimesSync(path, used, used);
    return path;
  };
  const writeOften = () => {
    for (let run = 0; run < 32; run++) {
      cache.set('key', Buffer.from('value'));
      cache.tidy();
    }
  };
  const byAge = [plant('a', 29, 1), plant('b', 31, 1)];
  writeOften();
  expect(byAge.map(existsSync)).toEqual([true, false]);
  const bySize = [plant('c', 1, 300 * 2 ** 20), plant('d', 2, 300 * 2 ** 20)];
  writeOften();
  expect(bySize.map(existsSync)).toEqual([true, false]);
  expect(String(cache.get('key'))).toBe('value');
});
