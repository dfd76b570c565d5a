import { isString, literal } from '../build.ts';
import type { Expr } from '../ir.ts';
import type { Usage } from './usage.ts';
import { joinParts } from './words.ts';

export interface Word {
  value: Expr;
  /** As the script spells it, less its quotes. */
  spelling: string;
  /** It stands for the output of a command, and not for a file's name: `<(…)`. */
  isStream?: boolean;
}

export const plainOf = (word: Word | undefined): string | undefined =>
  word && isString(word.value) ? word.value.value : undefined;

/** The text with which a word is known to start. */
export function startOf({ value }: Word): string {
  const first = value.kind === 'text' ? value.parts[0] : value;
  return first && isString(first) ? first.value : '';
}

/** A word less some of the characters with which it is known to start. */
export function after(word: Word, count: number): Word {
  const { value, spelling } = word;
  const rest = value.kind === 'text' ? value.parts.slice(1) : [];
  const start = literal(value, startOf(word).slice(count));
  return { value: joinParts(value, [start, ...rest]), spelling: spelling.slice(count) };
}

/** A command's words, sorted into options and operands. */
export class Options {
  readonly leading: Word[];
  readonly operands: Word[] = [];
  readonly given: { flag: string; values: Word[] }[] = [];

  constructor(words: Word[], usage: Usage) {
    const { valued = [], binds = [], loads = [], does } = usage;
    const takes = (flag: string): number => ([...binds, ...loads].includes(flag) ? 2 : Number(valued.includes(flag)));
    // All that follows the first operand of these is another command's, or is text.
    const stops = does === 'launch' || does === 'spread' || does === 'print';
    const left = [...words];
    for (let word = left.shift(); word; word = left.shift()) {
      const start = startOf(word);
      const flag = /^--?[A-Za-z\d][\w-]*/.exec(start)?.[0];
      if (start === '--') this.operands.push(...left.splice(0));
      else if (!flag) this.operands.push(word, ...(stops ? left.splice(0) : []));
      else if (start[flag.length] === '=') this.given.push({ flag, values: [after(word, flag.length + 1)] });
      else if (flag.startsWith('--') || takes(flag) > 0 || does === 'find' || does === 'query')
        this.given.push({ flag, values: left.splice(0, takes(flag)) });
      else {
        // Short options may share a word, and the first that takes a value gets the rest of it.
        const flags = [...flag.slice(1)].map((letter) => `-${letter}`);
        const last = flags.findIndex(takes);
        for (const one of last < 0 ? flags : flags.slice(0, last)) this.given.push({ flag: one, values: [] });
        if (last < 0) continue;
        const values = plainOf(word)?.length === last + 2 ? left.splice(0, 1) : [after(word, last + 2)];
        this.given.push({ flag: flags[last] ?? '', values });
      }
    }
    // BSD's sed takes an empty word after its option to edit in place.
    if (this.has(usage.inPlace) && plainOf(this.operands[0]) === '') this.operands.shift();
    this.leading = this.operands.splice(0, this.has(usage.instead) ? 0 : (usage.leading ?? 0));
  }

  has(flags: string[] = []): boolean {
    return this.given.some(({ flag }) => flags.includes(flag));
  }

  values(flags: string[] = []): Word[] {
    return this.given.flatMap(({ flag, values }) => (flags.includes(flag) ? values : []));
  }
}
