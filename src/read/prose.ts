import { type Memo, watch } from '../cache/index.ts';
import type { Claims } from '../claims/types.ts';
import { maxNesting } from '../core/nesting.ts';
import type { SourceFile } from '../core/source.ts';
import { timed } from '../core/timing.ts';

/** The work on a system's prose, from the cache where that has it. */
export class Prose {
  /** One watch serves all the work, since one part may use what another has parsed. */
  private readonly watched: ReturnType<typeof watch>;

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

  private recall<Value>(inputs: unknown[], work: (files: SourceFile[]) => Promise<Value>): Promise<Value> {
    const { files, read } = this.watched;
    return this.memo.recall([...inputs, maxNesting()], async () => ({ value: await work(files), read }));
  }
}
