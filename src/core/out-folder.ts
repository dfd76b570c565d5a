import { InputError } from './errors.ts';

/** Explains a failure to write in the folder that --out names. */
export function writing<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new InputError(`Cannot write ${path} (${code}). Give --out a folder that you can write to.`) : error;
  }
}
