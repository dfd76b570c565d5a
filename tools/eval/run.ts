import { fork } from 'node:child_process';
import type { CellId } from '../../src/core/cells.ts';
import type { Range } from './labels.ts';

export interface Anchor extends Range {
  quote: string;
}

/** The part of an audit's cell that is scored. The keyword baseline gives the same shape. */
export interface Finding {
  id: CellId;
  status: string;
  evidence: { kind: string; anchors: Anchor[] }[];
}

export interface Run {
  cells: Finding[];
  seconds: number;
  peakMegabytes?: number;
  /** Set where the audit gave no result. */
  crash?: string;
}

export type Auditor = (folder: string, include: string[]) => Promise<Run>;

const TIME_LIMIT_MS = 10 * 60 * 1000;

/** Audits in a process of its own, so that a hang or a full heap costs one system, and memory can be measured. */
export const runAudit: Auditor = (folder, include) =>
  new Promise((resolve) => {
    const started = performance.now();
    const child = fork(new URL('./worker.ts', import.meta.url), [folder, ...include], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      timeout: TIME_LIMIT_MS,
    });
    let run: Run | undefined;
    let stderr = '';
    child.stderr?.on('data', (chunk) => {
      stderr += chunk;
    });
    child.on('message', (message) => {
      run = message as Run;
    });
    child.on('close', (code, signal) => {
      const crash = `ended with ${signal ?? `code ${code}`}\n${stderr.trim().slice(0, 1500)}`;
      resolve(run ?? { cells: [], seconds: (performance.now() - started) / 1000, crash });
    });
  });

export function findCell(cells: Finding[], id: CellId): Finding | undefined {
  return cells.find((cell) => cell.id === id);
}
