import { ThreadFailure } from '../core/thread.ts';
import { stoppedFlow } from '../flow/stopped.ts';
import { isOwnCode } from '../parse/code/gaps.ts';
import { type Crew, inProcess } from './crew.ts';
import { sizeOf, WORTH_A_THREAD } from './lowering.ts';
import type { Traced, Tracing } from './trace.ts';

/** Traces in a thread where that pays. A thread that runs out of memory or time leaves all the code as one gap. */
export async function traceAll(tracing: Tracing, crew: Crew): Promise<Traced> {
  const code = tracing.files.filter(isOwnCode);
  const hand = crew.jobs === 1 || sizeOf(code) < WORTH_A_THREAD ? inProcess : crew.tracer;
  try {
    return await hand('trace', tracing);
  } catch (error) {
    if (!(error instanceof ThreadFailure)) throw error;
    // A fault of halo's own is an internal error, as it is without a thread.
    if (error.message === 'crashed') throw error.cause ?? error;
    const flow = stoppedFlow(code[0]?.source ?? '', `the tracer ${error.message}`, tracing.files);
    return { parsed: { modules: [], gaps: [] }, flow };
  }
}
