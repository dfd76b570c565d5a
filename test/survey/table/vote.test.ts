import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { CHANNELS, STEPS } from '../../../src/core/cells.ts';
import { renderReview } from '../../../src/report/review.ts';
import { readReviews, readRows, renderVote, rowOf, voteOn } from '../../../src/survey/table/index.ts';
import { surveyReviewSchema } from '../../../src/survey/table/review-schema.ts';
import { nodesOf } from '../../report/parse-back.ts';
import { reviewed } from '../../report/reviewed.ts';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';

const WORDS = { R: 'reported', I: 'insufficient', A: 'absent' };
const all = (ids, label) => Object.fromEntries(ids.map((id) => [id, { label, rationale: '', locator: '' }]));

/** Every cell is unknown but S->M, which has this label. */
function review(id, label, more = {}) {
  const channels = { ...all(CHANNELS.slice(1), 'insufficient'), 'S->M': { label, rationale: '<b>x</b> | y' } };
  return JSON.stringify({ id, channels, steps: all(STEPS, 'not_stated'), ...more });
}

/** Each string is a variant, and each letter one reviewer's label. */
const files = (...variants) =>
  Object.fromEntries(
    variants.flatMap((given, v) => [...given].map((c, r) => [`r${r}/v${v}.json`, review(`v${v}`, WORDS[c])])),
  );
const votesOf = async (contents) => voteOn(await readReviews(project(contents)));

test('a label needs two votes and no tie, and a lone review stands, marked', async () => {
  const votes = await votesOf(files('RRI', 'RIA', 'RRAA', 'AA', 'A'));
  expect(votes.rows.map(({ labels }) => labels['S->M'])).toEqual([...'RIIAA'].map((letter) => WORDS[letter]));
  expect(votes.variants.map(({ lone }) => lone)).toEqual([false, false, false, false, true]);
  const written = renderVote(votes).files;
  for (const name of ['table.md', 'table.csv']) expect(written[name]).toContain('A lone review, by r0.');
  expect(written['disagreements.md'].match(/^### v\d/gm)).toEqual(['### v0', '### v1', '### v2']);
  expect(nodesOf(written['disagreements.md']).map(({ type }) => type)).not.toContain('html');
});

test('kappa is what a calculation on paper gives', async () => {
  // Agreeing pairs: (1 + 1/3 + 1 + 0) / 4 = 84/144. Chance: (6² + 5² + 1²) / 12² = 62/144.
  const { cells, overall } = (await votesOf(files('RRR', 'RRI', 'III', 'RIA'))).agreement;
  expect(cells['S->M']).toEqual({
    items: 4,
    unanimous: 2,
    percent: expect.closeTo(700 / 12, 9),
    kappa: expect.closeTo(22 / 82, 9),
  });
  // With 36 unanimous unknown cells: pairs 13800/14400, chance (6² + 113² + 1²) / 120² = 12806/14400.
  expect(overall.kappa).toBeCloseTo(994 / 1594, 9);
  // Two, three and four reviews. Pairs: (1 + 1/3 + 1) / 3 = 63/81. Chance: (5/9)² + (4/9)² = 41/81.
  const uneven = (await votesOf(files('RR', 'RRI', 'IIII', 'A'))).agreement.cells['S->M'];
  expect(uneven).toMatchObject({ items: 3, kappa: expect.closeTo(22 / 40, 9) });
  expect((await votesOf(files('RI', 'IR'))).agreement.cells['S->M'].kappa).toBe(-1);
});

test('kappa is undefined with one label, and agreement with one reviewer', async () => {
  expect((await votesOf(files('RR', 'RRR'))).agreement.cells['S->M']).toMatchObject({ percent: 100, kappa: null });
  const votes = await votesOf(files('R', 'I'));
  expect(votes.agreement.overall).toEqual({ items: 0, unanimous: 0, percent: null, kappa: null });
  expect(renderVote(votes).summary).toContain('| overall | 0 | 0 | undefined | undefined |');
});

test('cells may be spelt in other ways, and one that is left out has no vote', async () => {
  const { rows } = await votesOf({
    'a/x.json': review('x', '', { channels: { 'S→M': 'Reported', M_A: 'reported' }, steps: { 'Use.': 'Stated' } }),
    'b/x.json': review('x', '', { channels: { s_to_m: { label: '●', quote: null } }, steps: { laterUse: 'stated' } }),
  });
  expect(rows[0].labels).toMatchObject({
    'S->M': 'reported',
    'M->A': 'insufficient',
    later_use: 'stated',
    record: '?',
  });
});

test.each([
  [{ 'a/x.json': review('x', 'stated') }, /x\.json: channels.*S->M.*label: use one of reported/],
  [{ 'a/x.json': review('x', 'absent', { steps: { recrod: 'stated' } }) }, /steps: unknown field "recrod"/],
  [{ 'a/x.json': review('x', 'absent', { steps: { record: 'stated', rec: 'stated' } }) }, /record twice/],
  [{ 'a/x.json': review('x', 'absent', { schemaVersion: 2 }) }, /version 2 of the review format/],
  [{ 'a/x.json': review('x', 'absent'), 'a/y.json': review('x', 'absent') }, /x\.json and .*y\.json/],
  [{ 'x.json': review('x', 'absent') }, /holds no reviews/],
])('faulty reviews are refused with the cause: %#', async (contents, message) => {
  await expect(votesOf(contents)).rejects.toThrow(message);
});

test('an audit written as a review votes for its own row', async () => {
  const audit = reviewed();
  const text = renderReview(audit);
  const { model, statuses, level, sources, evidence, ...row } = rowOf(audit);
  expect(await readRows([project({ 'a/pal.json': text, 'b/pal.json': text })])).toEqual([row]);
  const { channels, steps } = surveyReviewSchema.parse(JSON.parse(text));
  const marked = Object.entries({ ...channels, ...steps }).filter(([, { rationale }]) => rationale.includes('†'));
  expect(marked.map(([id]) => id)).toEqual(model.cells);
  expect(z.toJSONSchema(surveyReviewSchema, { io: 'input' }).required).toEqual(['id', 'channels', 'steps']);
});

test('halo vote names rows from the cases, and a rerun does not read its own output', async () => {
  const folder = project(files('RRI', 'AA'));
  const cases = project({
    'w/case.yaml': 'id: w\nname: Wren\ndomain: digital\nreport: https://example.org/\nvariants: [{id: v0}]\n',
  });
  const out = join(folder, 'results');
  const written = () => readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]);
  const first = await call(['vote', folder, '--cases', cases, '--out', out]);
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining('check their ids: v1.') });
  const before = Object.fromEntries(written());
  expect(Object.keys(before).sort()).toEqual([
    'counts.json',
    'disagreements.md',
    'table.csv',
    'table.md',
    'votes.json',
  ]);
  expect(before['table.csv']).toContain('\nv0,Wren,digital,,reported,');
  expect((await call(['vote', folder, '--cases', cases])).stdout).toBe(first.stdout);
  for (const [name, text] of written()) expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
  expect(await readRows([folder])).toEqual(JSON.parse(before['votes.json']).rows);
}, 60_000);
