import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readRows, renderCounts, renderTable } from '../../../src/survey/table/index.ts';
import { isTable } from '../../../src/survey/table/own-files.ts';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';

const PUBLISHED = fileURLToPath(new URL('../../../corpus/survey/published.csv', import.meta.url));
const [first] = await readRows([PUBLISHED]);
const rows = [{ ...first, user: ['M->A'], model: { names: ['m'], lone: true, cells: ['record'] }, note: '=A, "b"' }];

test('a table may replace what halo table wrote, and nothing that a person wrote or added to', () => {
  const written = [renderCounts(rows), ...['md', 'csv', 'latex', 'json'].map((format) => renderTable(rows, format))];
  expect(written.filter((text) => !isTable(text))).toEqual([]);
  const byHand = `${renderTable([], 'csv')}wren,Wren,digital,product,●,●,–,–,●,■,·,·,·,·\n`;
  expect(
    [byHand, `${written[1]}\nMy reading of it.\n`, '\\documentclass{article}', '{"rows":[]}'].filter(isTable),
  ).toEqual([]);
});

test("halo table and halo vote leave the user's files alone", async () => {
  const mine = { 'paper.tex': '\\documentclass{article}', 'table.csv': renderTable(rows, 'csv') };
  const out = project(mine);
  const reviews = project({ 'a/x.json': JSON.stringify({ id: 'x', channels: {}, steps: {} }) });
  const results = await Promise.all([
    call(['table', PUBLISHED, '--out', join(out, 'paper.tex')]),
    call(['vote', reviews, '--out', out]),
  ]);
  for (const result of results)
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('did not make') });
  expect(Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'utf8')]))).toEqual(
    mine,
  );
}, 60_000);
