import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { type Audit, audit, diffAudits, renderDiff } from '../../src/index.ts';
import { CLAIM, FUNCTIONS, program, SYSTEM } from '../read/stored/system.ts';
import { TIMEOUT } from '../support/cells.ts';
import { project } from '../support/project.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const read = (files = {}) => audit(project({ ...SYSTEM, ...files }));
const old = await read();

test('moved lines, reordered functions and an unrelated file change nothing', async () => {
  const order = fc.shuffledSubarray(FUNCTIONS, { minLength: FUNCTIONS.length });
  const property = fc.asyncProperty(order, fc.integer({ min: 1, max: 9 }), async (functions, blank) => {
    const now = await read({
      'main.py': '\n'.repeat(blank) + program(functions),
      'README.md': '\n'.repeat(blank) + SYSTEM['README.md'].replace(' across', '\nacross'),
      'area.py': 'def area(width, height):\n    return width * height\n',
    });
    expect(now.cells).not.toEqual(old.cells);
    expect(renderDiff(diffAudits(old, now))).toBe('No change.\n');
  });
  await fc.assert(property, { seed: 6, numRuns: 6 });
});

test('a cut route changes its cell and gains a mismatch, and the other way round undoes it', async () => {
  const now = await read({ 'main.py': program().replace('"content": recall()', '"content": "Be brief."') });
  const diff = diffAudits(old, now);
  expect(diff.lost).toContainEqual(expect.objectContaining({ kind: 'route', of: 'M->A' }));
  expect(diff.gained).toContainEqual(expect.objectContaining({ kind: 'mismatch', id: 'claimed-not-wired-m-a' }));
  expect(renderDiff(diff)).toContain('M->A was wired, and is claimed');
  expect(diffAudits(now, old)).toMatchObject({ gained: diff.lost, lost: diff.gained });
});

test('a reworded claim is lost and gained, and stays text in Markdown', async () => {
  const readme = SYSTEM['README.md'].replace(CLAIM, CLAIM.replace('replies', 'replies & *notes*'));
  const diff = diffAudits(old, await read({ 'README.md': readme }));
  expect([diff.cells, diff.lost[0].kind, diff.gained[0].kind]).toEqual([[], 'claim', 'claim']);
  expect(renderDiff(diff, 'md')).toContain('replies \\& \\*notes\\*');
});

test('rubric items are gained, lost and changed, and a different scope is pointed out', () => {
  const asked = (status: 'claimed' | 'wired'): Audit => ({
    ...old,
    rubrics: [{ id: 'mine', title: 'Mine', items: [{ id: 'cap', title: 'Cap', question: '?', status, evidence: [] }] }],
  });
  expect(diffAudits(old, asked('wired')).gained).toMatchObject([{ kind: 'rubric-item', id: 'mine/cap' }]);
  expect(renderDiff(diffAudits(asked('claimed'), asked('wired')))).toContain('mine/cap was claimed, and is wired');
  expect(renderDiff(diffAudits(old, { ...old, scope: { exclude: ['docs'] } }))).toContain('different scopes');
});
