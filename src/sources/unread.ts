import type { Source } from '../core/source.ts';

/** The revision of a source that could not be fetched. */
const UNREAD = 'not read';

export function isUnread({ revision }: { revision: string }): boolean {
  return revision === UNREAD;
}

interface Miss {
  id: string;
  kind: Source['kind'];
  location: string;
  reason: string;
}

/**
 * Stands for a source that could not be fetched. Its size is unknown, so it weighs as much as all that was read, and
 * no cell reads "not found" on the strength of the rest.
 */
export function unreadSource({ id, kind, location, reason }: Miss, read: Source[]): Source {
  const what = kind === 'git' ? 'code' : 'prose';
  const files = read.flatMap((source) => source.files).filter((file) => file.kind === what);
  const bytes = Math.max(
    1,
    files.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0),
  );
  const skipped = [{ source: id, path: '.', reason, hides: { what, bytes } as const }];
  return { id, kind, location, revision: UNREAD, name: location, linkBase: '', files: [], skipped };
}
