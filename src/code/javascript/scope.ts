import { BaseScope } from '../scope.ts';

/** The specifier by which a CommonJS module reads its own `exports`. */
export const OWN_EXPORTS = '#exports';

/** What lowering must know of the code around. */
export class Scope extends BaseScope<Scope> {
  /** False where the file has a variable of its own called `exports`. */
  commonJs = true;
  /** What a `break` leaves. Only leaving a loop is a `break` in the IR. */
  breaks?: 'loop' | 'switch' | undefined;
  /** The name of the function that fulfils the nearest `new Promise`. */
  resolver?: string | undefined;
  /** What the file imports, by local name: `zustand.create`, or `react` for a whole module. */
  imports: ReadonlyMap<string, string> = new Map();
  /** In a Svelte component, `$name` is the value of the store `name`. */
  subscribes = false;
}
