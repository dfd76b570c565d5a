import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadAudit } from '../../src/audit/stored.ts';
import { audit, render } from '../../src/index.ts';
import { placeAudit } from '../../src/report/index.ts';
import { FORMATS } from '../../src/report/render.ts';
import { change, SYSTEM } from '../read/stored/system.ts';
import { TIMEOUT } from '../support/cells.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const root = project(SYSTEM);
const fresh = await audit(root, { rubric: ['safeguards'] });
const json = await render(fresh, { format: 'json' });
const folder = (files = {}) => project({ 'audit.json': json, ...files });
const open = (content: string | Buffer) => loadAudit(join(folder({ 'audit.json': content }), 'audit.json'));

test.each([...FORMATS.map((format) => ({ format })), { report: 'runtime' as const }])(
  'a stored audit gives the same bytes as a fresh one with %o',
  async (options) => expect(await render(await open(json), options)).toBe(await render(fresh, options)),
);

test('an audit keeps unknown fields however it was saved, and other files are refused by cause', async () => {
  const later = json.replace('"system": {', '"later": 1,\n  "system": {\n    "motto": "new",');
  const saved = Buffer.from(`\ufeff${later.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await render(await open(saved), { format: 'json' })).toBe(later);
  await expect(open('{"schemaVersion": 2}')).rejects.toThrow('version 2 of the audit format');
  await expect(open('# Report')).rejects.toThrow('is not JSON');
  await expect(open('{"runs": []}')).rejects.toThrow('is not an audit');
  await expect(open(json.slice(0, 300))).rejects.toThrow(/audit.json:\d+: not valid/);
});

test('failed checks are one line each, and the output is still written', async () => {
  const cwd = folder();
  const checks = ['--expect', 'ma=Wired', '--expect', 'revision=wired', '--fail-on', 'claimed-not-wired'];
  const { code, stderr } = await call(['render', 'audit.json', '-o', 'out.SARIF', ...checks], { cwd });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^halo: expected revision to be wired, but it is claimed.\n(halo: mismatch, claimed .*\n)+$/);
  expect(readFileSync(join(cwd, 'out.SARIF'), 'utf8')).toBe(await render(fresh, { format: 'sarif' }));
  const passing = ['render', 'audit.json', '--expect', 'M->A=wired', '--fail-on', 'denied-but-wired'];
  expect(await call(passing, { cwd })).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  [['--expect', 'MA=yes'], 'wired, claimed, uninspected'],
  [['--fail-on', 'all'], 'Give mismatch'],
  [['--report', 'runtime', '-o', 'out.csv'], 'cannot be written as csv'],
])('%j is refused before the target is looked at', async (flags, cause) => {
  const cwd = folder();
  const result = await call(['read', './missing', ...flags], { cwd });
  expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect(existsSync(join(cwd, 'out.csv'))).toBe(false);
});

test('the review beside the audit is applied by read and by render, and diff shows it', async () => {
  const routes = fresh.cells.find(({ id }) => id === 'M->A')?.evidence.filter(({ kind }) => kind === 'route') ?? [];
  const decisions = routes.map(({ id }) => ({ verdict: 'reject', cell: 'M->A', evidence: id, reason: 'A log.' }));
  const review = JSON.stringify({ schemaVersion: 1, decisions });
  const cwd = folder({ 'audit.review.json': review, 'new.review.json': review });
  const placed = await render(placeAudit(fresh, cwd), { format: 'json' });
  writeFileSync(join(cwd, 'audit.json'), placed);
  const halo = (...args: string[]) => call(args, { cwd });
  expect(await halo('read', root, '--rubric', 'safeguards', '-o', 'new.json')).toMatchObject({ code: 0, stderr: '' });
  expect((await halo('render', 'new.json', '-f', 'json')).stdout).toBe(readFileSync(join(cwd, 'new.json'), 'utf8'));
  expect((await halo('render', 'audit.json', '-f', 'sarif')).stdout).toContain('"M->A": "claimed‡"');
  expect((await halo('render', 'audit.json', '-f', 'json', '--no-review')).stdout).toBe(placed);
  const diff = await halo('diff', 'audit.json', 'new.json', '--exit-code');
  expect(diff).toMatchObject({ code: 1, stdout: expect.stringContaining('M->A was wired, and is claimed‡') });
  expect((await halo('diff', 'audit.json', 'new.json', '-f', 'json')).code).toBe(0);
});

test('verify exits with 1 once a quote has moved', async () => {
  const [cwd, copy] = [project({}), project(SYSTEM)];
  await call(['read', root, '-o', 'audit.json'], { cwd });
  expect(await call(['verify', 'audit.json'], { cwd })).toMatchObject({ code: 0, stderr: '' });
  change(copy, 'README.md', (text) => `\n${text}`);
  writeFileSync(join(copy, 'other.md'), 'Nothing.');
  const { code, stdout } = await call(['verify', 'audit.json', copy, '-f', 'json'], { cwd });
  expect([code, JSON.parse(stdout).problems[0]]).toMatchObject([1, { state: 'moved', to: { startLine: 6 } }]);
});
