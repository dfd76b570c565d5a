import { clip, InputError, readPrompt, redact } from '../../core/index.ts';
import { type ArmRecord, type Input, type JudgeSpec, RUN_VERSION } from '../types.ts';
import { inBothOrders } from './both-orders.ts';
import { commandOpinion } from './command.ts';
import { metricRule } from './metric.ts';
import { outputOf } from './texts.ts';
import type { Judge, JudgeOptions, Rule, Ruling } from './types.ts';

export type { Judge } from './types.ts';

const LONGEST_REASON = 600;

async function openRule(spec: JudgeSpec, options: JudgeOptions): Promise<Rule> {
  const rubric = options.rubric ?? readPrompt('judge-rubric');
  switch (spec.kind) {
    case 'exact':
      return () => ({ result: 'differs', tokens: 0 });
    case 'metric':
      return metricRule(spec.metric, options.inputs);
    case 'command':
      if (!options.ask) throw new InputError('A command judge needs its program. Pass it as "ask".');
      return inBothOrders(commandOpinion(options.ask, rubric));
    case 'model': {
      const { modelOpinion } = await import('./model.ts');
      return inBothOrders(await modelOpinion(spec, rubric, options));
    }
  }
}

/** Rejects with an `InputError` where the judge could not work, so that no arm is played in vain. */
export async function openJudge(spec: JudgeSpec, options: JudgeOptions): Promise<Judge> {
  const rule = await openRule(spec, options);

  async function decide(input: Input, original: ArmRecord, other: ArmRecord): Promise<Ruling> {
    if (original.failure !== undefined || other.failure !== undefined) {
      return { result: 'error', reason: 'A play that failed cannot be judged.', tokens: 0 };
    }
    const [first, second] = [outputOf(original, options.compare), outputOf(other, options.compare)];
    if (JSON.stringify(first) === JSON.stringify(second)) return { result: 'tie', tokens: 0 };
    return rule({ input, sample: other.sample, first, second });
  }

  return {
    async compare(input, original, other) {
      const { result, reason, tokens } = await decide(input, original, other);
      return {
        schemaVersion: RUN_VERSION,
        arm: other.arm,
        input: input.id,
        sample: other.sample,
        result,
        ...(reason && { reason: clip(redact(reason).replace(/\s+/g, ' ').trim(), LONGEST_REASON) }),
        tokens,
      };
    },
  };
}
