import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openReview, reviewBeside } from '../../../src/audit/review/index.ts';
import { project } from '../../support/project.ts';
import { add, GUESS, notMemory, reviewFile } from './support.ts';

const reject = { verdict: 'reject', cell: 'M->A', evidence: 'x', reason: 'No.' };
const overrule = { ...reject, evidence: undefined };

test.each([
  [[{ ...reject, reason: ' ' }], 'decisions[0].reason: is blank. Say why'],
  [[{ ...reject, reason: undefined }], 'decisions[0].reason: is missing. Add it'],
  [[{ ...reject, reason: null }], 'decisions[0].reason: is not text. Say why'],
  [[{ ...reject, cell: 'M->X' }], 'decisions[0].cell: use one of S->A,'],
  [[{ ...reject, verdict: 'deny' }], 'decisions[0].verdict: use one of accept, reject, not-memory, add'],
  [[{ ...reject, quote: 'x' }], 'decisions[0]: unknown field "quote"'],
  [[{ ...overrule, verdict: 'accept' }], 'decisions[0].evidence: is missing'],
  [[{ ...reject, evidence: null }], 'decisions[0].evidence: is not text'],
  [[{ ...overrule, quotes: ['x'] }], 'decisions[0].quotes: needs `evidence`'],
  [[overrule, overrule], 'decisions[1]: repeats decisions[0]'],
  [
    [{ ...reject, verdict: 'accept' }, overrule],
    'decisions[0]: accepts evidence in M->A, which decisions[1] overrules',
  ],
  [[overrule, add('M->A', GUESS)], 'decisions[1]: adds evidence in M->A, which decisions[0] overrules'],
  [[add('M->A')], 'decisions[0].anchors: is empty'],
  [[reject, { ...reject, verdict: 'accept' }], 'decisions[1]: accepts the evidence that decisions[0] rejects. Keep'],
  [[notMemory('a'), reject, notMemory('a')], 'decisions[2]: repeats decisions[0]'],
  [[add('M->A', GUESS), add('M->A', GUESS)], 'decisions[1]: repeats decisions[0]'],
])('%j is refused', async (decisions, message) => {
  const file = reviewFile(decisions);
  await expect(openReview(file)).rejects.toThrow(`${file}: ${message}`);
});

test('one sentence may be rejected in one cell and accepted in another', async () => {
  const { setAside } = await openReview(reviewFile([reject, { ...reject, verdict: 'accept', cell: 'S->M' }]));
  expect([...setAside.routes]).toEqual(['x']);
});

test('a newer version is refused by name', async () => {
  const file = join(project({ 'x.yaml': 'schemaVersion: 2\nrulings: []' }), 'x.yaml');
  await expect(openReview(file)).rejects.toThrow('is in version 2 of the review format');
});

test('one review file may lie beside an audit', () => {
  const root = project({ 'a.review.yaml': '', 'b.review.json': '', 'b.review.yaml': '' });
  expect(reviewBeside(join(root, 'a.json'))).toBe(join(root, 'a.review.yaml'));
  expect(reviewBeside(join(root, 'a.b.json'))).toBeUndefined();
  expect(() => reviewBeside(join(root, 'b.json'))).toThrow(/b\.review\.json and .*b\.review\.yaml both review/);
});
