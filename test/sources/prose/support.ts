import { join } from 'node:path';
import { audit } from '../../../src/index.ts';
import { project } from '../../support/project.ts';

export const INTRO = 'Wren is an AI assistant.';
export const SAVES = 'Wren saves facts from each chat to long-term memory.';
export const REWRITES = 'Wren rewrites its own system prompt.';

export const readme = (body) => `# Wren\n\n${INTRO}\n\n${body}\n`;

/** Audits the files, or the one that `target` names. */
export async function read(files, target = '') {
  const { cells, coverage } = await audit(join(project(files), target));
  const claims = (cell) =>
    cells
      .find(({ id }) => id === cell)
      .evidence.filter(({ kind }) => kind === 'claim')
      .map(({ anchors }) => anchors[0]);
  return {
    saves: claims('S->M'),
    rewrites: claims('revision'),
    claimed: cells.filter(({ status }) => status === 'claimed').map(({ id }) => id),
    unknown: cells.filter(({ reason }) => reason === 'not-analysed').map(({ id }) => id),
    skipped: coverage.skipped,
  };
}
