import { blocks, table, text } from '../../report/index.ts';
import type { Findings } from '../findings/index.ts';
import { caveats, cellGrid, chainOf, eventGrid, extent, type Grid, levelGrid, verdict } from './wording.ts';

/** The first column holds our own names, such as `S->A`, which must read the same unrendered. */
function grid({ headings, rows }: Grid): string {
  return table(
    headings,
    rows.map(([name = '', ...values]) => [name, ...values.map((value) => text(value))]),
  );
}

export function traceMarkdown(findings: Findings): string {
  const { steps, gap } = chainOf(findings);
  const events = eventGrid(findings);
  return `${blocks(
    `# Trace of ${text(findings.agent)}`,
    `**${verdict(findings)}** ${text(extent(findings))}`,
    findings.next,
    '## Cells',
    grid(cellGrid(findings)),
    '## Levels',
    grid(levelGrid(findings)),
    '## One connected chain',
    steps.map(({ label, summary }, at) => `${at + 1}. **${label}:** ${text(summary)}`).join('\n'),
    gap,
    ...(events.rows.length > 0 ? ['## Events cited', grid(events)] : []),
    '## Limits',
    ...caveats(findings),
  )}\n`;
}
