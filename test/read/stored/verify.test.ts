import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { type Audit, audit, renderVerification, verifyAudit } from '../../../src/index.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { project } from '../../support/project.ts';
import { CLAIM, change, FUNCTIONS, program, SYSTEM, UNBACKED } from './system.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const stored = await audit(project(SYSTEM));
const against = async (files: Record<string, string | Buffer>, result = stored) =>
  (await verifyAudit(result, [project({ ...SYSTEM, ...files })])).problems;
const fates = async (result: Audit, ...targets: string[]) =>
  (await verifyAudit(result, targets)).problems.map(({ state, anchor }) => `${state} ${anchor.path}`);

test('every quote stands in its own source, and in a copy as Windows saves it', async () => {
  const result = await verifyAudit(stored);
  expect(result).toMatchObject({ problems: [], sources: [{ changed: false }] });
  expect(result.checked).toBeGreaterThan(5);
  const saved = Buffer.from(`\ufeff${program().replaceAll('\n', '  \r\n')}`, 'utf16le');
  expect(await against({ 'main.py': saved })).toEqual([]);
});

test('lines put in above a quote move it by as many, and leave those above alone', async () => {
  const lines = program().split('\n');
  const gaps = lines.flatMap((line, at) => (line.startsWith('def ') ? at : []));
  const property = fc.asyncProperty(fc.constantFrom(...gaps), fc.integer({ min: 1, max: 40 }), async (at, count) => {
    const text = [...lines.slice(0, at), ...Array(count).fill('# filler'), ...lines.slice(at)].join('\n');
    const problems = await against({ 'main.py': text });
    expect(problems.length).toBeGreaterThan(0);
    for (const problem of problems) {
      expect(problem.anchor.startLine).toBeGreaterThan(at);
      expect(problem).toMatchObject({ state: 'moved', to: { startLine: problem.anchor.startLine + count } });
    }
  });
  await fc.assert(property, { seed: 6, numRuns: 12 });
});

test.each([
  ['commented out', '# notes.write(text + "\\n")'],
  ['extended', 'notes.write(text + "\\n") if False else None'],
  ['removed', 'pass'],
])('a line of code that was %s has vanished', async (_, line) => {
  const problems = await against({ 'main.py': program().replace('notes.write(text + "\\n")', line) });
  expect(problems).toMatchObject([{ state: 'vanished', anchor: { quote: expect.stringContaining('notes.write') } }]);
});

test('a function and a sentence are followed to other files', async () => {
  const files = {
    'main.py': program().replace(FUNCTIONS[0], '\n\n\n'),
    'store.py': FUNCTIONS[0],
    'README.md': SYSTEM['README.md'].replace(CLAIM, ''),
    'docs/memory.md': CLAIM.replace(' across', '\nacross'),
  };
  const result = await verifyAudit(stored, [project(files)]);
  expect(new Set(result.problems.map(({ state }) => state))).toEqual(new Set(['moved']));
  expect(renderVerification(result)).toMatch(/^moved main.py:8 to store.py:3$/m);
  expect(renderVerification(result)).toContain('moved README.md:5 to docs/memory.md:1-2');
});

test('a line that has a twin moves as its neighbours did', async () => {
  const line = '        return notes.read()';
  const text = program().replace('def recall():', `def unused(notes):\n    if notes:\n${line}\n\ndef recall():`);
  const result = await audit(project({ ...SYSTEM, 'main.py': text }));
  const problems = await against({ 'main.py': '\n'.repeat(5) + text }, result);
  const twin = problems.find(({ anchor }) => anchor.quote === line);
  expect(twin).toMatchObject({ anchor: { startLine: 16 }, to: { startLine: 21 }, alternatives: 1 });
});

test('redacted and shortened quotes stand and move, and no secret is shown', async () => {
  const key = `sk-${'a1B2c3D4'.repeat(5)}`;
  const long = `messages=messages, user="${key}", stop="${'word '.repeat(200)}")`;
  const text = program().replace('messages=messages)', long);
  const result = await audit(project({ ...SYSTEM, 'main.py': text }));
  expect(result.models[0].anchor).toMatchObject({ shortened: true, quote: expect.stringContaining('[redacted]') });
  expect(await fates(result)).toEqual([]);
  const moved = await against({ 'main.py': `\n${text}` }, result);
  expect(new Set(moved.map(({ state }) => state))).toEqual(new Set(['moved']));
  expect(JSON.stringify(moved)).not.toContain(key);
  expect(await against({ 'main.py': text.replace('user=', 'name=') }, result)).toMatchObject([{ state: 'vanished' }]);
});

