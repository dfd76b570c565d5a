import type { Audit } from '../audit/index.ts';
import { isUnread } from '../sources/index.ts';

/**
 * A sentence for each source that arrived but was not read: a paper or a file with a gap in it, or a folder whose unread
 * prose could hide a claim. Other gaps, as in a repository or a site, are left to the coverage.
 */
export function unreadNotes({ sources, coverage }: Audit): string[] {
  return sources.flatMap((source) => {
    const gaps = coverage.skipped.filter((each) => each.source === source.id && each.hides);
    const isSingle = source.kind === 'file' || source.kind === 'paper';
    const gap = gaps.find(
      ({ hides }) => isSingle || (source.kind === 'folder' && hides === 'prose' && coverage.prose.partial),
    );
    return gap && !isUnread(source) ? `A source was not read in full: ${gap.path} (${gap.reason}).` : [];
  });
}
