import type { Value } from '../../code/index.ts';
import type { Library, Rule } from '../catalogue/schema.ts';

export type Kind = Rule['is'];

/** Something that a call does beyond the program. With no `library`, it is inferred from the call's shape. */
interface Applied {
  site: Value;
  library?: Library | undefined;
  /** The row, class or query through which a table is reached, where the rule does not name it. */
  row?: Value | undefined;
}

export type Effect<Is extends Kind = Kind> = Applied & { rule: Extract<Rule, { is: Is }> };
