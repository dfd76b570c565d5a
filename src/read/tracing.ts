import { digest, type Worked } from '../cache/index.ts';
import { maxNesting } from '../core/nesting.ts';
import type { SourceFile } from '../core/source.ts';
import { ThreadFailure } from '../core/thread.ts';
import { stoppedFlow } from '../flow/stopped.ts';
import { isOwnCode } from '../parse/code/gaps.ts';
import { inProcess } from './crew.ts';
import { sizeOf, WORTH_A_THREAD, type Workshop } from './lowering.ts';
import type { Traced, Tracing } from './tasks.ts';

/** Traces the lowered code, unless the cache has the flow of the same IR and of the same texts that it rests on. */
export function traceAll(tracing: Tracing, { crew, memo }: Workshop): Promise<Traced> {
  const { files, lowered, catalogue, setAside } = tracing;
  const code = files.filter(isOwnCode);
  const hand = crew.jobs === 1 || sizeOf(code) < WORTH_A_THREAD ? inProcess : crew.tracer;
  const ir = digest(...lowered.map((one) => one ?? ''));
  return memo.recall(['flow', ir, maxNesting(), catalogue, setAside], () =>
    hand('trace', tracing).catch((error: unknown) => untraced(error, code, files)),
  );
}

function untraced(error: unknown, code: SourceFile[], files: SourceFile[]): Worked<Traced> {
  if (!(error instanceof ThreadFailure)) throw error;
  // A fault of halo's own is an internal error, as it is without a thread.
  if (error.message === 'crashed') throw error.cause ?? error;
  const flow = stoppedFlow(code[0]?.source ?? '', `the tracer ${error.message}`, files);
  return { value: { parsed: { modules: [], gaps: [] }, flow } };
}
