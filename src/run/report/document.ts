import {
  type Block,
  callout,
  code,
  fields,
  figure,
  grid,
  group,
  type Inline,
  joined,
  list,
  listing,
  note,
  paragraph,
  passage,
  type Report,
  runNotes,
  section,
  shorten,
  strong,
  testName,
  topic,
} from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import { htmlPlot, verdictBadge } from './html-plot.ts';
import { axisMeaning, textPlot } from './plot.ts';
import {
  cellsOf,
  facts,
  grounds,
  headline,
  onlyTogether,
  type Pair,
  pairTitle,
  subtitle,
  type Test,
  warnings,
} from './wording.ts';

const MAX_OUTPUT = 2000;
const MAX_TERMINAL_OUTPUT = 200;
const CUT_PLACE = { code: 'in the code', model: 'at the model', boundary: 'at the boundary' };

const excerpt = (output: string): string => shorten(output.replaceAll('\r\n', '\n'), MAX_OUTPUT);

function failures(report: RunReport): Block {
  return list(report.failures.map(({ cause, count }) => `${count} × ${cause}`));
}

function sample(pair: Pair): Block {
  const { situation, original, cut, reason } = pair;
  const sides =
    original === cut
      ? passage('Both outputs', excerpt(original))
      : [passage('Original', excerpt(original)), passage('With the cut', excerpt(cut))];
  const asked = group('situation', passage('Situation', excerpt(situation)));
  const judged = !!reason && note(['The judge: ', excerpt(reason)]);
  return group('sample', topic(pairTitle(pair), asked, group('sides', sides), judged));
}

function samples(test: Test): Block {
  const name = testName(test);
  const title = figure(() => [strong(name), ' ', verdictBadge(test)], [name, ': ', test.verdict]);
  return { ...section(title, test.pairs.map(sample)), fold: test.verdict === 'effect' ? 'open' : 'closed' };
}

function verdicts(report: RunReport): Block {
  const row = (test: Test): Inline[] => [
    code(testName(test)),
    joined(cellsOf(report, test).map(code)),
    test.verdict === 'effect' ? strong('effect') : test.verdict,
    grounds(report, test),
  ];
  return figure(
    () => htmlPlot(report),
    [
      grid(['Cut', 'Cell', 'Verdict', 'Rests on'], report.tests.map(row)),
      section('Effects', listing(textPlot(report)), paragraph(axisMeaning(report))),
    ],
  );
}

export function runDocument(report: RunReport): Report {
  const sampled = report.tests.filter(({ pairs }) => pairs.length > 0);
  const cuts = report.cuts.map(({ name, kind, cell, routes, about }) => [
    code(name),
    CUT_PLACE[kind],
    cell && code(cell),
    joined(routes.map(code)),
    about,
  ]);
  const found = joined([strong(headline(report)), ...onlyTogether(report)], ' ');
  return {
    of: 'run',
    name: report.case,
    lead: [note(subtitle(report)), paragraph(found, 'headline')],
    body: [
      warnings(report).map(callout),
      verdicts(report),
      section('Notes', list(runNotes(report))),
      section('Sample pairs', sampled.length > 0 ? sampled.map(samples) : note('No pair was judged.')),
      section('Failures', failures(report) || note('None.')),
      section('Design', fields(facts(report)), grid(['Cut', 'Where', 'Cell', 'Routes', 'About'], cuts)),
    ],
  };
}

function firstPair(test: Test): Block {
  const [pair] = test.pairs;
  if (!pair || test.verdict !== 'effect') return undefined;
  const outputs = fields(
    (['original', 'cut'] as const).map((side) => [side, [shorten(pair[side], MAX_TERMINAL_OUTPUT)]]),
  );
  return section(`${testName(test)}. ${pairTitle(pair)}`, outputs);
}

/** About one screen. It shows a pair only where there is an effect; the files hold the rest. */
export function runSummary(report: RunReport): Block {
  const verdict = (test: Test): Block =>
    section(`${testName(test)}: ${test.verdict}`, paragraph(grounds(report, test)));
  const [failed, notes] = [failures(report), list(runNotes(report))];
  return [
    paragraph([report.case, ' · ', subtitle(report)]),
    list([headline(report), ...onlyTogether(report), ...warnings(report)]),
    section('Verdicts', report.tests.map(verdict)),
    listing(textPlot(report)),
    report.tests.map(firstPair),
    failed && section('Failures', failed),
    notes && section('Notes', notes),
    fields(facts(report)),
  ];
}
