import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { project } from '../support/project.ts';

test.each([
  ['guide', 'claimed'],
  ['runs/predictions', 'uninspected'],
])(
  'a claim under %s/ leaves its cell %s',
  async (folder, status) => {
    const files = {
      'README.md': '# Wren\n\nWren is an AI assistant.\n',
      [`${folder}/first.md`]: "# Memory\n\nThe assistant stores the user's messages in long-term memory.\n",
    };
    const { cells } = await audit([project(files)]);
    expect(cells.find(({ id }) => id === 'S->M')?.status).toBe(status);
  },
  60_000,
);
