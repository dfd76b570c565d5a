import { expect, test } from 'vitest';
import { audit, InputError, renderJson } from '../../src/index.ts';
import { ONE_CALL } from '../support/cells.ts';
import { project } from '../support/project.ts';

const README = '# Pal\n\nPal is an AI assistant. It stores your messages in long-term memory.\n';

test('prose alone gives a claim with its line, and no mismatch', async () => {
  const result = await audit(project({ 'README.md': README }), { name: 'Pal', domain: 'digital' });
  expect(result.system).toEqual({ name: 'Pal', domain: 'digital' });
  expect(result.cells.find(({ id }) => id === 'S->M')).toMatchObject({
    status: 'claimed',
    evidence: [
      { anchors: [{ path: 'README.md', startLine: 3, quote: 'It stores your messages in long-term memory.' }] },
    ],
  });
  expect(result.mismatches).toEqual([]);
});

test('a claim that the code does not bear out is a mismatch, the same on every run', async () => {
  const root = project({ 'README.md': README, 'main.py': ONE_CALL });
  const result = await audit(root);
  expect(result.mismatches.map(({ id }) => id)).toContain('claimed-not-wired-s-m');
  expect(renderJson(await audit([root]))).toBe(renderJson(result));
});

test('code in a language that is not traced leaves cells not analysed', async () => {
  const result = await audit(project({ 'README.md': README, 'main.rb': 'puts gets\n' }));
  expect(result.cells[0].reason).toBe('not-analysed');
  expect(result.mismatches).toEqual([]);
});

test('no target is bad input', async () => {
  await expect(audit([])).rejects.toThrow(InputError);
});
