import fc from 'fast-check';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { renderCsv, renderJson, renderMarkdown, renderRow } from '../../src/index.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { AGENT, auditOf, claim, headline, route, site, store } from '../audit/findings.ts';
import { csvFields, hostile, squeeze, structure } from './hostile.ts';
import { nodesOf, textOf } from './parse-back.ts';

/** An audit in which everything that a source can name is this text. */
function auditWith(text, { isSaid = true } = {}) {
  const path = `${text}.py`;
  const at = { ...site(1, text.split('\n').length, path), symbol: text };
  const said = { quote: text, startLine: 1, endLine: at.endLine, section: [text] };
  const named = { name: text, basis: 'catalogue', library: text, site: at };
  const steps = [
    { ...at, note: text },
    { ...at, note: `\`${text}\` is passed on` },
  ];
  return auditOf({
    files: { [path]: text, 'README.md': text, 'agent.py': AGENT },
    system: { name: text, domain: text, kind: text },
    source: { location: text, revision: text },
    skipped: [{ source: 'SRC-1', path, reason: text }],
    entries: [{ id: 'reply', name: text, trigger: 'request', site: at }],
    inputs: [{ ...named, id: 'input', from: text }],
    models: [{ ...named, id: 'create', role: 'deciding' }],
    stores: [store({ name: text, writers: [at] }), store({ id: 'unread', name: `memory ${text}`, use: 'write-only' })],
    routes: ['S->A', 'A->M'].map((cell) =>
      route(cell, { steps, entry: 'reply', guards: [at], flag: { name: text, site: at } }),
    ),
    leads: [{ cell: 'A->S', steps, ends: text }],
    claims: isSaid ? [claim('M->A', said)] : [],
    headlines: isSaid ? [headline({ ...said, slogan: text })] : [],
  });
}

const forAll = (check, numRuns = 300) =>
  fc.assert(
    fc.property(hostile, (text) => check(auditWith(text), text)),
    { seed: 7, numRuns },
  );

test.for([false, true])('the report keeps its structure and its texts (full: %s)', { timeout: 120_000 }, (full) => {
  const plain = structure(nodesOf(renderMarkdown(auditWith('plain'), { full })));
  forAll((audit, text) => {
    const nodes = nodesOf(renderMarkdown(audit, { full }));
    const first = (type) => nodes.find((node) => node.type === type);
    expect(structure(nodes)).toEqual(plain);
    expect(squeeze(textOf(first('heading')))).toBe(squeeze(`${text}: epistemic report`));
    expect(squeeze(textOf(nodes[0]))).toContain(squeeze(`“${text}”`));
    // Each quote stands once, so the code's shows only where the prose does not say the same.
    const unsaid = nodesOf(renderMarkdown(auditWith(text, { isSaid: false }), { full }));
    expect(squeeze(unsaid.findLast(({ type }) => type === 'code').value)).toBe(squeeze(text));
    expect(squeeze(load(first('yaml').value)['reviewed-boundary'])).toBe(squeeze(text));
    for (const line of first('code').value.split('\n').slice(1, 4)) {
      expect(line).toMatch(/^ {2}[SMA]\["([\p{L}\p{N} .]|#\d+;|<br>)+"\]$/u);
    }
  }, 50);
});

test('the row keeps its twelve cells', () => {
  forAll((audit, text) => {
    const cells = nodesOf(renderRow(audit)).findLast(({ type }) => type === 'tableRow').children;
    expect(cells).toHaveLength(12);
    expect(squeeze(textOf(cells[0]))).toBe(squeeze(text));
  });
});

test('the CSV keeps its fields, and none opens as a formula', () => {
  forAll((audit, text) => {
    const [, row, end] = renderCsv(audit).split('\n');
    const fields = csvFields(row);
    expect([fields.length, end]).toEqual([14, '']);
    expect(fields.filter((field) => /^\s*[=+\-@]/.test(field))).toEqual([]);
    expect(squeeze(fields[1].replace(/^'/, ''))).toBe(squeeze(text));
  });
});

test('no format holds a control character, and the JSON reads back whole', () => {
  forAll((audit) => {
    const all = [renderJson, renderMarkdown, renderRow, renderCsv, renderSummary].map((render) => render(audit));
    expect(all.join('').replace(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(JSON.parse(all[0])).toEqual(audit);
  }, 100);
});
