import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readCases } from '../../src/survey/cases.ts';
import { survey } from '../../src/survey/survey.ts';
import { readRows, renderCounts, renderTable } from '../../src/survey/table/index.ts';
import { notMemory, on, overrule, PAL, routes } from '../audit/review/support.ts';
import { project } from '../support/project.ts';
import { auditOf, caseOf, commitAll, output, README, states, statusOf } from './support.ts';

vi.setConfig({ testTimeout: 120_000 });

const write = (root, path, text) => writeFileSync(join(root, path), text);
const review = (...decisions) => JSON.stringify({ schemaVersion: 1, decisions });
const CODE = { 'a/case.yaml': 'id: a\nname: A\ncode: {repo: ./pal}\n' };
for (const [path, text] of Object.entries(PAL)) CODE[`a/pal/${path}`] = text;

describe('the output folder', () => {
  test.each([
    ['index.html', '<!doctype html><title>My site</title>'],
    ['table.csv', renderTable([], 'csv')],
    ['table.md', '# Mine'],
    ['counts.json', '{"visits":3}'],
    ['a.json', '{"mine":true}'],
  ])("is refused where it holds the user's %s", async (name, text) => {
    const out = project({ [name]: text });
    await expect(survey(project(caseOf('a')), { out })).rejects.toThrow(`${name}: halo survey did not make`);
    expect([readdirSync(out), readFileSync(join(out, name), 'utf8')]).toEqual([[name], text]);
  });

  test('is known without its receipts, but not a file that the user put in it since', async () => {
    const root = project(caseOf('a'));
    await survey(root);
    rmSync(join(root, 'results/.halo'), { recursive: true });
    expect(states(await survey(root))).toEqual({ a: 'audited' });
    write(root, 'results/index.html', '<h1>Mine</h1>');
    await expect(survey(root)).rejects.toThrow('index.html: halo survey did not make');
  });
});

test('a faulty review or case leaves the last good audit in place', async () => {
  const root = project(CODE);
  await survey(root);
  const before = ['a.json', 'table.csv'].map((name) => output(root, name));
  write(root, 'results/a.review.json', '{"decisions": [');
  await expect(survey(root)).rejects.toThrow('a.review.json');
  expect(['a.json', 'table.csv'].map((name) => output(root, name))).toEqual(before);

  const accept = on('accept', 'M->A', routes(auditOf(root, 'a'), 'M->A')[0]);
  write(root, 'results/a.review.json', review(accept, notMemory('notes.txt')));
  await expect(survey(root)).rejects.toThrow('decisions[0]: accepts a route of the store');
  expect(['a.json', 'table.csv'].map((name) => output(root, name))).toEqual(before);

  rmSync(join(root, 'results/a.review.json'));
  for (const slip of [`${CODE['a/case.yaml']}variants: [{id: a, include: [scr]}]`, 'id: a\nname: A\nreport: pla']) {
    write(root, 'a/case.yaml', slip);
    expect([states(await survey(root)), output(root, 'a.json')]).toEqual([{ a: 'failed' }, before[0]]);
  }
});

test('an overruled cell has its reason in each table and in the page', async () => {
  const root = project({ ...CODE, 'results/a.review.json': review(overrule('M->A', 'Only settings are read.')) });
  await survey(root);
  for (const name of ['table.md', 'table.csv', 'index.html']) {
    expect(output(root, name), name).toContain('Only settings are read.');
  }
  expect(renderTable(await readRows([join(root, 'results')]), 'latex')).toContain('Only settings are read.');
});

test('a lapsed decision is a note on the row, and a warning on every run', async () => {
  const root = project({ ...CODE, 'results/a.review.json': review(notMemory('memo.txt')) });
  for (const state of ['audited', 'reused']) {
    expect((await survey(root)).outcomes).toMatchObject([{ state, notes: [expect.stringContaining('memo.txt')] }]);
    expect(output(root, 'table.csv')).toMatch(/memo\.txt.*has no effect/);
  }
});

test.each([
  ['a truncated PDF', '%PDF-1.7\n1 0 obj\n<< /Type /Catalog'],
  ['a page saved as a PDF', '<!doctype html><h1>Sign in</h1>'],
])('%s gives ?, or a note beside what was read, and is tried again', async (_, paper) => {
  const alone = { 'a/case.yaml': 'id: a\nname: A\nreport: paper.pdf', 'a/paper.pdf': paper };
  const root = project({ ...alone, ...caseOf('b', 'report: ../a/paper.pdf') });
  for (const _ of [1, 2]) expect(states(await survey(root))).toEqual({ a: 'failed', b: 'partial' });
  expect(output(root, 'table.csv')).toContain(`a,A,,${',?'.repeat(10)}`);
  expect(output(root, 'table.csv')).toMatch(/^b,.*reported.*paper\.pdf/m);
});

