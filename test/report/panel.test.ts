import fc from 'fast-check';
import { expect, test } from 'vitest';
import { auditSchema } from '../../src/audit/schema.ts';
import { CELLS } from '../../src/core/cells.ts';
import { renderCsv, renderMarkdown, renderRow } from '../../src/index.ts';
import { renderExplanation } from '../../src/report/explain.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { auditOf, cellOf, route } from '../audit/findings.ts';
import { csvFields, hostile, squeeze, structure } from './hostile.ts';
import { nodesOf, textOf } from './parse-back.ts';
import { offline, reviewed } from './reviewed.ts';

const audit = reviewed();
const formats = (one) => [
  ...[renderMarkdown, renderRow, renderCsv, renderSummary].map((render) => render(one)),
  ...CELLS.map((id) => renderExplanation(one, id)),
];
/** Each heading, paragraph and table row, as a reader sees it. */
const linesOf = (one) =>
  nodesOf(renderMarkdown(one))
    .filter(({ type }) => ['heading', 'paragraph', 'tableRow'].includes(type))
    .map((node) => (node.type === 'tableRow' ? node.children.map(textOf).join(' | ') : textOf(node)));
const page = linesOf(audit).join('\n');
const withPanel = (base, changes) => auditSchema.parse({ ...base, panel: { ...audit.panel, ...changes } });

test('an audit with no panel has no word of one', () => {
  expect(formats(offline).join('')).not.toMatch(/†|model review/i);
});

test('the row marks the cells that rest on models, and the CSV names them in one more column', () => {
  expect(renderRow(audit).split('\n').slice(2)).toEqual([
    '| pal |  | ✕† | ●† | – | ●† | ● | ■† | · | · | · | · |',
    '',
    '† Rests on model review by `m`.',
    '',
  ]);
  const [header, row] = renderCsv(audit).split('\n').map(csvFields);
  const plain = renderCsv({ ...audit, panel: undefined })
    .split('\n')
    .map(csvFields);
  expect([header, row]).toEqual([
    [...plain[0], 'model'],
    [...plain[1], 'm: S->M, M->A, M->S, Rec.'],
  ]);
});

test.each([
  'M->A memory shapes action | wired† |',
  'Proposed by model review m#1†. Without model review: claimed.',
  'A->M actions enter memory | wired, disputed |',
  'Disputed by model review m#2†: “Words on dispute” (agent.py:3).',
  'Claimed but not wired\nM->S†:',
  'No sentence was found for A->M (agent.py:6) and record† (agent.py:6).',
  'At least L2†, from wired routes alone. Without the routes that models proposed, it is L1.',
  'L1: state',
  'L2†: state',
  'Architectural status: implemented; proposed by model review m#1†',
  'Architectural status: implemented; disputed by model review m#2†',
  'Implementation conclusion status: wired; proposed by model review m#1†',
  'M->A† implemented; M->S† doctrine only; judged by model review m#1†: “Words on supported-conclusion”',
  'memory shapes action (M->A†); actions enter memory (A->M); it keeps its own actions (record†).',
  'Label: a sentence that claims M->A and M->S†; found by model review m#1†',
  'Label: a sentence that denies S->M†; found by model review m#1†',
  'Epistemic authority and scope: judged by model review m#1†: “Words on epistemic-authority” (agent.py:3)',
  'indeterminate; judged by model review m#1†: “Words on content-relation”',
  'judged by model review m#1†: “Words on delegated-visibility”',
  'no deletion or expiry was traced; judged by model review m#1†: “Words on invalidation”',
  'in the file notes.md; judged by model review m#1†: “Words on truth-apt-content”',
  'Memory across sessions; judged by model review m#1†: “Words on claimed-role”',
  'm#3 | m | failed: Words on failure | 2 | 1',
  'A->M is reported by halo alone, and insufficient by the vote.\nWhat each review said\nm#1: reported “Words on rationale” (agent.py:3)',
  'm#2: insufficient (it said absent, with no quote found)',
  'A->S, proposed by model review m#2†, through agent.py:3. Not wired: step 1 does not reach step 2',
  'proves that a quote exists, not that it supports the cell',
])('the report says: %s', (words) => {
  expect(page).toContain(words);
});

