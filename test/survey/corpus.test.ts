import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { readCases } from '../../src/survey/cases.ts';

const at = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => readFileSync(at(path), 'utf8');
const labelOf = (id) => JSON.parse(read(`corpus/labels/key/${id}.json`));
const [ours, published] = ['table', 'published'].map((name) =>
  parse(read(`corpus/survey/${name}.csv`), { columns: true }),
);
const cases = await readCases(at('corpus/survey'), at('corpus/survey/results'));

const STEPS = { 'Rec.': 'record', 'Out.': 'outcome', 'Attr.': 'attribution', 'Rev.': 'revision', 'Use.': 'later_use' };
const COLUMNS = ['S->M', 'M->A', 'A->S', 'M->S', 'A->M', ...Object.keys(STEPS)];
const MARKS = { reported: '●', insufficient: '–', absent: '✕', stated: '■', not_stated: '·' };

test('each case is a labelled system at its commit and scope, and has a row', () => {
  expect(cases).toHaveLength(19);
  for (const { id, pin, variants } of cases) {
    const { repo, commit, scope = [] } = labelOf(id);
    expect([pin.target, pin.commit, variants[0].scope.include]).toEqual([repo, commit, scope.sort()]);
  }
  expect(ours.map(({ variant }) => variant).sort()).toEqual(cases.map(({ variants }) => variants[0].id).sort());
});

test('the manual lists exactly the cells in which the two tables differ', () => {
  const pairs = ours.flatMap((row) =>
    published.filter(({ system }) => system === row.system).map((their) => [row, their]),
  );
  const differences = pairs.flatMap(([row, their]) => {
    expect([row.variant, row.domain, row.kind]).toEqual([their.variant, their.domain, their.kind]);
    const { cells } = labelOf(cases.find(({ variants }) => variants[0].id === row.variant).id);
    return COLUMNS.filter((column) => row[column] !== their[column]).map((column) => {
      const inCode = { true: 'yes', false: 'no', null: 'unclear' }[cells[STEPS[column] ?? column].inCode];
      return `| ${row.system} | \`${column}\` | ${MARKS[their[column]]} | ${MARKS[row[column]]} | ${inCode} |`;
    });
  });
  const manual = read('docs/accuracy.md');
  expect(manual.match(/^\|[^|]+\|[^|]+\| [●–✕■·] \| [●–✕■·] \| \w+ \|/gm)).toEqual(differences);
  const total = pairs.length * COLUMNS.length;
  expect(manual).toContain(`${pairs.length} systems are in both tables`);
  expect(manual).toContain(`${total - differences.length} of their ${total} cells agree`);
  const causes = manual.match(/(?<=^\|.* [●–✕■·] \| \w+ \| )[^|]+(?= \|)/gm);
  for (const cause of new Set(causes)) {
    expect(manual).toContain(`| ${cause} | ${causes.filter((each) => each === cause).length} |`);
  }
});
