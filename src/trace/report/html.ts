import { type Html, html, note, oneLine, page, section, htmlTable as table } from '../../report/index.ts';
import type { Findings } from '../findings/index.ts';
import { caveats, cellGrid, chainOf, eventGrid, extent, type Grid, levelGrid, verdict } from './wording.ts';

function statusTable({ headings, rows }: Grid): Html {
  const badge = (status = ''): Html =>
    html`<span class="${status === 'observed' ? 'seen' : 'unseen'}">${status}</span>`;
  return table(
    headings,
    rows.map(([name, status, ...rest]) => [name, badge(status), ...rest]),
  );
}

export function traceHtml(findings: Findings): string {
  const agent = oneLine(findings.agent);
  const { steps, gap } = chainOf(findings);
  const { headings, rows } = eventGrid(findings);
  const chain = steps.map(({ label, summary }) => html`<li><b>${label}</b>${summary}</li>`);
  return page({
    title: `Trace of ${agent}`,
    styles: ['trace.css'],
    body: html`<main class="trace">
      <header class="masthead">
      <p class="eyebrow">HALO trace</p>
      <h1>${agent}</h1>
      <p class="verdict">${verdict(findings)}</p>
      ${note([extent(findings), ' ', findings.next])}
      </header>
      ${section('One connected chain', chain.length > 0 && html`<ol class="chain">${chain}</ol>`, gap && note(gap))}
      ${section('Cells', statusTable(cellGrid(findings)))}
      ${section('Levels', statusTable(levelGrid(findings)))}
      ${rows.length > 0 && section('Events cited', table(headings, rows))}
      ${section('Limits', caveats(findings).map(note))}
      </main>`,
  });
}
