import type { SourceOptions } from '../read/index.ts';
import { warn, withProgress } from './terminal.ts';

type Listeners = Pick<SourceOptions, 'onProgress' | 'onNote'>;

/** Shows the progress of reading. Notes on the sources wait until its line is cleared. */
export async function withNotes<Result>(work: (listeners: Listeners) => Promise<Result>): Promise<Result> {
  const notes: string[] = [];
  const result = await withProgress((onProgress) => work({ onProgress, onNote: (note) => notes.push(note) }));
  for (const note of notes) warn(note);
  return result;
}
