import { plural } from '../../report/index.ts';
import { outputOf } from '../judge/texts.ts';
import { armName, CONTROL, type Design, ORDERS_DISAGREE } from '../types.ts';
import { type Comparison, isFinished } from './comparison.ts';
import { inputsNeeded } from './significance.ts';
import { drifts, sidesOf, type Tested } from './verdicts.ts';

/** Failures are lopsided where an arm's share of them is this far from the original's. */
const LOPSIDED = 0.1;

function tooFew(design: Design, tested: Tested[]): string[] {
  const short = tested.filter(({ doubt }) => doubt === 'power');
  if (short.length === 0) return [];
  const needed = inputsNeeded(tested.length, sidesOf(design));
  const which = short.some(({ result }) => result.inputs >= needed)
    ? ' Each cut must fire on that many, and the control must leave room for a difference on them.'
    : '';
  return [
    `With ${plural(tested.length, 'test')}, an effect needs at least ${needed} judged inputs, even if all agree. ` +
      `More samples do not replace inputs.${which}`,
  ];
}

function onFloor(design: Design, control: Comparison): string[] {
  const { inputs, wins, losses } = control.tally;
  if (inputs === 0) return ['No pair of the control was judged, so the noise floor is unknown.'];
  if (drifts(design, control)) {
    return [
      `The original won ${wins} and lost ${losses} of ${inputs} inputs against its own control. Something beside the ` +
        'cuts differs between arms, such as drift or shared state. Only what exceeds this floor counts as an effect.',
    ];
  }
  if (design.judge.kind !== 'exact' || wins === 0) return [];
  const blind = control.byInput.filter((pairs) => pairs.length > 0 && pairs.every(({ result }) => result !== 'tie'));
  const advice = ` On ${blind.length} it always differed, and there the exact judge can see no effect: use another.`;
  return [
    `With no cut, the output differed on ${wins} of ${plural(inputs, 'input')}. A cut has an effect only if it ` +
      `changes the output more often than that.${blind.length > 0 ? advice : ''}`,
  ];
}

function onFailures(name: string, arm: Comparison, original: Comparison): string[] {
  const failed = ({ plays }: Comparison): number => plays.filter((play) => !isFinished(play)).length;
  const [own, other] = [arm.plays.length, original.plays.length];
  const gap = Math.abs(failed(arm) * other - failed(original) * own);
  if (gap === 0 || gap / (own * other) < LOPSIDED) return [];
  return [
    `${name}: ${failed(arm)} of ${plural(own, 'play')} failed, against ${failed(original)} of the original's ` +
      `${other}. Failed plays are left out, so the rest may mislead.`,
  ];
}

function onFiring({ comparison, result }: Tested): string[] {
  const finished = comparison.plays.filter(isFinished);
  const played = new Set(finished.map(({ input }) => input)).size;
  return result.cut.flatMap((name) => {
    const reached = new Set(finished.filter(({ fired }) => fired.includes(name)).map(({ input }) => input)).size;
    if (reached === 0 || reached === played) return [];
    return [`${armName(result.cut)}: the cut ${name} fired on only ${reached} of ${played} inputs.`];
  });
}

function onGaps({ doubt, result }: Tested): string[] {
  if (doubt !== 'gaps') return [];
  return [
    `${armName(result.cut)}: the pairs that were not judged could hold an effect. Mend the cause, and run again.`,
  ];
}

function onOrder({ comparison, result }: Tested): string[] {
  const swayed = comparison.byInput.flat().filter(({ reason }) => reason === ORDERS_DISAGREE).length;
  if (swayed <= comparison.byInput.flat().filter((pair) => pair.result !== 'tie').length) return [];
  return [
    `${armName(result.cut)}: the judge changed its answer with the order on ${plural(swayed, 'pair')}, which count ` +
      'as ties. It may not be able to tell these outputs apart.',
  ];
}

/** A system that hides its errors behind a stock answer ties with itself in every arm. */
function onSameness({ compare }: Design, arms: Comparison[]): string[] {
  const finished = arms.flatMap(({ plays }) => plays.filter(isFinished));
  if (new Set(finished.map(({ input }) => input)).size < 2) return [];
  if (new Set(finished.map((play) => JSON.stringify(outputOf(play, compare)))).size > 1) return [];
  return ['Every play gave the same output, whatever its input. Check that the system works and reaches its model.'];
}

/** Says why, where the interval alone would suggest another verdict. */
function onInterval(design: Design, control: Comparison, { result }: Tested): string[] {
  const { effect, verdict, againstControl, cut } = result;
  if (!effect || (effect.low <= 0 && effect.high >= 0)) return [];
  if (againstControl && control.tally.wins + control.tally.losses > 0) {
    const { wins, losses } = againstControl;
    const what = design.judge.kind === 'exact' ? 'the output changed more often' : 'the original led by more';
    return [`${armName(cut)}: ${what} than with the control on ${plural(wins, 'input')}, and less on ${losses}.`];
  }
  if (verdict !== 'no detectable effect') return [];
  return [`${armName(cut)}: the interval leaves out 0, but the stricter corrected test does not pass. Add inputs.`];
}

/** What limits the verdicts. */
export function writeNotes(design: Design, original: Comparison, control: Comparison, tested: Tested[]): string[] {
  return [
    ...tooFew(design, tested),
    ...onSameness(design, [original, control, ...tested.map(({ comparison }) => comparison)]),
    ...onFloor(design, control),
    ...onFailures(CONTROL, control, original),
    ...tested.flatMap((test) => [
      ...onFailures(armName(test.result.cut), test.comparison, original),
      ...onGaps(test),
      ...onFiring(test),
      ...onOrder(test),
      ...onInterval(design, control, test),
    ]),
  ];
}
