import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../src/index.ts';
import { generatedPages } from '../../tools/docs/pages.ts';
import { run } from '../support/cli.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const DOCS = readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
const READMES = ['.', 'catalogue', 'corpus', 'corpus/two-paths', 'prompts'].map((folder) => join(folder, 'README.md'));
const PAGES = [...READMES, ...DOCS];

const proseOf = (page) => read(page).replace(/^ *```.*?^ *```/gms, '');
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading in it', () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(100);
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the generated tables are what `npm run docs` writes', async () => {
  for (const [path, text] of await generatedPages()) expect(readFileSync(path, 'utf8')).toBe(text);
});

test('the README lists every page', () => {
  expect(DOCS.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the page on the library names every export', () => {
  expect(Object.keys(library).filter((name) => !read('docs/cli.md').includes(`\`${name}\``))).toEqual([]);
});

async function optionsOf(command) {
  const { stdout } = await run([...command, '--help']);
  const [own, below = ''] = stdout.split('\nCommands:');
  const flags = [...own.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => ({ command, flag }));
  const names = [...below.matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name);
  for (const name of names) flags.push(...(await optionsOf([...command, name])));
  return flags;
}

test('the manual names every option of every command', async () => {
  const manual = DOCS.map(read).join('\n');
  const options = await optionsOf([]);
  expect(options).toContainEqual({ command: ['trace', 'report'], flag: '--plain' });
  expect(options.filter(({ flag }) => !new RegExp(`${flag}(?![\\w-])`).test(manual))).toEqual([]);
});
