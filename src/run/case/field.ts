import { parse } from 'shell-quote';
import { InputError } from '../../core/index.ts';

/** Runs a check, and puts the name of a file or a field before its complaint. */
export async function within<T>(place: string, check: () => T | Promise<T>): Promise<T> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${place}: ${error.message}`);
    const { code, path } = error as NodeJS.ErrnoException;
    if (code && path) throw new InputError(`${place}: cannot read ${path} (${code}). Check its path and permissions.`);
    throw error;
  }
}

/** A line is split as a shell would split it, but nothing in it is expanded. */
export function wordsOf(command: string | string[], field: string): string[] {
  if (Array.isArray(command)) return command;
  const needsShell = (): never => {
    throw new InputError(`${field}: no shell reads this line. Set variables under env, or write [sh, -c, "…"].`);
  };
  const words = parse(command.replace(/\$\{(?![^}]+\})/, needsShell), (name) => (name ? needsShell() : '$'));
  if (words.length === 0 || /^\w+=/.test(command)) needsShell();
  return words.map((word) => (typeof word === 'string' ? word : needsShell()));
}

/** The first value that stands twice, and its second place. */
export function repeated(values: string[]): [value: string, at: number] | undefined {
  const seen = new Set<string>();
  for (const [at, value] of values.entries()) {
    if (seen.has(value)) return [value, at];
    seen.add(value);
  }
  return undefined;
}
