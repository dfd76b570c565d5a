/** The specifier by which a CommonJS module reads its own `exports`. */
export const OWN_EXPORTS = '#exports';

/** What lowering must know of the code around. */
export interface Scope {
  /** False where the file has a variable of its own called `exports`. */
  commonJs: boolean;
  /** What a `break` leaves. Only leaving a loop is a `break` in the IR. */
  breaks?: 'loop' | 'switch';
}

export function moduleScope(text: string): Scope {
  return { commonJs: !/\b(?:const|let|var)\s+exports\b(?!\s*=\s*\(?module\.exports)/.test(text) };
}
