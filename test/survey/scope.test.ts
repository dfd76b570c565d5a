import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { ONE_CALL } from '../support/cells.ts';
import { project } from '../support/project.ts';
import { README, REMEMBERS, statusOf } from './support.ts';

const INTRO = 'Pal is an AI assistant built on an LLM.';
const lineOf = (result) => result.cells.find(({ id }) => id === 'M->A').evidence[0]?.anchors[0].startLine;

test('an excluded path is listed once and hides nothing', { timeout: 60_000 }, async () => {
  const prose = { 'README.md': INTRO, 'docs/a/pal.md': README, 'docs/b.md': README, 'docs2/c.md': INTRO };
  const root = project({ ...prose, 'main.py': ONE_CALL });
  const without = await audit(root, { exclude: ['./docs/'] });
  expect(without.cells.find(({ id }) => id === 'M->A')).toMatchObject({ status: 'uninspected', reason: 'not-found' });
  expect(without.coverage.skipped).toEqual([{ source: 'SRC-1', path: 'docs', reason: 'left out by exclude' }]);
  expect(statusOf(await audit(root, { exclude: ['docs2', 'docs/a'] }))).toBe('claimed');
  expect(statusOf(await audit(root, { exclude: ['docs/**/*.md'] }))).toBe('uninspected');
  await expect(audit(root, { exclude: ['doc'] })).rejects.toThrow('exclude doc matches nothing');
  await expect(audit(project(prose), { exclude: ['*.md'] })).rejects.toThrow('leaves nothing to read');
  await expect(audit(root, { excludeHeadings: ['Memo'] })).rejects.toThrow('"Memo" matches nothing');
});

test.each([
  [
    'README.md',
    `# Pal\n\n${INTRO}\n\n## 2. Design\n\n### 🧠 Recall\n\n${REMEMBERS}\n\n## Install\n\n\`\`\`sh\n# Design\n\`\`\`\n`,
  ],
  [
    'README.rst',
    `Pal\n===\n\n${INTRO}\n\nDesign\n------\n\nRecall\n~~~~~~\n\n${REMEMBERS}\n\nInstall\n-------\n\nRun it.\n`,
  ],
  [
    'paper.tex',
    `\\documentclass{article}\n\\begin{document}\n${INTRO}\n\\section{Design}\n\\subsection{Recall}\n${REMEMBERS}\n\\section{Install}\nRun \\emph{it}.\n\\end{document}\n`,
  ],
])('headings narrow %s, and lines keep their numbers', { timeout: 60_000 }, async (name, text) => {
  const root = project({ [name]: text });
  const line = text.split('\n').indexOf(REMEMBERS) + 1;
  for (const kept of [
    { excludeHeadings: ['install'] },
    { includeHeadings: ['Design'] },
    { includeHeadings: ['rec*'] },
  ]) {
    const result = await audit(root, kept);
    expect(lineOf(result), JSON.stringify(kept)).toBe(line);
    expect(result.coverage.skipped).toEqual([
      { source: 'SRC-1', path: name, reason: expect.stringMatching(/^left out by heading: lines \d/) },
    ]);
  }
  for (const left of [{ excludeHeadings: ['design'] }, { includeHeadings: ['Install'] }]) {
    expect(lineOf(await audit(root, left))).toBeUndefined();
  }
});

test('a claim goes exactly when it stands under the excluded heading', { timeout: 60_000 }, async () => {
  const outline = fc.array(fc.integer({ min: 2, max: 4 }), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(outline, fc.nat(), fc.nat(), async (depths, a, b) => {
      const [claim, cut] = [a % depths.length, b % depths.length];
      const parts = depths.map(
        (depth, at) => `${'#'.repeat(depth)} Part ${at}\n\n${at === claim ? REMEMBERS : 'Text.'}`,
      );
      const text = ['# Pal', INTRO, ...parts].join('\n\n');
      const isUnder = claim >= cut && depths.slice(cut + 1, claim + 1).every((depth) => depth > depths[cut]);
      const result = await audit(project({ 'README.md': text }), { excludeHeadings: [`Part ${cut}`] });
      expect(lineOf(result)).toBe(isUnder ? undefined : text.split('\n').indexOf(REMEMBERS) + 1);
    }),
    { seed: 6, numRuns: 20 },
  );
});
