import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { CELLS } from '../../src/core/cells.ts';
import { audit } from '../../src/index.ts';
import { checkQuotes } from '../../tools/eval/quotes.ts';
import { CHAT, STATELESS, TIMEOUT } from '../support/cells.ts';

const FOLDER = fileURLToPath(new URL('../../corpus/examples', import.meta.url));

const EXAMPLES = [
  { name: 'commit-note', wired: STATELESS, claimed: [], mismatches: [] },
  {
    name: 'desk-coach',
    wired: [...CHAT, 'M->S', 'revision', 'later_use'],
    claimed: [],
    mismatches: ['wired-undocumented A->M', 'wired-undocumented record', 'wired-undocumented later_use'],
  },
  { name: 'errand-runner', wired: [...CHAT, 'A->S', 'outcome'], claimed: [], mismatches: [] },
  {
    name: 'muse',
    wired: STATELESS,
    claimed: ['S->M', 'M->A', 'revision'],
    mismatches: [
      'headline-without-route self-improving',
      'claimed-not-wired S->M',
      'claimed-not-wired M->A',
      'claimed-not-wired revision',
      'written-never-read memory.jsonl',
    ],
  },
];

test('every example is tested', () => {
  expect(EXAMPLES.map(({ name }) => name)).toEqual(readdirSync(FOLDER).sort());
});

test.each(EXAMPLES)(
  '$name',
  async ({ name, wired, claimed, mismatches }) => {
    const result = await audit([join(FOLDER, name)]);
    const statusOf = (id) => (wired.includes(id) ? 'wired' : claimed.includes(id) ? 'claimed' : 'uninspected');
    expect(result.cells.map(({ id, status }) => `${id} ${status}`)).toEqual(CELLS.map((id) => `${id} ${statusOf(id)}`));
    expect(result.mismatches.map(({ kind, subject, cells }) => `${kind} ${subject ?? cells[0]}`)).toEqual(mismatches);
    expect(checkQuotes(join(FOLDER, name), result.cells).wrong).toEqual([]);
  },
  TIMEOUT,
);
