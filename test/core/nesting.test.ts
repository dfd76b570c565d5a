import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { project } from '../support/project.ts';

test('the limit on nesting belongs to each audit', async () => {
  const folder = project({
    'main.py': `x = ${'['.repeat(40)}${']'.repeat(40)}\n`,
    'README.md': `# Wren\n\nWren is an AI assistant.\n\n${'> '.repeat(40)}It remembers what you say.\n`,
  });
  const results = await Promise.all([audit(folder, { maxNesting: 20 }), audit(folder)]);
  const deep = results.map(({ coverage }) => coverage.skipped.filter(({ reason }) => /nested/.test(reason)));
  expect(deep.map((gaps) => gaps.map(({ path }) => path).sort())).toEqual([['README.md', 'main.py'], []]);
}, 60_000);
