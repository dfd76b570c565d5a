// What every other folder shares: types, errors, configuration files, the cache, the redactor and the model client.
// It knows nothing of audits.

export { Memo } from './cache/memo.ts';
export { Cache } from './cache/store.ts';
export { watch } from './cache/watch.ts';
export { cacheRoot } from './cache-folder.ts';
export { CELLS, type CellId, CHANNELS, MEMORY_CELLS, REVISION_CELLS, STEPS } from './cells.ts';
export { clip } from './clip.ts';
export { append, closure, countBefore, grown, lazy, memo, NONE, ranked, unique } from './collections.ts';
export { parseDocuments, readDocument, validate } from './config/index.ts';
export { describeIssue } from './config/issues.ts';
export { readText } from './config/text.ts';
export { decode, garbledLine, isBinary } from './decode.ts';
export { digest, digestParts } from './digest.ts';
export { InputError } from './errors.ts';
export { ownManifest } from './manifest.ts';
export { mapStrings } from './map-strings.ts';
export { modelDispatcher } from './model/dispatcher.ts';
export { openClient, preview } from './model/index.ts';
export { keyVariable } from './model/key.ts';
export { readPrompt } from './model/prompts.ts';
export { openStore } from './model/store.ts';
export type { Client, Preview, Question, Tool, Usage } from './model/types.ts';
export { DEFAULT_NESTING, maxNesting, tooDeep, withNesting } from './nesting.ts';
export { writing } from './out-folder.ts';
export { isInside, realPath, shownPath } from './paths.ts';
export { isFile, isFolder, parseJson, quietly } from './quietly.ts';
export { findSecrets, openRedactor, type Range, type Redactor, redact, redactSlice } from './redact.ts';
export { replaceFile } from './replace-file.ts';
export { receiveBody } from './request-body.ts';
export { looksRandom } from './secret-shapes.ts';
export { SIGNALS } from './signals.ts';
export type { FileRole, Gap, Progress, Source, SourceFile, Span } from './source.ts';
export { serve, Thread, ThreadFailure } from './thread.ts';
export { timed } from './timing.ts';
export { spaced, words } from './words.ts';
