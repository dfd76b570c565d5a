import { closeSync, openSync, readSync } from 'node:fs';
import { decode } from '../core/index.ts';

/** How much of each end of a file is looked at. Pinned data or an icon may fill one of them. */
const SAMPLE = 32 * 1024;
/** The keys with which editors of workflows save their canvas. A graph that is a data set has none of them. */
const CANVAS = /\b(typeVersion|sourceHandle|positionAbsolute|flowData)\\?"?\s*:|^kind: app\s*$/m;

/** Whether a large JSON or YAML file may be the export of a workflow, going by its two ends. */
export function looksLikeExport(path: string, size: number): boolean {
  if (!/\.(json|ya?ml)$/i.test(path)) return false;
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    const ends = Buffer.alloc(2 * SAMPLE);
    readSync(file, ends, 0, SAMPLE, 0);
    readSync(file, ends, SAMPLE, SAMPLE, Math.max(0, size - SAMPLE));
    return CANVAS.test(decode(ends));
  } catch {
    return false;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}
