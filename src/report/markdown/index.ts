import type { Audit } from '../../audit/index.ts';
import { blocks, text, toMarkdown } from '../document/markdown.ts';
import { rubrics } from '../sections/rubrics.ts';
import { userReview } from '../sections/user-review.ts';
import { boundary } from './boundary.ts';
import { comparison } from './comparison.ts';
import { conclusion } from './conclusion.ts';
import { frontMatter } from './front-matter.ts';
import { inventory } from './inventory.ts';
import { ledger } from './ledger.ts';
import { overview } from './overview.ts';
import { records } from './records.ts';
import { select } from './selection.ts';

/** The epistemic report: a summary, then six sections. */
export function renderMarkdown(audit: Audit): string {
  const selection = select(audit);
  const sections = [boundary, inventory, ledger, comparison, conclusion, records];
  const system = { audit, id: '' };
  const summary = [overview(selection, system), toMarkdown([userReview(system), rubrics(audit)])];
  const about = `What ${audit.system.name} senses, keeps, does and revises, from its code and prose`;
  const opening = frontMatter(audit, 'epistemic', about);
  const title = `# ${text(audit.system.name)}: epistemic report`;
  return `${blocks(opening, title, ...summary, ...sections.map((section) => section(selection)))}\n`;
}
