import type { SourceFile } from '../core/index.ts';
import { gapAt } from './budget.ts';
import type { Flow } from './types.ts';

const STOPPED = 'tracing stopped: ';

/** A flow with nothing in it but a gap that hides all the code. */
export function stoppedFlow(source: string, cause: string, files: SourceFile[]): Flow {
  const parts = { entries: [], inputs: [], models: [], stores: [], actions: [] };
  const gaps = [gapAt({ source, path: '.' }, STOPPED + cause, files)];
  return { ...parts, routes: [], leads: [], doubts: [], unrequested: [], approvals: [], gaps };
}

/** Whether a limit of the machine ended the trace, so that another run may get further. */
export function isCutShort({ gaps }: Flow): boolean {
  return gaps.some(({ reason }) => reason.startsWith(STOPPED));
}
