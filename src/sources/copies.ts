/** Local histories of editors, and the old versions that a synced folder keeps. */
const FOLDER = /^(\.(history|vshistory|localhistory|lh|stversions|dropbox\.cache|Trash(es|-\d+)?)|__MACOSX)$/;
/** What only an editor, a merge or a sync tool would name so. */
const BY_TOOL =
  /~$|^\.#|^#.*#$|^\._[^_]|^~\$|\.(orig|rej|bak|sw[op])$|\.sync-conflict-\d{8}|\(.*\b(conflicted copy|case conflict)\b.*\)|_conflict-\d{8}-|_(BACKUP|BASE|LOCAL|REMOTE)_\d+\./;

/** What Windows, macOS and GNOME call a copy, in their commonest languages. */
const COPY = 'copy|kopie|copie|copia|cópia|копия|副本|复制|のコピー|コピー|복사본';
/** What a person or a file manager adds before the extension. `db_backup.py` is a module, and is not among them. */
const MARK = new RegExp(
  String.raw`(?:(?: - | |(?=副本|の))(?:${COPY})(?: \(?\d+\)?)?| \((?:another |\w+ )?(?:${COPY})(?: \d+)?\)| ?\(\d+\)|\.(?:bak|old|orig))+(?=(?:\.\w+)*$)|^copy (?:\(\d+\) )?of `,
  'giu',
);
/** iCloud's mark. In prose it may as well number a chapter. */
const NUMBER = / \d(?=\.\w+$)/;

/** Whether this is an editor's backup, or a copy of the file or folder beside it. A copy that stands alone is the product. */
export function isCopy(name: string, isCode: boolean, siblings: Set<string>): boolean {
  if (FOLDER.test(name) || BY_TOOL.test(name)) return true;
  const unmarked = name.replace(MARK, '');
  const original = isCode ? unmarked.replace(NUMBER, '') : unmarked;
  return original !== name && siblings.has(original);
}
