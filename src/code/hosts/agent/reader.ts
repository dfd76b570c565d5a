import type { SourceFile } from '../../../core/index.ts';
import type { Line, Mention } from './lines.ts';

/**
 * What a line can ask the model to do with a place that it names: to `keep` something there for later, which may be a
 * `result` of what it did or a `rule` for itself, to `recall` what is there, or to `run` it.
 */
export const ASKED_OF_PLACE = ['keep', 'result', 'rule', 'recall', 'run'] as const;
/** What any line can ask: to `look` something up or ask the user, or to `check` its own work and mend it. */
export const ASKED_OF_LINE = ['look', 'check'] as const;

/** What is known of a repository that has files for an agent host. */
export interface Setup {
  hosts: string[];
  /** What the hosts load, with what is always loaded first. */
  pages: SourceFile[];
  hasGuide: boolean;
  isMarked: boolean;
  hasHooks: boolean;
  /** A hook starts code that lies outside the hosts' hidden folders. */
  startsCode: boolean;
  /** The code that no page or hook names, and that lies in no folder of theirs. */
  code: SourceFile[];
  files: SourceFile[];
}

/** Each number is a margin: from 0, the line asks for it. */
export interface Asks {
  ofPlace(mention: Mention): Record<(typeof ASKED_OF_PLACE)[number], number>;
  ofLine(line: Line): Record<(typeof ASKED_OF_LINE)[number], number>;
}

/** Reads what is said to a model. */
export interface InstructionReader {
  /** It is given all at once, so that it can spend its effort on the lines that matter most. */
  read(lines: Line[], mentions: Mention[]): Promise<Asks>;
  /** Whether a line may send the model to a document, which then holds instructions too. */
  sendsTo(mention: Mention): boolean;
  /** Whether the setup is what the repository offers, and not a help for those who work on something else. */
  isProduct(setup: Setup): boolean;
  /** Whether a guide tells how to work on its repository, as one may even where that is a pack of skills. */
  isForContributors(guide: SourceFile): boolean;
}
