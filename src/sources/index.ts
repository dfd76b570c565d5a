// Turns a path, a git URL, a site or a paper into files with a revision, and prose into located sentences.
// It is the only folder that fetches what is audited.

export { withClone } from './clone.ts';
export { fingerprint } from './fingerprint.ts';
export { formatOf } from './formats.ts';
export { git } from './git.ts';
export { checkIncludes, foldersAbove, isWithin } from './include.ts';
export { DEFAULT_LIMITS, formatSize } from './limits.ts';
export { type CaseLoading, loadSources } from './load.ts';
export { folderOf, localBase } from './local-base.ts';
export { isReviewFile, outputKind, ownOutput } from './own-output.ts';
export { type Pin, pinned } from './pin.ts';
export { parseProse, proseGap } from './prose/index.ts';
export { parseMarkdown } from './prose/markdown-tree.ts';
export { isOwnProse, isPrompt, proseText } from './prose/own-prose.ts';
export type { Document, Sentence } from './prose/types.ts';
export { narrow, type Scope } from './scope.ts';
export { AddressGuard, isPublicAddress } from './site/address.ts';
export { DEFAULT_PAGE_TIMEOUT } from './site/defaults.ts';
export { arxivPdf } from './site/urls.ts';
export { PROTOCOLS, parseTarget, type Remote, shownLocation, withoutCredentials } from './target.ts';
export { checkRead, isUnread } from './unread.ts';
