import type { Audit } from '../audit/schema.ts';
import { isUnread } from '../sources/unread.ts';

/**
 * A sentence for each source that arrived but was not read: a paper or a file with a gap in it, or any source where
 * nothing at all was analysed. Gaps within a repository or a site that was read are left to the coverage.
 */
export function unreadNotes({ sources, coverage }: Audit): string[] {
  return sources.flatMap((source) => {
    const gap = coverage.skipped.find((each) => each.source === source.id && each.hides);
    const counts = ['file', 'paper'].includes(source.kind) || coverage.analysed.length === 0;
    return gap && counts && !isUnread(source) ? `A source was not read in full: ${gap.path} (${gap.reason}).` : [];
  });
}