function pdf(pages: string[]) {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${4 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    ...pages.flatMap((text, at) => {
      const content = `BT /F1 9 Tf 40 500 Td (${text}) Tj ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F1 3 0 R>>>>/Contents ${5 + 2 * at} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF\n`;
}
const html = (parts: string[]) => `<html><body><main>${parts.map((part) => `<p>${part}</p>`).join('')}</main></body>`;
const notebook = (parts: string[]) =>
  JSON.stringify({ nbformat: 4, metadata: {}, cells: parts.map((source) => ({ cell_type: 'code', source })) });

test.each([
  ['paper.pdf', pdf, CLAIM, { page: 2 }],
  ['page.html', html, CLAIM, { startLine: 3 }],
  ['agent.ipynb', notebook, program(), { notebookCell: 2 }],
])('quotes of %s stand, move and vanish', async (name, write, content, to) => {
  const file = join(project({ [name]: write([content]) }), name);
  const result = await audit(file);
  expect(await fates(result)).toEqual([]);
  writeFileSync(file, write(['print("The weather was fine on that day.")', content]));
  expect((await verifyAudit(result)).problems[0]).toMatchObject({ state: 'moved', to });
  writeFileSync(file, write(['print("The weather was fine on that day.")']));
  expect(new Set(await fates(result))).toEqual(new Set([`vanished ${name}`]));
});

test('a quote that moved out of the scope has vanished, even where part of the scope is gone', async () => {
  const readme = `${SYSTEM['README.md']}\n## Plans\n\nNone.\n`;
  const root = project({ ...SYSTEM, 'README.md': readme, 'old/a.md': 'Old.', 'spare/b.md': 'Spare.' });
  const result = await audit(root, { exclude: ['old', 'spare'], excludeHeadings: ['Plans'] });
  expect(await fates(result)).toEqual([]);
  rmSync(join(root, 'spare'), { recursive: true });
  change(root, 'README.md', (text) => text.replace(CLAIM, '').replace(UNBACKED, '').replace('None.', UNBACKED));
  writeFileSync(join(root, 'old/a.md'), CLAIM);
  expect(await fates(result)).toEqual(['vanished README.md', 'vanished README.md']);
  expect(await fates({ ...result, scope: undefined })).toEqual(['moved README.md', 'moved README.md']);
});

test('a file past a limit is unread', async () => {
  const { problems } = await verifyAudit(stored, [], { maxFileSize: 300 });
  expect(new Set(problems.map(({ state, anchor }) => `${state} ${anchor.path}`))).toEqual(new Set(['unread main.py']));
});

test('a repository is read at the recorded commit, and a target as it is now', async () => {
  const root = project(SYSTEM);
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: root, stdio: 'pipe' });
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'first']]) git(...args);
  const url = pathToFileURL(root).href;
  const result = await audit(url);
  change(root, 'README.md', (text) => text.replace(CLAIM, ''));
  git('commit', '-am', 'second');
  expect(await fates(result)).toEqual([]);
  expect(await fates(result, url)).toEqual(['vanished README.md']);
  const edited = (fields: object) => verifyAudit({ ...result, sources: [{ ...result.sources[0], ...fields }] });
  await expect(edited({ revision: '--all' })).rejects.toThrow('has a revision that is no commit');
  await expect(edited({ location: '--version' })).rejects.toThrow('does not exist');
  await expect(edited({ location: root })).rejects.toThrow('is no repository');
});

test('anchors in unknown fields are checked, and no path leads out of the target', async () => {
  const root = project({ 'inner/README.md': CLAIM, 'private.md': 'Words that lie outside the target.' });
  symlinkSync(join(root, 'private.md'), join(root, 'inner/link.md'));
  const result = await audit(join(root, 'inner'));
  const quote = 'Words that lie outside the target.';
  const paths = ['../private.md', join(root, 'private.md'), 'link.md'];
  const later = paths.map((path) => ({ deep: { source: 'SRC-1', path, startLine: 1, endLine: 1, quote } }));
  const { problems } = await verifyAudit({ ...result, later } as Audit);
  expect(problems.flatMap(({ citedAt }) => citedAt).sort()).toEqual([0, 1, 2].map((at) => `later[${at}].deep`));
  expect(problems.filter(({ state }) => state === 'moved')).toEqual([]);
  await expect(verifyAudit({ ...result, scope: { include: ['..'] } })).rejects.toThrow('not inside');
  renameSync(join(root, 'inner'), join(root, 'renamed'));
  await expect(verifyAudit(result)).rejects.toThrow('is not on this machine. Name the target');
  await expect(verifyAudit(result, [root, root])).rejects.toThrow('More targets');
});

test('a site at a private address is fetched only when the user names it', async () => {
  let requests = 0;
  const server = createServer(({ url }, response) => {
    requests += 1;
    response.writeHead(url === '/' ? 200 : 404, { 'content-type': 'text/html' }).end(html([CLAIM]));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const cacheDir = project({});
  const result = await audit(url, { cacheDir });
  requests = 0;
  await expect(verifyAudit(result, [], { cacheDir })).rejects.toThrow('is at a private address');
  expect(await verifyAudit(result, [], { cacheDir, offline: true })).toMatchObject({ checked: 1, problems: [] });
  expect(requests).toBe(0);
  expect(await verifyAudit(result, [url], { cacheDir })).toMatchObject({ checked: 1, problems: [] });
});