test('the loop is marked, the sections keep their order, and each cited id is declared', () => {
  const report = renderMarkdown(audit);
  const headings = (markdown, depth) =>
    nodesOf(markdown)
      .filter((node) => node.depth === depth)
      .map(textOf);
  expect(report).toContain('M -->|wired on model review| A\n  M -.->|claimed on model review| S\n  A -->|wired| M');
  expect(headings(report, 2)).toEqual(headings(renderMarkdown(offline), 2));
  const cited = new Set(nodesOf(report).flatMap(({ url }) => (url?.startsWith('#') ? url.slice(1) : [])));
  expect([...cited].sort()).toEqual(
    headings(report, 4)
      .map((id) => id.toLowerCase())
      .sort(),
  );
});

test("a model's route shares no record with halo's route of the same steps", () => {
  expect(linesOf(audit)).toEqual(expect.arrayContaining(['The file notes.md: A->M', 'The file notes.md: record†']));
});

test('a judgement shows under any alias of a route, and on a route that is not the best', () => {
  const shared = auditOf({ routes: [route('A->M'), route('record')] });
  const [judgement] = audit.panel.judgements;
  for (const [base, { id }] of [
    [shared, cellOf(shared, 'record').evidence[0]],
    [offline, cellOf(offline, 'A->M').evidence[1]],
  ]) {
    expect(renderMarkdown(withPanel(base, { judgements: [{ ...judgement, record: id }] }))).toContain(judgement.text);
  }
});

test('the terminal marks cells, disputes, mismatches and the level, and ends with the reviews', () => {
  const summary = renderSummary(audit);
  expect(summary).toMatch(/^ {2}M->A +wired† +agent\.py:4$/m);
  expect(summary).toMatch(/A->M +wired +agent\.py:6\n {4}disputed by m#2†: "Words on dispute" \(agent\.py:3\)/);
  expect(summary).toContain('wired but undocumented: A->M, record†');
  expect(summary).toContain('at least L2† (L1 without model review)');
  expect(summary.split('\n').slice(-4, -1)).toEqual([
    'Model reviews: 2 done (m), 1 failed (Words on failure); 6 quotes dropped',
    '  Tokens: 12,000 in, 900 out and 4,000 read from the prompt cache; 70 replayed from disk at no cost',
    '  † rests on model review',
  ]);
});

test.each([
  ['M->A', 'wired†\n  Without model review: claimed.'],
  ['M->A', 'to responses.create (proposed by model review m#1†)'],
  ['M->S', 'answers." (found by model review m#1†)'],
  ['A->M', 'wired\n  Route 1 is disputed by model review m#2†: "Words on dispute" (agent.py:3)'],
  ['A->S', 'The nearest partial route (proposed by model review m#2†):'],
])('explain %s says: %s', (id, words) => {
  expect(renderExplanation(audit, id)).toContain(words);
});

test('a lone review is marked, and failed reviews mark no cell', () => {
  const [done, , failed] = audit.panel.reviews;
  const lone = withPanel(audit, { reviews: [done, failed], lone: true });
  for (const render of [renderMarkdown, renderRow, renderSummary])
    expect(render(lone)).toMatch(/a lone (model )?review/i);
  const none = withPanel(offline, { reviews: [failed], disagreements: [], judgements: [] });
  expect(renderMarkdown(none)).toContain('Every review failed');
  expect(renderRow(none)).toBe(renderRow(offline));
  expect(renderCsv(none)).toMatch(/,none: every review failed\n$/);
});

test("a model's words stay text in every format", { timeout: 120_000 }, () => {
  const shape = (markdown) => structure(nodesOf(markdown));
  const heights = (outputs) => outputs.map((output) => output.split('\n').length);
  const plain = formats(audit);
  const shapes = plain.slice(0, 2).map(shape);
  const check = (text) => {
    const outputs = formats(reviewed({ model: text, words: () => text }));
    const [report, row, csv] = outputs;
    const nodes = nodesOf(report);
    expect([structure(nodes), shape(row)]).toEqual(shapes);
    expect(heights(outputs)).toEqual(heights(plain));
    expect(outputs.join('').replace(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
    const field = nodes
      .filter(({ type }) => type === 'listItem')
      .map(textOf)
      .find((item) => item.startsWith('Epistemic authority and scope: judged'));
    expect(squeeze(field)).toContain(squeeze(`“${text}”`));
    const fields = csvFields(csv.split('\n')[1]);
    expect(fields).toHaveLength(15);
    expect(fields[14]).not.toMatch(/^\s*[=+\-@]/);
  };
  fc.assert(fc.property(hostile, check), { seed: 7, numRuns: 60, examples: [['=1+1'], ['a | <b>`c`</b> ![d](e)\\']] });
});
