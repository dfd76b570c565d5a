import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { type Audit, audit, diffAudits, renderHtml, renderJson, renderMarkdown } from '../../src/index.ts';
import { renderDiff } from '../../src/report/diff/text.ts';
import { renderExplanation } from '../../src/report/explain.ts';
import { render } from '../../src/report/render.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { structure } from '../report/hostile.ts';
import { noBrowser, open } from '../report/html/browser.ts';
import { nodesOf, textOf } from '../report/parse-back.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { reportOf } from './report-support.ts';

vi.setConfig({ testTimeout: 90_000, hookTimeout: 90_000 });
const example = join(import.meta.dirname, '../../corpus/two-paths');
const [root, trace] = [join(example, 'assistant'), join(example, 'trace.jsonl')];
const [PROFILE, JOURNAL] = ['profile', 'journal'].map((store) => `ma-store-${store}-jsonl-to-model-reply`);
const CUTS = [
  { name: 'profile', routes: [PROFILE] },
  { name: 'summary', cell: 'M->A' },
  { name: 'journal', cell: 'M->A', routes: [JOURNAL] },
  { name: 'question', cell: 'S->A' },
  { name: 'saving', cell: 'S->M' },
  { name: 'logging', cell: 'A->M' },
  { name: 'focus', cell: 'M->S' },
  { name: 'camera', cell: 'A->S' },
  { name: 'rules', cell: 'revision', routes: ['gone'] },
  { name: 'nameless' },
];
const TESTS = [
  [['profile'], 'tie'],
  [['profile', 'summary'], 'win'],
  [['journal'], 'tie'],
  [['question'], 'tie'],
  [['saving', 'question'], 'win'],
  [['logging'], 'idle'],
  [['focus'], 'loss'],
  [['camera'], 'crash'],
  [['rules', 'nameless'], 'win'],
];

const cell = ({ cells }: Audit, id: string) => cells.find((one) => one.id === id);
const stored = (report) => project({ 'report.json': JSON.stringify(report) });
const folderOf = (tests, design = {}) => stored(reportOf(CUTS, tests, { system, ...design }));
const read = (options = {}) => audit(root, { cache: false, jobs: 1, ...options });
let system: { location: string; revision: string };
let plain: Audit;
let both: Audit;

beforeAll(async () => {
  plain = await read();
  system = { location: root, revision: plain.sources[0].revision };
  both = await read({ run: folderOf(TESTS), trace });
});

test('a cell is causal only by a test of it alone, and nothing else of the audit changes', async () => {
  expect(Object.fromEntries(both.cells.map(({ id, causal }) => [id, causal]))).toEqual({
    'M->A': 'effect',
    'M->S': 'effect',
    'S->A': 'no detectable effect',
    'S->M': 'joint effect',
    'A->M': 'cut never fired',
    'A->S': 'too few inputs',
    record: 'not tested',
    outcome: 'not tested',
    attribution: 'not tested',
    revision: 'joint effect',
    later_use: 'not tested',
  });
  const { run: _, runCheck, cells, ...rest } = both;
  expect(runCheck).toEqual({
    revision: 'same',
    wiredNoEffect: ['S->A'],
    routesNoEffect: [{ id: JOURNAL, cell: 'M->A' }],
    causalNotWired: ['M->S'],
    joint: [
      { cut: ['saving', 'question'], cells: ['S->A', 'S->M'] },
      { cut: ['rules', 'nameless'], cells: ['revision'] },
    ],
    unknownRoutes: ['gone'],
  });
  expect({ ...rest, cells: cells.map(({ causal: _, ...one }) => one) }).toEqual(await read({ trace }));
  expect(renderJson(both)).not.toContain('Changed plain');
});

test('an inconclusive test leaves its cell open, and the diff reports the change', async () => {
  const open = await read({
    run: join(
      folderOf([
        [['profile'], 'tie'],
        [['journal'], 'idle'],
      ]),
      'report.json',
    ),
  });
  expect(cell(open, 'M->A').causal).toBe('cut never fired');
  expect(renderDiff(diffAudits(both, open))).toMatch(/M->A was wired.*, causal, and is wired.*, cut never fired/);
  expect(diffAudits(plain, open)).toMatchObject({ changed: false, caveats: ['Only one of the audits had a run.'] });
});

test('the Markdown shows all four for each cell, the gaps, and causal support by route', () => {
  const markdown = renderMarkdown(both);
  const rows = nodesOf(markdown)
    .filter(({ type }) => type === 'tableRow')
    .map((row) => row.children.map(textOf));
  expect(rows).toContainEqual(['Cell', 'Claimed', 'Wired', 'Observed', 'Causal']);
  expect(rows).toContainEqual(['M->A', '● claimed', '● wired', '● observed', '● causal']);
  expect(rows).toContainEqual(['attribution', 'not found', 'not found', 'not observed', 'not tested']);
  expect(markdown).toContain('**Wired, but no detectable effect.** `S->A`');
  expect(markdown).toContain('**Causal, but not wired.** `M->S`');
  expect(markdown).toContain('causal support: no detectable effect for `profile` and effect for `profile + summary` (');
  expect(markdown).toContain('causal support: no detectable effect for `journal` (12 inputs, 1 sample each; scripted');
  expect(markdown).toContain('causal support: no cut names this route');
  expect(rows.flat()).toContainEqual(expect.stringContaining('journal (EPI-RTE-memory-journal-jsonl): no detect'));
  expect(markdown).not.toMatch(/another revision|No run or comparison/);
});

