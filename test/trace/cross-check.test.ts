import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import {
  type Audit,
  audit,
  diffAudits,
  renderHtml,
  renderJson,
  renderMarkdown,
  renderRuntime,
} from '../../src/index.ts';
import { renderExplanation } from '../../src/report/explain.ts';
import { renderSarif } from '../../src/report/sarif/index.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { openLedger } from '../../src/trace/ledger/index.ts';
import { py } from '../support/cells.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';

vi.setConfig({ testTimeout: 90_000, hookTimeout: 90_000 });
const root = project({
  'README.md': '# Ada\n\nThe assistant recalls stored memories and uses them to answer your questions.\n',
  ...py`
    from openai import OpenAI

    reply = OpenAI().chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": input()}])
    print(reply.choices[0].message.content)`,
});
const folder = project({});
const db = join(folder, 'ledger.sqlite');
const file = join(folder, 'events.jsonl');
const options = { cache: false, jobs: 1 };
const cell = ({ cells }: Audit, id: string) => cells.find((one) => one.id === id);
let plain: Audit;
let ada: Audit;
let bo: Audit;

beforeAll(async () => {
  const ledger = await openLedger(db, { create: true });
  const log = (agent: string, event: object) =>
    ledger.append({ summary: 'A step', ...event }, { agent, session: '' }).id;
  const heard = log('ada', { kind: 'observe', summary: '<img src=x> | [a](b)\n# \u001b[2J' });
  const revised = log('ada', { kind: 'revise', target: 'prompt', made_by: 'agent', governance: 'none' });
  log('ada', { kind: 'act', trigger: 'request', uses: [heard, revised] });
  log('bo', { kind: 'observe' });
  writeFileSync(file, `${[...ledger.events({})].map((event) => JSON.stringify(event)).join('\n')}\n{"kind":\n`);
  ledger.close();
  plain = await audit(root, options);
  ada = await audit(root, { ...options, trace: 'ada', db });
  bo = await audit(root, { ...options, trace: file, traceAgent: 'bo' });
});

test('stands beside the statuses, and changes one label only', () => {
  const statuses = ({ cells, mismatches, level }: Audit) => [cells.map(({ status }) => status), mismatches, level];
  expect(statuses(ada)).toEqual(statuses(plain));
  expect(ada.cells.filter(({ observed }) => observed).map(({ id }) => id)).toEqual(['S->A', 'revision', 'later_use']);
  expect(ada.cells.filter(({ id, label }) => label !== cell(plain, id)?.label)).toMatchObject([
    { id: 'later_use', label: 'stated' },
  ]);
  expect(cell(bo, 'later_use')).toMatchObject({ label: 'not_stated', observed: false });
  expect(renderJson(plain)).not.toContain('"observed"');
});

test('lists where the trace and the sources differ, and the lines that it could not read', () => {
  expect(ada.crossCheck?.claimedNeverObserved).toContain('M->A');
  expect(ada.crossCheck?.observedUndocumented).toEqual(expect.arrayContaining(['revision', 'later_use']));
  expect(ada.crossCheck?.wiredNeverObserved).toEqual([]);
  expect(bo.crossCheck).toMatchObject({ wiredNeverObserved: ['S->A'], problems: [expect.stringContaining('5')] });
  expect(renderSummary(bo)).toContain('1 part of the file could not be read');
});

test('shows in every format, with summaries as text', () => {
  expect(renderSummary(ada)).toMatch(/S->A +wired, observed.*claimed, never observed: .*M->A.*not absent/s);
  expect(renderExplanation(ada, 'S->A')).toContain('e1→e3: observe');
  expect(JSON.parse(renderSarif(ada)).runs[0].properties.cells['M->A']).toBe('claimed, not observed');
  const [markdown, page] = [renderMarkdown(ada), renderHtml(ada)];
  expect(markdown).toContain('Architectural status: observed, implementation uninspected');
  expect(markdown).toContain('`M->A` not observed |');
  for (const report of [markdown, renderRuntime(ada)])
    expect(report).toContain('conclusion status: observed for the cell');
  expect(renderMarkdown(bo)).not.toMatch(/status: observed/);
  expect(page).toContain('e1→e3');
  expect(page).not.toContain('<img src=x>');
  expect(markdown).toContain('\\<img src=x> \\| \\[a\\](b)');
  expect(renderExplanation(ada, 'S->A')).not.toContain('\u001b');
});

test('a diff tells what is newly observed, where both audits have a trace', () => {
  expect(diffAudits(bo, ada).cells[0]).toMatchObject({
    id: 'S->A',
    old: { beside: ['not observed'] },
    new: { beside: ['observed'] },
  });
  expect(diffAudits(plain, bo)).toMatchObject({ changed: false, caveats: ['Only one of the audits had a trace.'] });
});

test.each([
  [{ trace: 'eve', db }, /neither a file nor an agent.*"ada"/],
  [{ trace: 'ada', db: join(folder, 'none.sqlite') }, /none\.sqlite/],
  [{ trace: file }, /"ada" and "bo".*--trace-agent/],
  [{ trace: file, traceAgent: 'eve' }, /--trace-agent/],
  [{ trace: ' ' }, /needs the name/],
  [{ db }, /--db needs --trace/],
])('names a wrong trace before it looks at the target: %#', async (wrong, cause) => {
  await expect(audit(join(folder, 'no-target'), wrong)).rejects.toThrow(cause);
});

test('render replaces a stored trace wholly, and never writes over the new one', async () => {
  const stored = join(folder, 'audit.json');
  writeFileSync(stored, renderJson(ada));
  const args = ['render', stored, '--trace', file, '--trace-agent', 'bo', '-f', 'json'];
  expect((await call(args)).stdout).toBe(renderJson(bo));
  const before = readFileSync(file, 'utf8');
  expect((await call([...args, '-o', file])).stderr).toContain('also an input');
  expect(readFileSync(file, 'utf8')).toBe(before);
});
