import type { Progress } from '../core/index.ts';

const CLEAR_LINE = '\r\x1b[K';

/** One line, in which a file's name cannot move the cursor or reorder the text. */
export function printable(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

export function warn(message: string): void {
  process.stderr.write(`halo: ${printable(message)}\n`);
}

export function wantsColour(): boolean {
  return process.stdout.isTTY && process.stdout.hasColors();
}

/** Shows the current stage on stderr, if that is a terminal. The stages are synchronous, so a spinner would freeze. */
export async function withProgress<T>(work: (onProgress: Progress) => Promise<T>): Promise<T> {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return work(() => {});
  try {
    return await work((stage) => {
      stderr.write(`${CLEAR_LINE}${printable(stage).slice(0, (stderr.columns || 80) - 2)}…`);
    });
  } finally {
    stderr.write(CLEAR_LINE);
  }
}