test("a run's own words stay text", async () => {
  const words = '<b>x</b> | [a](b)\n# `c` **d**';
  const odd = JSON.stringify(reportOf(CUTS, TESTS, { system, words })).replaceAll('"question"', JSON.stringify(words));
  const result = await read({ run: project({ 'report.json': odd }), trace });
  expect(structure(nodesOf(renderMarkdown(result)))).toEqual(structure(nodesOf(renderMarkdown(both))));
  expect(renderHtml(result)).not.toContain('<b>x');
});

test('a run of another revision is flagged wherever a verdict is shown, and on stderr', async () => {
  const folder = folderOf(TESTS, { system: { ...system, revision: 'f'.repeat(40) } });
  const stale = await read({ run: folder });
  const formats = await Promise.all(['md', 'html', 'sarif', 'review'].map((format) => render(stale, { format })));
  for (const shown of [...formats, renderSummary(stale), renderExplanation(stale, 'M->A')]) {
    expect(shown).toContain('causal (other revision)');
  }
  for (const shown of formats.slice(0, 3)) expect(shown).toContain('The run is of another revision: ffffffffffff,');
  const file = join(project({ 'a.json': renderJson(plain) }), 'a.json');
  const { stderr, code } = await call(['render', file, '--run', folder, '-f', 'csv']);
  expect([stderr, code]).toEqual([expect.stringContaining('another revision'), 0]);
  expect(stderr).toContain('halo: The cuts name routes that this audit lacks: gone.');
  expect((await read({ run: folderOf(TESTS, { system: undefined }) })).runCheck.revision).toBe('unknown');
});

test('render keeps the run through a new trace, and compares it again after a review', async () => {
  const decisions = cell(both, 'S->A')
    .evidence.filter(({ kind }) => kind === 'route')
    .map(({ id }) => ({ verdict: 'reject', cell: 'S->A', evidence: id, reason: 'Dead code.' }));
  const cwd = project({ 'a.json': renderJson(both), 'r.json': JSON.stringify({ schemaVersion: 1, decisions }) });
  expect((await call(['render', 'a.json', '--trace', trace, '-f', 'json'], { cwd })).stdout).toBe(renderJson(both));
  await call(['render', 'a.json', '--review', 'r.json', '-o', 'b.json'], { cwd });
  const reviewed = JSON.parse(readFileSync(join(cwd, 'b.json'), 'utf8'));
  expect(reviewed).toMatchObject({ run: both.run, trace: both.trace, runCheck: { wiredNoEffect: [] } });
  expect(cell(reviewed, 'M->A')).toMatchObject({ observed: true, causal: 'effect' });
});

test('refuses what is no run before it looks at the target', async () => {
  const good = reportOf(CUTS, TESTS);
  for (const [folder, message] of [
    ['', '--run is empty'],
    [join(root, 'nothing'), 'no such folder or file'],
    [root, 'is not a run, since it has no report.json'],
    [project({ 'arms.jsonl': '' }), 'Resume it'],
    [project({ 'report.json': '# Run' }), 'is not JSON'],
    [stored(plain), 'is not the report of a run'],
    [stored({ schemaVersion: 2 }), 'is in version 2 of the run format'],
    [stored({ ...good, samples: -1 }), 'samples: '],
    [stored({ ...good, cuts: [] }), 'tests the cut "profile", which it does not list'],
  ]) {
    await expect(audit('/no/such/target', { run: folder })).rejects.toThrow(message);
  }
});

test("never writes over the run's report", async () => {
  const folder = folderOf(TESTS);
  const { stderr, code } = await call(['read', root, '--run', folder, '-o', join(folder, 'report.json')]);
  expect([stderr, code]).toEqual([expect.stringContaining('it is also an input'), 2]);
});

test.skipIf(noBrowser)('the page shows all four for each cell on a phone, and leads to the tests', async () => {
  const page = await open(renderHtml(both), { viewport: { width: 360, height: 740 } });
  const rows = page.locator('.layers tbody tr');
  expect(await rows.count()).toBe(11);
  const row = rows.filter({ hasText: 'M→A' });
  expect(await row.locator('td').allInnerTexts()).toEqual(['claimed', 'wired', 'observed', 'causal']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await row.getByRole('link').click();
  await page.getByRole('dialog').getByText('profile + summary: effect').waitFor();
});
