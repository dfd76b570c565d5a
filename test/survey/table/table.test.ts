import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderCsv, renderJson } from '../../../src/index.ts';
import { countRows, readRows, renderCounts, renderTable, rowOf } from '../../../src/survey/table/index.ts';
import { auditOf, route } from '../../audit/findings.ts';
import { nodesOf } from '../../report/parse-back.ts';
import { reviewed } from '../../report/reviewed.ts';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';

const PUBLISHED = fileURLToPath(new URL('../../../corpus/survey/published.csv', import.meta.url));
const published = readFileSync(PUBLISHED, 'utf8');
const [HEADER] = published.split('\n');
const LABELS = 'reported,reported,absent,insufficient,reported,stated,stated,not_stated,not_stated,not_stated';
const ONE = `${HEADER}\nwren,Wren,digital,product,${LABELS}\n`;
const read = (content, name = 't.csv') => readRows([join(project({ [name]: content }), name)]);
const [wren] = await read(ONE);
const pal = auditOf({ system: { name: 'Pal 2', domain: 'digital' }, routes: [route('M->A')] });

test('the published table gives the published counts, and its own bytes back', async () => {
  const out = join(project({}), 'again.csv');
  const [counts] = await Promise.all([
    call(['table', PUBLISHED, '--counts']),
    call(['table', PUBLISHED, '--out', out]),
  ]);
  const channel = (reported, insufficient, absent) => ({ reported, insufficient, absent });
  expect(JSON.parse(counts.stdout)).toEqual({
    works: 40,
    channels: {
      'S->M': channel(38, 0, 2),
      'M->A': channel(40, 0, 0),
      'A->S': channel(30, 8, 2),
      'M->S': channel(25, 13, 2),
      'A->M': channel(31, 7, 2),
    },
    steps: { record: 30, outcome: 20, attribution: 26, revision: 6, later_use: 3 },
    'A->M with outcome': 19,
  });
  expect(readFileSync(out, 'utf8')).toBe(published);
}, 60_000);

test('rows come in the order of the survey, with other domains last', async () => {
  const rows = await readRows([PUBLISHED]);
  expect(renderTable(rows.toReversed(), 'csv')).toBe(published);
  expect(renderTable([{ ...wren, domain: 'automotive' }, ...rows], 'csv')).toMatch(/\nwren,.*\n$/);
  expect(renderTable(rows, 'md')).toContain('| VisualClaw (visualclaw2026-codex) | digital | ● | ● | ✕ | – |');
});

test.each([
  ['a BOM and CRLF', `\uFEFF${ONE.replaceAll('\n', '\r\n')}`],
  ['UTF-16 and tabs', Buffer.from(`\uFEFF${ONE.replaceAll(',', '\t')}`, 'utf16le')],
  ['semicolons under a title', `Table 2, "final;;\n;;\n${ONE.replaceAll(',', ';')};;;\n`],
  ['arrows and capitals', ONE.replaceAll('->', '→').toUpperCase().replace('WREN,WREN', 'wren,Wren')],
  ['marks', ONE.replace(LABELS, '●,●,✕,–,●,■,■,·,·,Not stated')],
  ['reordered columns', ONE.replace(/.+/g, (line) => line.split(',').reverse().join(','))],
  ['quotes, spaces and a further column', ONE.replace(/.+/g, (line) => `"${line.replaceAll(',', '", "')}",year `)],
  ['a repeated header', `${HEADER}\n${ONE}`],
])('a table saved with %s has the same rows', async (_, content) => {
  expect(await read(content)).toEqual([wren]);
});

