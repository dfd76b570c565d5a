import { setTimeout } from 'node:timers/promises';
import type { Answer, Claims, Rubric } from '../claims/index.ts';
import { type Memo, maxNesting, type SourceFile, timed, watch } from '../core/index.ts';

const PATIENCE_MS = 1000;

/** The work on a system's prose, from the cache where that has it. */
export class Prose {
  /** One watch serves all the work, since one part may use what another has parsed. */
  private readonly watched: ReturnType<typeof watch>;
  private readonly answered = new Map<Rubric, Promise<Answer[][]>>();

  constructor(
    files: SourceFile[],
    private readonly memo: Memo,
  ) {
    this.watched = watch(files);
  }

  claims(): Promise<Claims> {
    return this.recall(['claims'], async (files) => {
      const { findClaims } = await import('../claims/index.ts');
      return timed('claims', () => findClaims(files));
    });
  }

  answers(rubric: Rubric): Promise<Answer[][]> {
    const answers =
      this.answered.get(rubric) ??
      this.recall(['answers', rubric.items, rubric.docsOnly], async (files) => {
        const { findAnswers } = await import('../claims/index.ts');
        return timed('rubrics', () => findAnswers(files, rubric.items, rubric.docsOnly));
      });
    this.answered.set(rubric, answers);
    return answers;
  }

  /** The safeguards are asked if the trace finds a revision. Where it takes long, their answers are found meanwhile. */
  async anticipate(tracing: Promise<unknown>): Promise<void> {
    const isOver = await Promise.race([tracing.then(() => true), setTimeout(PATIENCE_MS, false, { ref: false })]);
    if (!isOver) await this.answers(await (await import('../claims/index.ts')).readSafeguards());
  }

  private recall<Value>(inputs: unknown[], work: (files: SourceFile[]) => Promise<Value>): Promise<Value> {
    const { files, read } = this.watched;
    return this.memo.recall([...inputs, maxNesting()], async () => ({ value: await work(files), read }));
  }
}
