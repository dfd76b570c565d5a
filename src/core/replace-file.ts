import { randomUUID } from 'node:crypto';
import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';

interface Options {
  mode?: number;
  /** Waits for the disk, for what costs too much to make again after a power cut. */
  flush?: boolean;
  /** How the path of the draft begins, if not with the file's. It must be on the same file system. */
  draftPrefix?: string;
}

/** Writes a draft and renames it, so that a reader finds the old file or the new, however the process ends. */
export function replaceFile(file: string, parts: (string | Uint8Array)[], options: Options = {}): void {
  const draft = `${options.draftPrefix ?? file}.${randomUUID()}.partial`;
  const descriptor = openSync(draft, 'wx', options.mode);
  try {
    try {
      for (const part of parts) writeFileSync(descriptor, part);
      if (options.flush) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
