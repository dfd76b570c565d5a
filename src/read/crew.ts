import { availableParallelism } from 'node:os';
import { InputError, maxNesting, Thread } from '../core/index.ts';
import { glance } from './glance.ts';
import { WORTH_A_THREAD } from './lowering.ts';
import { type Input, type Output, perform, type Task, type TaskName } from './tasks.ts';

export type Hand = <Name extends TaskName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

/** Each parser holds its own grammars and compiles its own code, so more of them mostly cost memory. */
const MOST_BY_DEFAULT = 8;

const PARSER = { seconds: 60, limits: { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: 2048 } };
/** Most of what the tracer makes lives long, and a small young generation would copy it again and again. */
const TRACER = { seconds: 3600, limits: { maxYoungGenerationSizeMb: 96, maxOldGenerationSizeMb: 3584 } };

/** In a new process, even a little code is better traced beside the loading of the reader. */
const WORTH_A_FIRST_THREAD = 12_000;
let hasAudited = false;

const script = new URL(import.meta.url.endsWith('.ts') ? './worker.ts' : './worker.js', import.meta.url);

function handOf(run: (task: Task) => Promise<unknown>): Hand {
  return (name, input) => run({ name, input, nesting: maxNesting() }) as Promise<never>;
}

export const inProcess = handOf(perform);

/** The threads of one audit. Each starts with its first task. */
export class Crew {
  readonly jobs: number;
  /** Whether the tracer's thread has been started. */
  isWarm = false;
  private readonly parsers: Thread<Task, unknown>[] = [];
  private readonly tracing = new Thread({ ...TRACER, script, fallback: perform });

  constructor(jobs = Math.min(availableParallelism(), MOST_BY_DEFAULT)) {
    if (!(Number.isInteger(jobs) && jobs >= 1))
      throw new InputError(`jobs must be a whole number of at least 1, not ${jobs}.`);
    this.jobs = jobs;
  }

  readonly tracer = handOf((task) => this.tracing.run(task));

  parser(at: number): Hand {
    const thread = this.parsers[at] ?? new Thread({ ...PARSER, script, fallback: perform });
    this.parsers[at] = thread;
    return handOf((task) => thread.run(task));
  }

  /**
   * Loads code and grammars while the sources are read. A fault here shows again when the real work meets it. A process
   * that has audited before has all this loaded, and does a small system sooner by itself.
   */
  warm(targets: string[]): void {
    const { languages, bytes } = glance(this.jobs > 1 ? targets : []);
    this.isWarm = bytes >= (hasAudited ? WORTH_A_THREAD : WORTH_A_FIRST_THREAD);
    hasAudited = true;
    if (!this.isWarm) return;
    this.tracer('prepare', undefined).catch(() => {});
    for (const language of languages) this.tracer('lower', { language, text: '' }).catch(() => {});
  }

  dismissParsers(): void {
    for (const thread of this.parsers) thread?.close();
  }

  /** Gives all of its memory back at once. The next task starts another. */
  dismissTracer(): void {
    this.tracing.close();
  }

  dismiss(): void {
    this.dismissParsers();
    this.dismissTracer();
  }
}
