import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeAgent, judgeTrace } from '../../src/trace/findings/index.ts';
import { openLedger } from '../../src/trace/ledger/index.ts';
import { renderTrace } from '../../src/trace/report/index.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';

const LAST = 'HALO checks the links, not whether the steps happened.';
const root = project({});
const db = join(root, 'ledger.sqlite');
const ledger = await openLedger(db, { create: true });
const log = (kind, summary, fields, arrival = {}) =>
  ledger.append({ kind, summary, ...fields }, { agent: 'ada', session: 'monday', ...arrival });
log('act', 'Sent a reminder at 7:00', { trigger: 'request' }, { origin: 'forwarded' });
log('outcome', 'Too early <img src=x> | \u001b[2J\u009b', { about: 'e1' });
log('remember', 'Sleeps until nine', { uses: ['e1', 'e2'] });
log('revise', 'Remind later', { uses: ['e3'], target: 'the reminder rule', made_by: 'agent', governance: 'none' });
log(
  'act',
  'Reminded at ten',
  { uses: ['e4'], trigger: 'self', session: 'friday' },
  { origin: 'imported', inferred: ['e4'] },
);
const rendered = (format) => renderTrace(judgeAgent(ledger, 'ada'), format);

test('a report gives links, marks, the chain, the next level and the caveats', () => {
  const text = rendered('md');
  expect(text).toContain('| A->M | observed | e1→e3 (forwarded) |');
  expect(text).toContain('| later_use | observed | e4→e5 (imported, inferred) |');
  expect(text).toContain('| S->A | not observed |');
  expect(text).toMatch(/1\. \*\*e1, action.*\n2\. \*\*e2, outcome.*\n3\. \*\*e4, revision.*\n4\. \*\*e5, later action/);
  expect(text).toMatch(/Level L4[\s\S]*L5 needs[\s\S]*not absent.*lower bound/);
  expect(text.endsWith(`${LAST}\n`)).toBe(true);
});

test('summaries stay text', () => {
  for (const format of ['md', 'html', 'json']) expect(rendered(format)).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(rendered('md')).toContain('\\<img src=x> \\|');
  expect(rendered('html')).toContain('&#60;img src=x');
  expect(rendered('html')).not.toContain('<img');
});

test('the plain report says what is kept, what changed, and whether that was approved', () => {
  expect(rendered('plain')).toMatch(
    /Sleeps until nine[\s\S]*the reminder rule: "Remind later"\. This was not approved/,
  );
});

test('a row never says absent, and an empty trace has no level', () => {
  expect(rendered('row')).toContain('| ● | – | – | – | ● | ■ | ■ | ■ | ■ | ■ |');
  expect(rendered('csv')).toContain('ada,ada,,,reported,insufficient,');
  expect(JSON.parse(renderTrace(judgeTrace([], { agent: 'ada' }), 'json')).level).toBeNull();
});

test('the commands list, report and export', async () => {
  const out = join(root, 'friday.json');
  const [list, exported] = await Promise.all([
    call(['trace', 'list'], { env: { HALO_LEDGER: db } }),
    call(['trace', 'export', 'ada', '--db', db]),
    call(['trace', 'report', 'ada', '--session', 'friday', '--out', out, '--db', db]),
  ]);
  expect(list.stdout).toMatch(/^ada: 5 events in 2 sessions/);
  const lines = exported.stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toEqual(
    ledger.latest({}, 9).map((it) => ({ schemaVersion: 1, ...it })),
  );
  expect(JSON.parse(readFileSync(out, 'utf8'))).toMatchObject({ events: 1, level: 3 });
}, 60_000);

test('the commands refuse an unknown agent, a missing ledger, and to write over the ledger', async () => {
  const missing = join(root, 'missing');
  const results = await Promise.all([
    call(['trace', 'report', 'eve', '--db', db]),
    call(['trace', 'list', '--db', missing]),
    call(['trace', 'report', 'ada', '--db', db, '--out', db]),
  ]);
  expect(results).toMatchObject(
    [/no events of the agent "eve"/, /no ledger/, /also an input/].map((cause) => ({
      code: 2,
      stderr: expect.stringMatching(cause),
    })),
  );
  expect(existsSync(missing)).toBe(false);
}, 60_000);

test.each(['md', 'plain', 'html', 'json'])('a report as %s names no home folder', (format) => {
  const paths = [
    `${homedir()}/a.md`,
    '/home/maya/b.md',
    '/Users/maya/c.md',
    'C:\\Users\\maya\\d.md',
    'x.org/home/e.md',
  ];
  const kept = { id: 'e1', kind: 'remember', session: 's', summary: paths.join(' '), uses: [] };
  const events = [kept, { ...kept, id: 'e2', kind: 'act', uses: ['e1'] }];
  const text = renderTrace(judgeTrace(events, { agent: 'ada' }), format).replaceAll('\\', '');
  expect(text).toContain('~/a.md ~/b.md ~/c.md ~d.md x.org/home/e.md');
  expect(text).not.toContain('maya');
});

test('--out replaces an earlier report, and no file that halo did not make', async () => {
  const files = { md: rendered('md'), html: rendered('html'), json: rendered('json'), csv: rendered('csv') };
  const folder = project({ ...files, notes: '# Notes\n', events: '{"kind": "observe", "summary": "Rain"}\n' });
  const write = (out) => call(['trace', 'report', 'ada', '--db', db, '--out', out]);
  for (const name of Object.keys(files)) expect((await write(join(folder, name))).code).toBe(0);
  writeFileSync(`${db}.token`, 'token');
  for (const file of [join(folder, 'notes'), join(folder, 'events'), `${db}.token`]) {
    const before = readFileSync(file, 'utf8');
    expect(await write(file)).toMatchObject({ code: 2, stderr: expect.stringContaining('Give --out another name') });
    expect(readFileSync(file, 'utf8')).toBe(before);
  }
}, 120_000);
