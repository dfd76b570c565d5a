import { expect, test } from 'vitest';
import { renderCsv, renderMarkdown, renderRow } from '../../src/index.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { AGENT, auditOf, claim, denial, headline, route, site, store } from '../audit/findings.ts';
import { nodesOf, textOf } from './parse-back.ts';

const audit = auditOf({
  system: { name: 'Pal 2', domain: 'digital', kind: 'product' },
  stores: [store(), store({ id: 'diary', name: 'diary.txt', use: 'write-only', writers: [site(7)], readers: [] })],
  routes: [route('S->A'), route('M->A', { entry: 'reply' }), route('A->M', { guards: [site(5)] }), route('record')],
  claims: [claim('M->A'), claim('M->S'), denial('S->M')],
  headlines: [headline()],
});
const report = renderMarkdown(audit);
const nodes = nodesOf(report);
const headings = (depth) => nodes.filter((node) => node.type === 'heading' && node.depth === depth).map(textOf);

test('the summary comes first, then the six sections', () => {
  expect(headings(2)).toEqual([
    'Summary',
    'Source-and-claim boundary',
    'Epistemic-object inventory',
    'Authority-route ledger',
    'System-claim versus route comparison',
    'Bounded conclusion',
    'Shared records',
  ]);
});

test("a finding is told in the code's names", () => {
  expect(report).toContain('The file `notes.md` is read for the model in `reply`.');
  expect(report).toContain('Evaluator/condition and domain: `if answer.output_text:`');
  expect(report).toContain('  M -->|wired| A\n  M -.->|claimed| S');
});

test('each memory and each decision has one record, of 17 fields', () => {
  const ledger = nodes.filter((node) => node.type === 'list' && textOf(node).startsWith('Route ID:'));
  expect(ledger.map(({ children }) => children.length)).toEqual([17, 17]);
  expect(headings(3)).toContain('The file notes.md: M->A, A->M, record');
});

test('every cited id is declared once', () => {
  const cited = new Set(nodes.filter(({ url }) => url?.startsWith('#')).map(({ url }) => url.slice(1)));
  expect([...cited].sort()).toEqual(
    headings(4)
      .map((id) => id.toLowerCase())
      .sort(),
  );
});

test('stores that are never read share one line, and get no record', () => {
  const unread = ['a', 'b', 'c', 'd', 'e'].map((id) =>
    store({ id, name: `${id}.notes`, use: 'write-only', readers: [] }),
  );
  const lines = renderMarkdown(auditOf({ stores: unread })).split('\n');
  expect(lines.filter((line) => line.includes('.notes'))).toEqual([
    expect.stringMatching(/No traced code reads `a\.notes`.*`c\.notes`.* and 2 more\.$/),
  ]);
});

test('a second route is shown for another store, but not for another name of the same one', () => {
  const shown = (writers) => {
    const stores = [store(), store({ id: 'old', name: 'old.md', writers })];
    return renderMarkdown(auditOf({ stores, routes: [route('M->A'), route('M->A', { id: 'again', from: 'old' })] }));
  };
  expect(shown([site(7)])).toContain('EPI-OBJ-old');
  expect(shown([site(6)])).not.toContain('EPI-OBJ-old');
});

test('links open the lines, whatever the path', () => {
  const path = 'my app/#1 [記憶] (v2)%.py';
  const odd = auditOf({ files: { [path]: AGENT }, routes: [route('S->A', { steps: [site(2, 4, path)] })] });
  const url = new URL(nodesOf(renderMarkdown(odd)).find((node) => node.url && textOf(node) === `${path}:2-4`).url);
  expect([decodeURIComponent(url.pathname), url.hash]).toEqual([`/pal/blob/abc123/${path}`, '#L2-L4']);
  expect(report).toContain('(https://example.org/pal/blob/abc123/README.md?plain=1#L3-L4)');
});

test('an empty section is one line, and a thousand skipped files are one row', () => {
  const skipped = Array.from({ length: 1000 }, (_, n) => ({ source: 'SRC-1', path: `${n}.png`, reason: 'binary' }));
  const empty = renderMarkdown(auditOf({ skipped }));
  expect(empty).toContain('## Authority-route ledger\n\nno route found within boundary\n\n##');
  expect(empty).toContain('| Skipped: binary (1000) | 1000 paths, listed in the JSON |');
});

test('a gap that could hide a route is named, with what it prevents', () => {
  const skipped = [{ source: 'SRC-1', path: 'core.zig', reason: 'not traced', hides: { what: 'code', bytes: 5000 } }];
  const partial = renderMarkdown(auditOf({ skipped }));
  expect(partial).toContain('| Not analysed: not traced | `core.zig` | Prevents concluding that no route');
  expect(partial).toContain("**95% of the product's code was not analysed** (`core.zig`)");
});

test('the row holds marks, and the CSV words', () => {
  expect(renderRow(audit).split('\n')[2]).toBe('| Pal 2 | digital | ✕ | ● | – | ● | ● | ■ | · | · | · | · |');
  expect(renderCsv(audit)).toBe(
    'variant,system,domain,kind,S->M,M->A,A->S,M->S,A->M,Rec.,Out.,Attr.,Rev.,Use.\n' +
      'pal-2,Pal 2,digital,product,absent,reported,insufficient,reported,reported,stated,not_stated,not_stated,not_stated,not_stated\n',
  );
});

test('the terminal summary is the same with and without colour', () => {
  const plain = renderSummary(audit, { colour: false });
  expect(plain).toMatch(/^ {2}M->A +wired +agent\.py:4$/m);
  expect(plain).toContain('written but never read: diary.txt (agent.py:7)');
  expect(plain).toContain('Level: at least L2; L3 needs an action that nobody asked for');
  const coloured = renderSummary(audit, { colour: true });
  expect(coloured).not.toBe(plain);
  expect(coloured.replace(/\p{Cc}\[\d+m/gu, '')).toBe(plain);
});
