import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { countRows, readRows, render, renderJson, renderTable, rowOf } from '../../../src/index.ts';
import { auditOf, claim, denial, route } from '../../audit/findings.ts';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';
import { caseOf, output, README } from '../support.ts';

const HEADER = 'variant,system,domain,kind,S->M,M->A,A->S,M->S,A->M,Rec.,Out.,Attr.,Rev.,Use.';
const marks = 'status';
const pal = auditOf({
  routes: [route('M->A'), route('record')],
  claims: [claim('S->M'), denial('A->S'), claim('later_use', { reportsRun: true })],
});
const read = (text, name = 't.csv') => readRows([join(project({ [name]: text }), name)]);

test('statuses tell wired from claimed in every format, and labels do not', async () => {
  expect(await render(pal, { format: 'row' })).toContain('| ● | ● | ✕ | – | – | ■ | · | · | · | ■ |');
  expect(await render(pal, { format: 'row', marks })).toMatch(
    /\| ○ \| ● \| ✕ \| – \| – \| ● \|.*Marks: ● wired.*○ claimed/s,
  );
  expect(await render(pal, { format: 'csv', marks })).toBe(
    `${HEADER}\npal,pal,,,claimed,wired,excluded,not-found,not-found,wired,not-found,not-found,not-found,claimed (stated)\n`,
  );
  expect(renderTable([rowOf(pal)], 'latex', { marks })).toContain('pal & $\\circ$ & $\\bullet$ & $\\times$ & --');
  expect(JSON.parse(renderTable([rowOf(pal)], 'json', { marks })).rows[0].statuses).toMatchObject({
    'S->M': 'claimed',
    'M->A': 'wired',
  });
});

test('a table of statuses reads back with its labels, and so its counts', async () => {
  const row = rowOf(pal);
  const rows = await read(renderTable([row], 'csv', { marks }));
  expect(rows).toMatchObject([{ labels: row.labels, statuses: row.statuses }]);
  expect(countRows(rows)).toEqual(countRows([row]));
  expect(await read(renderTable([row], 'json'), 't.json')).toEqual([row]);
  await expect(read(`${HEADER}\na,a,,,wired?,,,,,,,,,\n`)).rejects.toThrow('is no label');
});

test('a row that has only labels does not pass for wired', async () => {
  const rows = await read('system,S->M,M->A,Rec.\nWren,reported,insufficient,stated\n');
  expect(renderTable(rows, 'md', { marks })).toMatch(/\| \+ \| · \| \? \| \? \| \? \| \+ \|.*\+ reported or stated/s);
});

test('render and table take --marks, and replace their own table', async () => {
  const cwd = project({ 'pal.json': renderJson(pal) });
  expect((await call(['render', 'pal.json', '-f', 'row', '--marks', marks], { cwd })).stdout).toContain('| ○ | ● |');
  for (const out of ['t.md', 't.csv', 't.tex'].flatMap((name) => [name, name])) {
    expect(await call(['table', 'pal.json', '--marks', marks, '-o', out], { cwd })).toMatchObject({ code: 0 });
    expect(readFileSync(join(cwd, out), 'utf8')).toContain('claimed');
  }
  const refused = await call(['render', 'pal.json', '-f', 'sarif', '--marks', marks], { cwd });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('--format row or csv') });
  expect(() => renderTable([], 'md', { marks: 'stars' })).toThrow('Use label or status');
  expect(() => renderTable([], 'latex', { label: 'a}\\x' })).toThrow('no LaTeX label');
});

test('a row with no code says so, behind the columns of the survey', async () => {
  const cwd = project({ 'README.md': README });
  const { stdout: row } = await call(['read', '.', '-f', 'row', '--marks', marks], { cwd });
  expect(row).toMatch(/\| project \(no code\) \| {2}\| . \| ○ \|.*No code was analysed/s);
  const { stdout: csv } = await call(['read', '.', '-f', 'csv'], { cwd });
  expect(csv).toMatch(new RegExp(`^${HEADER},note\nproject,project,.*,"No code was analysed[^"]*"\n$`));
  const rows = await read(csv);
  expect(rows).toMatchObject([{ system: 'project', noCode: true, labels: { 'M->A': 'reported' } }]);
  expect(renderTable(rows, 'csv')).toBe(csv);
  expect(renderTable(rows, 'latex')).toContain('project (no code) &');
  expect(rowOf(pal).noCode).toBeUndefined();
});

test('a route through instructions does not hide that there is no code', async () => {
  const coverage = { ...pal.coverage, analysed: [{ kind: 'prose', language: 'markdown', files: 1 }] };
  expect(await render({ ...pal, coverage }, { format: 'row', marks })).toContain('| pal (no code) |  | ○ | ● |');
});

test("a survey changes its marks with no new audit, and its folder gives each mark's evidence", async () => {
  const cwd = project(caseOf('wren', 'cite: [lee2024, wren]\nsite: https://wren.example\n'));
  await call(['survey', '.'], { cwd });
  const table = async (...args) => (await call(['table', 'results', ...args], { cwd })).stdout;
  expect(await table('-f', 'latex', '--marks', marks)).toMatch(
    /wren \(no code\)~\\cite\{lee2024,wren\} &.*\$\\circ\$.* L0/,
  );
  expect(await table('-f', 'latex-evidence')).toMatch(/M\$\\to\$A\} claimed at .*README\.md:7/);

  expect((await call(['survey', '.', '--marks', marks], { cwd })).stdout).toContain('wren: unchanged');
  expect(output(cwd, 'table.md')).toContain('○');
  writeFileSync(join(cwd, 'results/table.csv'), output(cwd, 'table.csv').replaceAll('claimed', 'wired'));
  expect(await table('-f', 'latex-evidence')).not.toContain('README');
});
