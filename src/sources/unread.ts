import { InputError, type Source } from '../core/index.ts';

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

/** Why none of a source's code and prose could be read, if that is so. */
function whyNoneRead(source: Source): string | undefined {
  const [first, ...others] = source.skipped.filter(({ hides }) => hides);
  if (!first || source.files.some(({ kind }) => kind !== 'data')) return undefined;
  if (isUnread(source)) return first.reason;
  const where = source.kind === 'file' || source.kind === 'paper' ? '' : `${first.path}: `;
  const more = others.length > 0 ? `, and ${others.length} more skipped` : '';
  return `${source.location} could not be read (${where}${first.reason}${more}).`;
}

/** Refuses a system of which nothing could be read, since its row would say nothing. Otherwise tells of each such source. */
export function checkRead(sources: Source[], onNote?: (note: string) => void): void {
  const causes = sources.flatMap((source) => whyNoneRead(source) ?? []);
  const isAnyRead = sources.some(({ files }) => files.some(({ kind }) => kind !== 'data'));
  if (causes.length > 0 && !isAnyRead) throw new InputError(causes.join(' '));
  for (const cause of causes) onNote?.(cause);
}
