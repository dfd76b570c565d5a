import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { audit, renderJson, renderMarkdown } from '../../../src/index.ts';
import { renderExplanation } from '../../../src/report/explain.ts';
import { render } from '../../../src/report/render.ts';
import { renderSummary } from '../../../src/report/summary.ts';
import { structure } from '../../report/hostile.ts';
import { nodesOf } from '../../report/parse-back.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';
import { apply, cellOf, FIVE, on, overrule, PAL, read, reviewFile, routes, states } from './support.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const plain = await read(PAL);
const five = await read(FIVE);
const OVERRULED = { id: 'M->A', status: 'uninspected', label: 'insufficient', reason: 'overruled', evidence: [] };

test('no further route comes up, in a new audit or a stored one, and the level follows', async () => {
  const decisions = [on('reject', 'M->A', routes(five, 'M->A')[0]), overrule('M->A')];
  for (const result of [await read(FIVE, decisions), await apply(five, decisions)]) {
    expect(cellOf(result, 'M->A')).toEqual(OVERRULED);
    expect([five.level.atLeast, result.level.atLeast]).toEqual([2, 1]);
    expect([states(result), result.userReview.incomplete]).toEqual([['applied', 'applied'], undefined]);
  }
});

test('its claims go too, no other cell changes, and withdrawing it undoes all', async () => {
  const result = await apply(plain, [overrule('M->A')]);
  expect(result.cells).toEqual(plain.cells.map((cell) => (cell.id === 'M->A' ? OVERRULED : cell)));
  expect(result.userReview.decisions[0].removed.map(({ kind }) => kind)).toEqual(['route', 'claim']);
  expect(await apply(result, [])).toEqual(plain);
});

test('it brings no accusation, by a claim or a headline', async () => {
  const boast = await read({ ...PAL, 'README.md': `# Pal\n\nPal is a self-improving assistant.\n${PAL['README.md']}` });
  const { cells } = boast.mismatches.find(({ kind }) => kind === 'headline-without-route');
  const all = [...cells, 'M->A'];
  const result = await apply(
    boast,
    all.map((id) => overrule(id)),
  );
  expect(result.mismatches.filter((one) => one.cells.some((id) => all.includes(id)))).toEqual([]);
});

test('a trace stays in view, and does not call the cell undocumented', async () => {
  const example = join(import.meta.dirname, '../../../corpus/two-paths');
  const options = { trace: join(example, 'trace.jsonl'), review: reviewFile([overrule('M->A')]) };
  const result = await audit(join(example, 'assistant'), options);
  expect(cellOf(result, 'M->A')).toEqual({ ...OVERRULED, observed: true });
  expect(result.crossCheck.observedUndocumented).not.toContain('M->A');
});

test('every format gives the reason', async () => {
  const result = await apply(plain, [overrule('M->A')]);
  for (const format of ['json', 'md', 'html', 'sarif', 'row', 'csv', 'review']) {
    expect(await render(result, format), format).toContain('It never happens.');
  }
  expect(renderSummary(result)).toMatch(/M->A +uninspected \(overruled\)‡\s+The user overruled M->A‡: “It never/);
  expect(renderExplanation(result, 'M->A')).toContain('It never happens.');
});

test('the reason stays text in Markdown', async () => {
  const shape = async (reason) => structure(nodesOf(renderMarkdown(await apply(plain, [overrule('M->A', reason)]))));
  expect(await shape('<b>x</b> | [a](b)\n# `c` **d**')).toEqual(await shape('Plain.'));
});

test('a gate takes the cell as settled', async () => {
  const file = join(project({ 'pal.json': renderJson(five) }), 'pal.json');
  const gate = (status) => call(['render', file, '--review', reviewFile([overrule('M->A')]), '--expect', status]);
  expect((await gate('MA=uninspected')).stderr).toBe('');
  expect((await gate('MA=wired')).stderr).toContain('but it is uninspected (overruled)');
});
