import pLimit from 'p-limit';
import type { Arm } from '../case/cuts.ts';
import type { Judge } from '../judge/index.ts';
import type { Budget } from '../proxy/types.ts';
import type { RunStore } from '../store/index.ts';
import { type ArmRecord, type Input, ORIGINAL } from '../types.ts';
import { type Played, play, type Stage } from './play.ts';

export interface Schedule {
  store: RunStore;
  judge: Judge;
  jobs: number;
  budget: Budget;
  /** Ends the plays that are under way. */
  abort(): void;
  onProgress(stage: string): void;
}

/** Why work is left. */
export type Shortfall = 'tokens' | 'aborted' | undefined;

/** Plays and judges what the store lacks. One input comes after another, so an early stop leaves whole comparisons. */
export async function playAll(stage: Stage, schedule: Schedule): Promise<Shortfall> {
  const { runCase, signal, enclosure, hide } = stage;
  const { store, judge, jobs, budget, onProgress } = schedule;
  const { inputs, samples, arms, identity } = runCase;
  // With one account, a play must not meet another.
  const playing = pLimit(identity && !identity.perArm ? 1 : jobs);
  const judging = pLimit(jobs);
  const aborted = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
  const rounds = inputs.length * samples;
  const done = { plays: 0, failed: 0, pairs: 0 };
  let shortfall: Shortfall;

  const fallShort = (): undefined => {
    shortfall ??= signal.aborted ? 'aborted' : 'tokens';
  };
  const count = (what: keyof typeof done): void => {
    done[what]++;
    const failed = done.failed > 0 ? ` (${done.failed} failed)` : '';
    onProgress(
      `Played ${done.plays} of ${rounds * arms.length}${failed}, judged ${done.pairs} of ${rounds * (arms.length - 1)}`,
    );
  };

  async function playWhole(arm: Arm, input: Input, sample: number): Promise<Played | undefined> {
    const played = await play(stage, arm, input, sample);
    if ('record' in played) return played;
    store.addCutShort(played.tokens);
    return fallShort();
  }

  async function playOnce(arm: Arm, input: Input, sample: number): Promise<ArmRecord | undefined> {
    const place = { arm: arm.name, input: input.id, sample };
    if (!store.finishedPlay(place)) {
      const played = await playing(() => (shortfall || signal.aborted ? fallShort() : playWhole(arm, input, sample)));
      if (!played) return undefined;
      store.addPlay(played, enclosure.sandboxed);
      if (played.record.failure !== undefined) count('failed');
    }
    count('plays');
    return store.finishedPlay(place);
  }

  async function judgeOnce(input: Input, original?: ArmRecord, other?: ArmRecord): Promise<void> {
    if (!original || !other) return;
    if (!store.isJudged(other)) {
      const record = await judging(async () => {
        if (signal.aborted || (runCase.judge.kind === 'model' && budget.left() <= 0)) return undefined;
        const ruled = await Promise.race([judge.compare(input, original, other), aborted]);
        budget.spend(ruled?.tokens ?? 0);
        return ruled;
      });
      if (!record) return fallShort();
      store.addJudgement({ ...record, ...(record.reason && { reason: hide(record.reason) }) });
    }
    count('pairs');
  }

  const work = inputs.flatMap((input) =>
    Array.from({ length: samples }, (_, sample) => {
      const plays = new Map(arms.map((arm) => [arm.name, playOnce(arm, input, sample)]));
      const original = plays.get(ORIGINAL);
      const pairs = [...plays.values()]
        .filter((other) => other !== original)
        .map((other) => Promise.all([original, other]).then((pair) => judgeOnce(input, ...pair)));
      return [...plays.values(), ...pairs];
    }).flat(),
  );
  try {
    await Promise.all(work);
  } catch (error) {
    schedule.abort();
    await Promise.allSettled(work);
    throw error;
  }
  return shortfall;
}
