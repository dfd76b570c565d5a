import type { Audit } from '../../audit/index.ts';
import { oneLine } from '../text.ts';
import { boundary } from './boundary.ts';
import { comparison } from './comparison.ts';
import { conclusion } from './conclusion.ts';
import { inventory } from './inventory.ts';
import { ledger } from './ledger.ts';
import { overview } from './overview.ts';
import { records } from './records.ts';
import { rubricSections } from './rubrics.ts';
import { select } from './selection.ts';
import { blocks, text } from './syntax.ts';
import { userReviewSection } from './user-review.ts';

/** A JSON string is also a YAML one. `<` is escaped for viewers that take front matter for Markdown. */
function scalar(value: string): string {
  return JSON.stringify(oneLine(value)).replaceAll('<', '\\u003c');
}

function frontMatter({ system, sources }: Audit): string {
  return [
    '---',
    'type: agentic-system-epistemic-report',
    `description: ${scalar(`What ${system.name} senses, keeps, does and revises, from its code and prose`)}`,
    `reviewed-boundary: ${scalar(sources.map(({ revision }) => revision).join(', '))}`,
    '---',
  ].join('\n');
}

/** The epistemic report: a summary, then six sections. */
export function renderMarkdown(audit: Audit): string {
  const selection = select(audit);
  const sections = [boundary, inventory, ledger, comparison, conclusion, records];
  const summary = [overview(selection), userReviewSection(audit), rubricSections(audit)];
  const title = `# ${text(audit.system.name)}: epistemic report`;
  return `${blocks(frontMatter(audit), title, ...summary, ...sections.map((section) => section(selection)))}\n`;
}
