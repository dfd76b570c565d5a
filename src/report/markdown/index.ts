import type { Audit } from '../../audit/index.ts';
import { blocks, text, toMarkdown } from '../document/markdown.ts';
import { rubrics } from '../sections/rubrics.ts';
import { userReview } from '../sections/user-review.ts';
import { account } from './account.ts';
import { boundary } from './boundary.ts';
import { comparison } from './comparison.ts';
import { conclusion } from './conclusion.ts';
import { frontMatter } from './front-matter.ts';
import { inventory } from './inventory.ts';
import { ledger } from './ledger.ts';
import { overview } from './overview.ts';
import { records } from './records.ts';
import { FULL, fitted, ROOMS, type Room } from './room.ts';
import { select } from './selection.ts';

function write(audit: Audit, room: Room): string {
  const selection = select(audit, room);
  const system = { audit, id: '' };
  const about = `What ${audit.system.name} senses, keeps, does and revises, from its code and prose`;
  const opening = [
    frontMatter(audit, 'epistemic', about),
    `# ${text(audit.system.name)}: epistemic report`,
    account(selection),
  ];
  const summary = [overview(selection, system), toMarkdown(userReview(system))];
  const sources = audit.sources.map((source) => ({ ...source, linkBase: '' }));
  const listing = room.isUnlinked ? { ...selection, audit: { ...audit, sources } } : selection;
  const sections = [
    boundary(selection),
    ...[inventory, ledger].map((section) => section(listing)),
    ...[comparison, conclusion, records].map((section) => section(selection)),
  ];
  // A rubric is written last, so that a sentence which also claims a cell is quoted beside its routes.
  const answers = toMarkdown(
    rubrics(audit, room === FULL ? undefined : { say: selection.quoted.say, most: Math.min(1, room.claims) }),
  );
  return `${blocks(...opening, ...summary, ...sections, answers)}\n`;
}

/** The epistemic report: an account and a summary, then six sections. */
export function renderMarkdown(audit: Audit, { full }: { full?: boolean | undefined } = {}): string {
  return fitted(full ? [FULL] : ROOMS, (room) => write(audit, room));
}
