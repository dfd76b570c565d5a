import type { Cell, Class, Fn, Value } from '../../code/index.ts';
import { NONE } from '../../core/index.ts';
import type { External } from './externals.ts';

export interface Instance {
  kind: 'instance';
  class: Class;
  /** Made by a constructor. Otherwise only the type is known, and it may be of any subclass. */
  exact: boolean;
}

export interface Namespace {
  kind: 'module';
  /** The module's body. */
  fn: Fn;
  /** Where its `import *` statements lead. */
  stars: (Namespace | External)[];
}

export interface Table {
  kind: 'table';
  fields: Map<string, Slot>;
  all: Slot;
}

/** A function of a state container, which adds its own constraints at each call of it. */
export interface Accessor {
  kind: 'accessor';
  call(site: Value): void;
}

/** Some list or map. It has no identity: a container stands for its elements. */
export const CONTAINER = { kind: 'container' } as const;

/** What a value may be, as far as that decides where a call goes. */
export type Thing =
  Fn | Class | Instance | Namespace | Table | External | Accessor | { kind: 'setter'; cell: Cell } | typeof CONTAINER;

/** A function to call with each thing, or a slot that takes all but a library's data. */
export type Watcher = ((thing: Thing) => void) | Slot;

export class Slot {
  things: readonly Thing[] = NONE;
  externals = 0;
  tables = 0;
  instances = 0;
  /** It takes no more things. */
  full = false;
  /** How many of the things have been handed on. */
  sent = 0;
  next: readonly Slot[] = NONE;
  watchers: readonly Watcher[] = NONE;
}
