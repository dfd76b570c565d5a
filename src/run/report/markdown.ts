import { blocks, bullets, code, fenced, fields, runNotes, table, testName, text } from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import { axisMeaning, textPlot } from './plot.ts';
import {
  CUT_PLACE,
  cellsOf,
  excerpt,
  facts,
  failureLines,
  grounds,
  headline,
  onlyTogether,
  type Pair,
  pairTitle,
  subtitle,
  type Test,
  testTitle,
  warnings,
} from './wording.ts';

function pairBlock(pair: Pair): string {
  const quoted = (title: string, output: string): string => blocks(title, fenced(excerpt(output), 'text'));
  return blocks(
    `#### ${text(pairTitle(pair))}`,
    quoted('Situation:', pair.situation),
    pair.original === pair.cut
      ? quoted('Both outputs:', pair.original)
      : blocks(quoted('Original:', pair.original), quoted('With the cut:', pair.cut)),
    pair.reason && `The judge: ${text(excerpt(pair.reason))}`,
  );
}

export function runMarkdown(report: RunReport): string {
  const verdict = (test: Test): string[] => [
    code(testName(test)),
    cellsOf(report, test).map(code).join(', '),
    test.verdict === 'effect' ? '**effect**' : test.verdict,
    text(grounds(report, test)),
  ];
  const cuts = report.cuts.map(({ name, kind, cell, routes, about = '' }) => [
    code(name),
    CUT_PLACE[kind],
    cell ? code(cell) : '',
    routes.map(code).join(', '),
    text(about),
  ]);
  const pairs = report.tests
    .filter((test) => test.pairs.length > 0)
    .map((test) => blocks(`### ${text(testTitle(test))}`, ...test.pairs.map(pairBlock)));
  return `${blocks(
    `# Run of ${text(report.case)}`,
    text(subtitle(report)),
    [`**${headline(report)}**`, ...onlyTogether(report).map(text)].join(' '),
    ...warnings(report).map((warning) => `> ${text(warning)}`),
    table(['Cut', 'Cell', 'Verdict', 'Rests on'], report.tests.map(verdict)),
    '## Effects',
    fenced(textPlot(report), 'text'),
    axisMeaning(report),
    '## Notes',
    bullets(runNotes(report).map(text)),
    '## Failures',
    bullets(failureLines(report).map(text)) || 'None.',
    '## Design',
    fields(facts(report).map(([name, value]) => [name, text(value)])),
    table(['Cut', 'Where', 'Cell', 'Routes', 'About'], cuts),
    '## Sample pairs',
    blocks(...pairs) || 'No pair was judged.',
  )}\n`;
}
