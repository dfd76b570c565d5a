import { once } from 'node:events';
import { cpSync, existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { survey } from '../../src/survey/survey.ts';
import { run, start } from '../support/cli.ts';
import { messagesApi } from '../support/messages-api.ts';
import { project } from '../support/project.ts';
import { auditOf, caseOf, commitAll, output, README, states, statusOf } from './support.ts';

vi.setConfig({ testTimeout: 120_000 });

const MODEL = 'claude-sonnet-5-6';

const rowIds = (root) =>
  output(root, 'table.csv')
    .match(/^[\w-]+(?=,)/gm)
    .slice(1);

async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

describe('case files', () => {
  test.each([
    ['varients: []', 'varients: unknown field. Write "variants"'],
    ['Report: x', 'Write "report"'],
    ['include: [src]', 'Move it under a variant'],
    ['code: {repo: x, sha: abc}', 'code.sha: unknown field. Write "commit"'],
    ['code: {repo: x, commit: 1234567}', 'code.commit: is not text. Put quotes'],
    ['variants: [{id: ../x}]', 'variants[0].id: becomes a file name'],
    ['variants: [{id: Counts}]', 'reserved'],
    ['variants: [{id: x, exlcude: [y]}]', 'Write "exclude"'],
    ['variants: [{id: x, include: {heading: y}}]', 'unknown field "heading"'],
    ['variants: [{id: A}]', 'duplicate variant id "A"'],
    ['schemaVersion: 2', 'version 2 of the case format'],
  ])('%s is refused before any audit', async (line, message) => {
    const root = project({ ...caseOf('a'), ...caseOf('b', line) });
    const error = await survey(root).catch((thrown) => thrown);
    expect(error.message).toContain(join(root, 'b/case.yaml'));
    expect(error.message).toContain(message);
    expect(existsSync(join(root, 'results'))).toBe(false);
  });

  test('may be descriptive and saved by Windows, and one inside a source is not a case', async () => {
    const text = caseOf('a', 'year: 2026\nnotes: x\nmodel: y\nmodes: [read]\ncode:\n')['a/case.yaml'];
    const saved = Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const root = project({ ...caseOf('a'), 'a/case.yaml': saved, 'a/system/case.yaml': 'other: data' });
    expect(states(await survey(root))).toEqual({ a: 'audited' });
    await expect(survey(root, { out: join(root, 'a/system/out') })).rejects.toThrow('results would be audited');
    cpSync(join(root, 'a'), join(root, 'b'), { recursive: true });
    await expect(survey(root)).rejects.toThrow('duplicate id "a"');
  });

  test('are refused where a link leads the results into a source', async () => {
    const root = project(caseOf('a'));
    const link = join(project({}), 'link');
    symlinkSync(join(root, 'a/system'), link);
    await expect(survey(root, { out: join(link, 'out') })).rejects.toThrow('results would be audited');
    expect(existsSync(join(root, 'a/system/out'))).toBe(false);
  });
});

test('variants differ by their scope, and say when they cannot', async () => {
  const root = project(caseOf('a', 'variants: [{id: one}, {id: two}, {id: cut, exclude: {headings: [Memory]}}]'));
  const stages = [];
  await survey(root, { onProgress: (stage) => stages.push(stage) });
  expect(stages.filter((stage) => stage.includes('Checking quotes'))).toHaveLength(2);
  expect(['one', 'two', 'cut'].map((id) => statusOf(auditOf(root, id)))).toEqual(['claimed', 'claimed', 'uninspected']);
  expect(auditOf(root, 'cut').system.variant).toEqual({ id: 'cut' });
  expect(output(root, 'table.md')).toContain('The same as two');
  expect(JSON.parse(output(root, 'counts.json'))).toMatchObject({ works: 1, channels: { 'M->A': { reported: 1 } } });
});

test('a result is reused until something that went into it changes', async () => {
  const root = project({ ...caseOf('a'), ...caseOf('b') });
  const after = async (path, text) => {
    writeFileSync(join(root, path), text);
    return states(await survey(root));
  };
  const onlyA = { a: 'audited', b: 'reused' };
  await survey(root);
  expect(await after('a/notes.txt', 'no source')).toEqual({ a: 'reused', b: 'reused' });
  expect(await after('a/system/README.md', README.replace('Run', 'Use'))).toEqual(onlyA);
  expect(await after('a/case.yaml', caseOf('a')['a/case.yaml'].replace('digital', 'physical'))).toEqual(onlyA);
  expect(await after('results/a.json', '{')).toEqual(onlyA);
  const [{ id }] = auditOf(root, 'a').cells.find((cell) => cell.id === 'M->A').evidence;
  const decisions = [{ verdict: 'reject', cell: 'M->A', evidence: id, reason: 'A slogan.' }];
  expect(await after('results/a.review.json', JSON.stringify({ schemaVersion: 1, decisions }))).toEqual(onlyA);
  expect(statusOf(auditOf(root, 'a'))).toBe('uninspected');
  expect(states(await survey(root, { force: true, only: ['b'] }))).toEqual({ b: 'audited' });
  expect(states(await survey(root, { maxFiles: 99 }))).toEqual({ a: 'audited', b: 'audited' });
});

test('a failed case is named, has a row of ?, and stops no other', async () => {
  const root = project({ ...caseOf('a'), ...caseOf('b') });
  await survey(root);
  rmSync(join(root, 'a/system'), { recursive: true });
  const { code, stderr } = await run(['survey', root]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/a failed .*does not exist/);
  expect(output(root, 'table.csv')).toContain(`a,a,digital,product${',?'.repeat(10)}`);
  expect(output(root, 'table.csv')).toMatch(/^b,b,digital,product,\w+,reported/m);
  for (const name of ['table.md', 'index.html']) expect(output(root, name)).toContain('does not exist');
  expect(existsSync(join(root, 'results/a.json'))).toBe(false);
});

test('a source that cannot be fetched is a gap, and is tried again', async () => {
  let isUp = false;
  const url = await serve((request, response) => {
    response.writeHead(isUp && request.url === '/pal.html' ? 200 : 404, { 'content-type': 'text/html' });
    response.end(`<h1>Pal</h1><p>${'Pal is an assistant for your desk. '.repeat(20)}</p>`);
  });
  const root = project(caseOf('a', `report: ${url}/pal.html`));
  const options = { cacheDir: project({}) };
  expect(states(await survey(root, options))).toEqual({ a: 'partial' });
  const audit = auditOf(root, 'a');
  expect(statusOf(audit)).toBe('claimed');
  expect(audit.cells.find(({ id }) => id === 'revision').reason).toBe('not-analysed');
  expect(audit.coverage.skipped).toMatchObject([{ reason: expect.stringContaining('pal.html'), hides: 'prose' }]);
  isUp = true;
  expect(states(await survey(root, options))).toEqual({ a: 'audited' });
  expect(states(await survey(root, options))).toEqual({ a: 'reused' });
});

test('a killed survey loses no finished case', async () => {
  const server = {};
  const asked = new Promise((resolve) => Object.assign(server, { resolve }));
  const url = await serve(() => server.resolve());
  const root = project({ ...caseOf('a'), ...caseOf('b', `report: ${url}/slow.html`) });
  const child = start(['survey', root, '--cache-dir', project({})]);
  await asked;
  child.kill('SIGKILL');
  await once(child, 'close');
  writeFileSync(join(root, 'b/case.yaml'), caseOf('b')['b/case.yaml']);
  expect(states(await survey(root))).toEqual({ a: 'reused', b: 'audited' });
});

test('shards are disjoint, stable, and fill one table', async () => {
  const ids = [...'abcdef'];
  const root = project(Object.assign({}, ...ids.map((id) => caseOf(id))));
  const parts = await Promise.all(
    ['1/2', '2/2'].map(async (shard) => Object.keys(states(await survey(root, { shard })))),
  );
  expect(parts.flat().sort()).toEqual(ids);
  expect(parts.map((part) => part.length)).not.toContain(0);
  expect(rowIds(root)).toEqual(ids);
  rmSync(join(root, parts[1][0]), { recursive: true });
  const again = await survey(root, { shard: '1/2' });
  expect(Object.keys(states(again))).toEqual(parts[0]);
  expect(again.orphans).toEqual([join(root, 'results', `${parts[1][0]}.json`)]);
  for (const shard of ['0/2', '3/2', '2']) await expect(survey(root, { shard })).rejects.toThrow('--shard');
  await expect(survey(root, { only: ['z'] })).rejects.toThrow('--only z');
});

test('the pinned commit is read, and a checkout gets its links only if it may hold it', async () => {
  const checkouts = project({ 'a/README.md': README });
  const commit = commitAll(join(checkouts, 'a'));
  const pinning = (repo) => project({ 'a/case.yaml': `id: a\nname: A\ncode: {repo: "${repo}", commit: "${commit}"}` });
  const root = pinning('https://forge.example/o/a.git');
  const read = async () => {
    await survey(root, { checkouts, offline: true });
    const { sources, system } = auditOf(root, 'a');
    return [sources[0].linkBase, system.variant.note];
  };
  const forge = `https://forge.example/o/a/blob/${commit}/`;
  expect(await read()).toEqual([forge, undefined]);
  writeFileSync(join(checkouts, 'a/README.md'), '# Pal\n');
  expect(await read()).toEqual([expect.stringMatching(/^[.~]/), expect.stringContaining('uncommitted')]);
  const newer = commitAll(join(checkouts, 'a'));
  expect(await read()).toEqual([expect.stringMatching(/^[.~]/), expect.stringContaining(newer.slice(0, 12))]);

  const cloned = pinning(join(checkouts, 'a'));
  await survey(cloned);
  expect(auditOf(cloned, 'a').sources[0].revision).toBe(commit);
  expect(statusOf(auditOf(cloned, 'a'))).toBe('claimed');

  rmSync(join(checkouts, 'a/.git'), { recursive: true });
  expect(await read()).toEqual([forge, expect.stringContaining('no git data')]);
});

test('cases share a batch, and one whose reviews all failed is not finished', async () => {
  let script = { text: 'No.', stop: 'refusal' };
  const api = await messagesApi({ reply: () => script });
  const root = project({ ...caseOf('a'), ...caseOf('b'), 'b/system/more.md': 'More of Pal.' });
  const options = { model: MODEL, reviewers: 1, baseUrl: api.url, apiKey: api.key, cacheDir: project({}) };
  expect(states(await survey(root, options))).toEqual({ a: 'unreviewed', b: 'unreviewed' });
  script = { json: { channels: [], steps: [], models: [], inputs: [], stores: [], disputes: [], judgements: [] } };
  expect(states(await survey(root, { ...options, batch: true }))).toEqual({ a: 'audited', b: 'audited' });
  expect(api.requests.filter(({ method, path }) => method === 'POST' && /batches(\?|$)/.test(path))).toHaveLength(1);
  expect(states(await survey(root, options))).toEqual({ a: 'reused', b: 'reused' });
});
