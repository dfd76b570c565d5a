import { expect, test, vi } from 'vitest';
import { renderHtml, renderMarkdown } from '../../../src/index.ts';
import { renderSarif } from '../../../src/report/sarif/index.ts';
import { renderSummary } from '../../../src/report/summary.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { apply, cellOf, notMemory, on, PAL, read, routes } from './support.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const plain = await read(PAL);
const recall = (verdict) => on(verdict, 'M->A', routes(plain, 'M->A')[0]);
const section = (result, title) =>
  renderMarkdown(result)
    .split(/^#{2,3} /m)
    .find((part) => part.startsWith(title));

test('a changed level and a new mismatch are marked in every format', async () => {
  const result = await apply(plain, [recall('reject')]);
  expect(renderSummary(result)).toContain('at least L1‡ (L2 before your review)');
  expect(renderSummary(result)).toMatch(/^ {2}claimed.*M->A‡/m);
  expect(section(result, 'Level')).toMatch(/\*\*L1\*\*‡.*Before the user's review, it was L2\./);
  expect(section(result, 'Mismatches')).toContain('`M->A`‡');
  expect(renderHtml(result)).toContain(`<dt>Mismatches</dt><dd><b>${result.mismatches.length}‡</b>`);
  expect(renderSarif(result)).toMatch(/"Claimed[^"]*‡: M->A/);
});

test('a mismatch is marked though its cell keeps its status', async () => {
  const claims = cellOf(plain, 'M->A').evidence.filter(({ kind }) => kind === 'claim');
  const result = await apply(
    plain,
    claims.map((claim) => on('reject', 'M->A', claim)),
  );
  expect(result.userReview.changed).toEqual([]);
  expect(section(result, 'Mismatches').match(/`[^`]+`‡/g)).toEqual(['`M->A`‡']);
});

test('a review that changes neither marks neither', async () => {
  const result = await apply(plain, [recall('accept')]);
  expect(section(result, 'Mismatches') + section(result, 'Level')).not.toContain('‡');
});

test('a mismatch that the review removed is named', async () => {
  const result = await apply(plain, [notMemory('diary.txt')]);
  for (const render of [renderSummary, renderMarkdown, renderHtml]) {
    expect(render(result)).toMatch(/Removed by the user.{1,6}s review‡: .*diary\.txt/);
  }
});

test.each(['notes.txt', 'diary.txt'])('the inventory says why %s is not memory', async (name) => {
  const result = await apply(plain, [{ ...notMemory(name), reason: 'A | cache.' }]);
  const rows = section(result, 'Epistemic-object inventory').split('\n');
  expect(rows.filter((row) => row.includes('Declared not memory by the user‡: “A \\| cache.”'))).toEqual([
    expect.stringContaining(`the file \`${name}\``),
  ]);
});
