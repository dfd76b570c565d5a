import { slug } from '../../audit/index.ts';
import {
  byColumn,
  csvRows,
  markdownRows,
  type Row,
  reportMarkdown,
  reportPage,
  toMarkdown,
  visible,
} from '../../report/index.ts';
import type { Findings } from '../findings/index.ts';
import { caveats, traceDocument } from './document.ts';
import { withoutHomes } from './homes.ts';
import { tracePlain } from './plain.ts';

/** A trace never shows that a channel is absent. */
function rowOf({ agent, cells }: Findings): Row {
  const labels = byColumn((column): Row['labels'][typeof column] => {
    const observed = cells.some(({ id, observed }) => id === column && observed);
    if (column.includes('->')) return observed ? 'reported' : 'insufficient';
    return observed ? 'stated' : 'not_stated';
  });
  return { variant: slug(agent), system: agent, domain: '', kind: '', labels };
}

const RENDERERS = {
  md: (findings) => reportMarkdown(traceDocument(findings)),
  plain: (findings) => `${toMarkdown(tracePlain(findings), 1)}\n`,
  html: (findings) => reportPage(traceDocument(findings)),
  json: (findings) =>
    `${visible(JSON.stringify({ schemaVersion: 1, ...findings, caveats: caveats(findings) }, null, 2))}\n`,
  row: (findings) => markdownRows([rowOf(findings)]),
  csv: (findings) => csvRows([rowOf(findings)]),
} satisfies Record<string, (findings: Findings) => string>;

export type TraceFormat = keyof typeof RENDERERS;

export function renderTrace(findings: Findings, format: TraceFormat): string {
  return RENDERERS[format](withoutHomes(findings));
}
