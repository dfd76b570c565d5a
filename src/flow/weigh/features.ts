import type { Fn } from '../../code/index.ts';
import { words } from '../../core/index.ts';

/** Drops the plural, so that `memories` and `memory` share a weight. */
const singular = (word: string): string =>
  word.length > 3 ? word.replace(/ies$/, 'y').replace(/(?<![su])s$/, '') : word;

export const stems = (text: string): string[] => words(text).map(singular);

/** Collects a candidate's features. */
export class FeatureSet extends Set<string> {
  when(holds: unknown, feature: string): this {
    return holds ? this.add(feature) : this;
  }

  /** One feature for each word of these names. */
  words(kind: string, ...names: (string | undefined)[]): this {
    for (const name of names) if (name) for (const word of stems(name)) this.add(`${kind}: ${word}`);
    return this;
  }

  /** One feature for each bound that the number lies under, so that the weights can add up to a slope. */
  under(kind: string, count: number, bounds: number[]): this {
    for (const bound of bounds) if (count < bound) this.add(`${kind} under ${bound}`);
    return this;
  }

  /** The words of the function, its class and its file. */
  around(fn: Fn, kind = 'function'): this {
    const { path, example } = fn.module;
    return this.words(kind, fn.def.name, fn.unit.root.def.name)
      .words('class', fn.method?.owner?.def.name)
      .words(
        'file',
        ...path
          .replace(/\.\w+$/, '')
          .split('/')
          .slice(-2),
      )
      .when(example, 'in an example');
  }
}

/** The features of a vague kind add up, so none should count a hundred times. */
export const MOST_NAMES = 12;