test("the table of a survey's folder is the survey's own", async () => {
  const root = project({ ...caseOf('a'), ...caseOf('b'), ...caseOf('c') });
  await survey(root);
  rmSync(join(root, 'a'), { recursive: true });
  write(root, 'b/case.yaml', caseOf('renamed')['renamed/case.yaml']);
  write(root, 'results/b.review.json', review());
  rmSync(join(root, 'c/system'), { recursive: true });
  const out = join(root, 'results');
  expect((await survey(root)).orphans).toContain(join(out, 'b.review.json'));
  const leftOut = [];
  const rows = await readRows([out], undefined, (file) => leftOut.push(file));
  expect(rows.map(({ variant, labels }) => [variant, labels['M->A']])).toEqual([
    ['c', '?'],
    ['renamed', 'reported'],
  ]);
  expect([renderCounts(rows), renderTable(rows, 'md')]).toEqual([
    output(root, 'counts.json'),
    output(root, 'table.md'),
  ]);
  expect(leftOut).toEqual([join(out, 'a.json'), join(out, 'b.json')]);
  expect(await readRows([out], join(out, 'table.csv'))).toEqual(rows);
});

describe('a source that is not pinned', () => {
  test('is audited again after a new commit, unlike a pinned one', async () => {
    const repo = project({ 'README.md': README });
    const commit = commitAll(repo);
    const at = (id, more = '') => `id: ${id}\nname: ${id}\ncode: {repo: "${pathToFileURL(repo)}"${more}}`;
    const root = project({ 'a/case.yaml': at('a'), 'b/case.yaml': at('b', `, commit: "${commit}"`) });
    await survey(root);
    expect(states(await survey(root))).toEqual({ a: 'reused', b: 'reused' });
    write(repo, 'README.md', '# Pal\n\nPal is an assistant.\n');
    commitAll(repo);
    expect(states(await survey(root))).toEqual({ a: 'audited', b: 'reused' });
    expect(statusOf(auditOf(root, 'a'))).toBe('uninspected');
  });

  test('is audited again when its site changes, and kept when that is down', async () => {
    let words = 'Pal is an assistant for your desk. ';
    const server = createServer((request, response) => {
      response.writeHead(words && request.url === '/pal.html' ? 200 : 404, { 'content-type': 'text/html' });
      response.end(`<h1>Pal</h1><p>${words.repeat(20)}</p>`);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    const root = project({
      'a/case.yaml': `id: a\nname: A\nreport: http://127.0.0.1:${server.address().port}/pal.html`,
    });
    const options = { cacheDir: project({}) };
    const seen = [];
    for (words of [words, words, 'Pal helps at your desk all day. ', ''])
      seen.push(states(await survey(root, options)).a);
    expect([seen, existsSync(join(root, 'results/a.json'))]).toEqual([['audited', 'reused', 'audited', 'kept'], true]);
  });
});

test('a name may look like a number, and a path may be written for Windows or from the home folder', async () => {
  const root = project({
    'a/case.yaml': 'id: a\nname: 2024\ncode:\n  repo: ..\\x',
    'b/case.yaml': 'id: b\nname: 1.10\ncode:\n  repo: ~/x',
  });
  vi.stubEnv('HOME', root);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(
    (await readCases(root, join(root, 'results'))).map(({ system, targets }) => [system.name, ...targets]),
  ).toEqual([
    ['2024', join(root, 'x')],
    ['1.10', join(root, 'x')],
  ]);
});

test('links start at the output folder, and no result holds an absolute path', async () => {
  const root = project({
    ...CODE,
    ...caseOf('b', 'report: gone.pdf'),
    'c/case.yaml': 'id: c\nname: C\nreport: gone.pdf',
    ...caseOf('d', '  - papers'),
    'd/papers/paper.pdf': '%PDF-1.7\n'.repeat(50),
  });
  expect(states(await survey(root))).toEqual({ a: 'audited', b: 'partial', c: 'failed', d: 'partial' });
  expect(auditOf(root, 'a').sources[0].linkBase).toBe('../a/pal/');
  expect(output(root, 'index.html')).toContain('href="../a/pal/main.py');
  for (const name of ['a.json', 'b.json', 'table.md', 'index.html']) expect(output(root, name)).not.toContain(root);
});
