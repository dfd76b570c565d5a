import type { Expr } from '../ir.ts';
import { isShelf } from './objects.ts';

/** What lowering must know of the function that it is in. */
export interface Scope {
  /** The parameter that is the receiver. */
  receiver?: string;
  /** Directly in a class body, where a function is a method. */
  inClass?: boolean;
  /** Names declared `global` or `nonlocal` so far. */
  outer: Set<string>;
  /** Names that a `with` has given to open files so far. */
  files: Set<string>;
  /** What each name was last given. Of the scopes around, only the shelves are known. */
  given: Map<string, Expr>;
  /** Within an `except`, the name of the error. */
  caught?: string;
  /** The variables of the comprehensions around, which get new names so as not to overwrite the function's. */
  renamed: ReadonlyMap<string, string>;
}

export function moduleScope(): Scope {
  return { outer: new Set(), files: new Set(), given: new Map(), renamed: new Map() };
}

/** The scope of a function within another, whose parameters hide the names around it. */
export function innerScope(scope: Scope, parameters: string[], receiver?: string): Scope {
  const inherited = scope.receiver && parameters.includes(scope.receiver) ? undefined : scope.receiver;
  return {
    receiver: receiver ?? inherited,
    outer: new Set(),
    files: new Set(),
    given: new Map([...scope.given].filter(([name, value]) => isShelf(value) && !parameters.includes(name))),
    renamed: new Map([...scope.renamed].filter(([name]) => !parameters.includes(name))),
  };
}
