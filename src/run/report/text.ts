import { blocks, oneLine, runNotes, shorten, testName } from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import { textPlot } from './plot.ts';
import {
  facts,
  failureLines,
  grounds,
  headline,
  onlyTogether,
  pairTitle,
  subtitle,
  type Test,
  testTitle,
  warnings,
} from './wording.ts';

const MAX_OUTPUT = 200;

function part(title: string, lines: string[]): string | false {
  return lines.length > 0 && [title, ...lines].join('\n  ');
}

function firstPair(test: Test): string | false {
  const [pair] = test.pairs;
  if (!pair) return false;
  const brief = (output: string): string => shorten(oneLine(output), MAX_OUTPUT);
  return part(`${testName(test)}. ${pairTitle(pair)}`, [
    `original: ${brief(pair.original)}`,
    `cut:      ${brief(pair.cut)}`,
  ]);
}

/** About one screen. It shows a pair only where there is an effect; the files hold the rest. */
export function runText(report: RunReport): string {
  const { tests } = report;
  const verdicts = tests.flatMap((test) => [testTitle(test), `  ${grounds(report, test)}`]);
  return `${blocks(
    `${oneLine(report.case)} · ${subtitle(report)}`,
    [headline(report), ...onlyTogether(report), ...warnings(report)].join('\n'),
    part('Verdicts', verdicts),
    textPlot(report),
    ...tests.filter(({ verdict }) => verdict === 'effect').map(firstPair),
    part('Failures', failureLines(report)),
    part('Notes', runNotes(report)),
    facts(report)
      .map(([name, value]) => `${name}:`.padEnd(10) + value)
      .join('\n'),
  )}\n`;
}