test.each([
  [ONE.replace('absent', 'stated'), /t\.csv:2: A->S: "stated" is no label/],
  [ONE.replace('absent', 'absent?'), /no label/],
  [ONE.replace('Attr.', 'Atr.'), /"Atr\." is unknown, and Attr\. is missing/],
  [ONE.replace('S->M', 'S<-M'), /"S<-M" is unknown/],
  [ONE.replace('Out.', 'record'), /record is there twice/],
  [ONE.replace('Wren', 'Wren, Jr'), /has 15 fields/],
  [ONE.slice(0, -12), /has 13 fields/],
  [ONE.replace('Wren', '"Wren'), /double quotes/],
  ['', /no header/],
  ['{"schemaVersion": 2, "rows": []}', /version 2 of the table format/],
  ['{"name": "x"}', /not an audit/],
])('a faulty table is refused with its cause: %#', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('a missing cell is ?, and a work is absent only if all its variants are', async () => {
  const [other] = await read('variant,system,S->M,A->S,M->S\nwren-2,Wren,absent,,reported\n');
  expect(renderTable([other], 'md')).toContain('| Wren |  | ✕ | ? | ? | ● | ? |');
  expect(countRows([wren]).channels['A->S']).toEqual({ reported: 0, insufficient: 0, absent: 1 });
  expect(countRows([wren, other])).toMatchObject({
    works: 1,
    channels: { 'S->M': { reported: 1, absent: 0 }, 'A->S': { insufficient: 1, absent: 0 }, 'M->S': { reported: 1 } },
  });
});

test("a survey's folder gives each row once, and a true duplicate names both files", async () => {
  const files = { 'pal-2.json': renderJson(pal), 'pal-2.review.json': '{}', 'counts.json': renderCounts([wren]) };
  const folder = project({ ...files, 'table.csv': renderCsv(pal), 'more.csv': ONE, 'all.csv': ONE });
  const rows = await readRows([folder, join(folder, 'pal-2.json')], join(folder, 'all.csv'));
  expect(rows).toEqual([wren, rowOf(pal)]);
  await expect(readRows([folder])).rejects.toThrow(/"wren" is in both .*all\.csv:2 and .*more\.csv:2/);
  expect(await readRows([project({ ...files, 'table.csv': ONE })])).toHaveLength(2);
  await expect(readRows([project({ 'a.json': renderJson(pal).slice(0, 99) })])).rejects.toThrow(/a\.json.*not valid/);
});

test('both daggers show in every format, and survive CSV and JSON', async () => {
  const changed = [{ id: 'A->M', status: 'uninspected', label: 'insufficient', reason: 'not-found' }];
  const user = rowOf({ ...pal, userReview: { decisions: [], changed } });
  const model = rowOf(reviewed());
  const lone = { ...wren, model: { names: ['llama:8b'], lone: true, cells: ['record'] }, note: 'Same as Pal.' };
  const rows = [lone, user, model];
  expect(await read(renderTable(rows, 'json'))).toEqual(rows);
  expect(await read(renderTable(rows, 'csv'))).toEqual(
    rows.map(({ statuses, level, sources, evidence, ...row }) => row),
  );
  expect(renderTable([user], 'csv').split('\n')[0]).toBe(`${HEADER},user`);
  expect(renderTable(rows, 'md')).toMatch(/■†.*–‡.*lone review stands for wren.*‡ Changed.*Note 1: Same as Pal/s);
  expect(renderTable(rows, 'latex')).toMatch(/\\textsuperscript\{\\dag\{\}\}.*\\textsuperscript\{\\ddag\{\}\}/s);
});

test('any name stays text in every format, and comes back from CSV', async () => {
  const pieces = fc.constantFrom(...'\'=+-@",;|`\\{}$&#^_%~[*é', '<script>', '\\input{x}', 'a b', 'A');
  const names = fc.array(pieces, { minLength: 1, maxLength: 6 }).map((each) => each.join(''));
  const shape = (row) => ({
    markdown: nodesOf(renderTable([row], 'md'))
      .map(({ type }) => type)
      .filter((type) => !['text', 'inlineCode'].includes(type)),
    tex: renderTable([row], 'latex')
      .replace(
        /\\text(backslash|ascii\w+|less|greater|bar|quotedbl)\{\}|\\[{}$&#%_]|\\(allowbreak|penalty9000)\{\}|\{[[*]?\}/g,
        '',
      )
      .replace(/[^\\{}$&#^_%~\n]/g, ''),
  });
  const check = async (name) => {
    const row = { ...wren, variant: name, system: name, domain: name, note: name };
    const csv = renderTable([row], 'csv');
    expect(csv.split('\n')[1]).not.toMatch(/^"?[=+\-@]/);
    expect(await read(csv)).toEqual([row]);
    expect(shape(row)).toEqual(shape({ ...wren, note: 'plain' }));
  };
  await fc.assert(fc.asyncProperty(names, check), { seed: 6, numRuns: 60, examples: [['=1'], ["'=1"], ["'a"]] });
  for (const format of ['md', 'csv', 'latex', 'json']) {
    expect(renderTable([{ ...wren, system: '\x1b[2J\x9b\u202e' }], format)).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
}, 60_000);

test('a table in an older encoding is refused, and not read with other letters', async () => {
  await expect(read(Buffer.from(ONE.replace('Wren', 'Wrén'), 'latin1'))).rejects.toThrow(':2: is not UTF-8. Save');
});
