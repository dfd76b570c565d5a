import { type Code, isOwnCode, type Lowered, lowerFile } from '../code/index.ts';
import { type Cache, type Memo, maxNesting, type Progress, type SourceFile, ThreadFailure } from '../core/index.ts';

/** Less code than this is done before a thread has started. */
export const WORTH_A_THREAD = 200_000;
/** A further thread has to load and warm up, which takes about as long as parsing this much. */
const SHARE = 1_500_000;
/** Files that wait at each thread, so that it never idles while a reply is on its way. */
const AHEAD = 8;
const PROGRESS_EVERY = 50;

/** What lowering needs of a crew. */
interface Parsers {
  jobs: number;
  parser(at: number): (name: 'lower', code: Code) => Promise<Lowered>;
  dismissParsers(): void;
}

interface Workshop {
  /** Without it, all is lowered in this thread. */
  crew?: Parsers;
  cache: Cache | undefined;
  memo: Memo;
  onProgress?: Progress | undefined;
}

export const sizeOf = (files: SourceFile[]): number => files.reduce((sum, { text }) => sum + text.length, 0);

/** Whether the tracer's thread can lower the code itself. A long file might exhaust it, and must then fail alone. */
export function needsNoParser(files: SourceFile[], maxTraceSize: number): boolean {
  const own = files.filter(isOwnCode);
  return sizeOf(own) < Math.min(SHARE, maxTraceSize) && own.every(({ text }) => text.length < WORTH_A_THREAD);
}

const reasonOf = (error: unknown): string => `the parser ${error instanceof ThreadFailure ? error.message : 'crashed'}`;

/** Lowers each file of the project's own code, unless the cache has it. A result has its file's position. */
export async function lowerAll(
  files: SourceFile[],
  { crew, cache, memo, onProgress }: Workshop,
): Promise<(Lowered | undefined)[]> {
  const keyOf = (file: SourceFile): string => `ir ${file.language} ${maxNesting()} ${memo.hashOf(file)}`;
  const own = files.filter(isOwnCode);
  const results = new Map<SourceFile, Lowered | undefined>(own.map((file) => [file, cache?.get(keyOf(file))]));
  // The largest are taken first, from the end, so that the threads finish together.
  const missing = own.filter((file) => !results.get(file)).sort((a, b) => a.text.length - b.text.length);
  let done = own.length - missing.length;

  async function drain(lower: typeof lowerFile, ...queues: SourceFile[][]): Promise<void> {
    for (const queue of queues) {
      for (let file = queue.pop(); file; file = queue.pop()) {
        if (done++ % PROGRESS_EVERY === 0) onProgress?.(`Parsing code (${done} of ${own.length})`);
        const lowered = await lower({ language: file.language, text: file.text }).catch(reasonOf);
        results.set(file, lowered);
        if (typeof lowered !== 'string') cache?.set(keyOf(file), lowered);
      }
    }
  }

  const size = sizeOf(missing);
  if (!crew || crew.jobs === 1 || size < WORTH_A_THREAD) await drain(lowerFile, missing);
  else {
    // Swift is parsed under flags that hold for the whole process, so only one thread may do it.
    const swift = missing.filter(({ language }) => language === 'swift');
    const rest = missing.filter(({ language }) => language !== 'swift');
    const count = Math.min(crew.jobs, Math.ceil(size / SHARE));
    const lanes = Array.from({ length: count * AHEAD }, (_, lane) => lane % count);
    await Promise.all(lanes.map((at) => drain((code) => crew.parser(at)('lower', code), at === 0 ? swift : [], rest)));
  }
  crew?.dismissParsers();
  return files.map((file) => results.get(file));
}
