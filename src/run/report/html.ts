import {
  htmlCode as code,
  type Html,
  html,
  joined,
  list,
  note,
  oneLine,
  page,
  runNotes,
  section,
  htmlTable as table,
  testName,
} from '../../report/index.ts';
import type { RunReport } from '../report-schema.ts';
import { htmlPlot, verdictBadge } from './html-plot.ts';
import {
  CUT_PLACE,
  excerpt,
  facts,
  failureLines,
  headline,
  onlyTogether,
  type Pair,
  pairTitle,
  subtitle,
  type Test,
  warnings,
} from './wording.ts';

function pairBlock(pair: Pair): Html {
  const side = (title: string, output: string): Html =>
    html`<div><p class="eyebrow">${title}</p><p class="output" dir="auto">${excerpt(output)}</p></div>`;
  const sides =
    pair.original === pair.cut
      ? side('Both outputs', pair.original)
      : [side('Original', pair.original), side('With the cut', pair.cut)];
  return html`<div class="sample"><h3>${pairTitle(pair)}</h3>
    <blockquote class="note" dir="auto">${excerpt(pair.situation)}</blockquote><div class="sides">${sides}</div>
    ${pair.reason && note(`The judge: ${excerpt(pair.reason)}`)}</div>`;
}

function pairsOf(test: Test): Html {
  return html`<details ${test.verdict === 'effect' && 'open'}>
    <summary><b>${testName(test)}</b> ${verdictBadge(test)}</summary>${test.pairs.map(pairBlock)}</details>`;
}

export function runHtml(report: RunReport): string {
  const name = oneLine(report.case);
  const pairs = report.tests.filter((test) => test.pairs.length > 0).map(pairsOf);
  const cuts = report.cuts.map(({ name: cut, kind, cell, routes, about }) => [
    oneLine(cut),
    CUT_PLACE[kind],
    cell && code(cell),
    joined(routes.map(code)),
    about,
  ]);
  const design = facts(report).map(([title, value]) => html`<dt>${title}</dt><dd>${value}</dd>`);
  return page({
    title: `Run of ${name}`,
    styles: ['run.css'],
    body: html`<main class="run">
      <header class="masthead"><p class="eyebrow">halo run</p><h1>${name}</h1>${note(subtitle(report))}
      <p class="headline"><b>${headline(report)}</b> ${onlyTogether(report).join(' ')}</p></header>
      ${warnings(report).map((warning) => html`<p class="callout">${warning}</p>`)}
      <section aria-label="Verdicts">${htmlPlot(report)}</section>
      ${section('Notes', list(runNotes(report)))}
      ${section('Sample pairs', pairs.length > 0 ? pairs : note('No pair was judged.'))}
      ${section('Failures', list(failureLines(report)) || note('None.'))}
      ${section('Design', html`<dl class="facts">${design}</dl>`, table(['Cut', 'Where', 'Cell', 'Routes', 'About'], cuts))}
      </main>`,
  });
}
