import { armName, CONTROL, type Design } from '../types.ts';
import { type Comparison, isFinished } from './comparison.ts';
import { inputsNeeded } from './significance.ts';
import { drifts, sidesOf, type Tested } from './verdicts.ts';

/** Failures are lopsided where an arm's share of them is this far from the original's. */
const LOPSIDED = 0.1;

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

function tooFew(design: Design, tested: Tested[]): string[] {
  if (!tested.some(({ result }) => result.verdict === 'too few inputs')) return [];
  const needed = inputsNeeded(tested.length, sidesOf(design));
  return [
    `With ${counted(tested.length, 'test')}, an effect needs at least ${needed} judged inputs, even if all agree. ` +
      'More samples do not replace inputs.',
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
    `With no cut, the output differed on ${wins} of ${counted(inputs, 'input')}. A cut has an effect only if it ` +
      `changes the output more often than that.${blind.length > 0 ? advice : ''}`,
  ];
}

function onFailures(name: string, arm: Comparison, original: Comparison): string[] {
  const failed = ({ plays }: Comparison): number => plays.filter((play) => !isFinished(play)).length;
  const [own, other] = [arm.plays.length, original.plays.length];
  const gap = Math.abs(failed(arm) * other - failed(original) * own);
  if (gap === 0 || gap / (own * other) < LOPSIDED) return [];
  return [
    `${name}: ${failed(arm)} of ${counted(own, 'play')} failed, against ${failed(original)} of the original's ` +
      `${other}. Failed plays are left out, so the rest may mislead.`,
  ];
}

function onFiring({ comparison, result }: Tested): string[] {
  const finished = comparison.plays.filter(isFinished);
  const played = new Set(finished.map(({ input }) => input)).size;
  return result.cut.flatMap((name) => {
    const reached = new Set(finished.filter(({ fired }) => fired.includes(name)).map(({ input }) => input)).size;
    if (reached === 0 || reached === played) return [];
    return [`${armName(result.cut)}: the cut ${name} fired on only ${reached} of ${played} inputs. All of them count.`];
  });
}

/** Says why, where the interval alone would suggest another verdict. */
function onInterval(design: Design, control: Comparison, { result }: Tested): string[] {
  const { effect, verdict, againstControl, cut } = result;
  if (!effect || (effect.low <= 0 && effect.high >= 0)) return [];
  if (againstControl && control.tally.wins + control.tally.losses > 0) {
    const { wins, losses } = againstControl;
    const what = design.judge.kind === 'exact' ? 'the output changed more often' : 'the original led by more';
    return [`${armName(cut)}: ${what} than with the control on ${counted(wins, 'input')}, and less on ${losses}.`];
  }
  if (verdict !== 'no detectable effect') return [];
  return [`${armName(cut)}: the interval leaves out 0, but the stricter corrected test does not pass. Add inputs.`];
}

/** What limits the verdicts. */
export function writeNotes(design: Design, original: Comparison, control: Comparison, tested: Tested[]): string[] {
  return [
    ...tooFew(design, tested),
    ...onFloor(design, control),
    ...onFailures(CONTROL, control, original),
    ...tested.flatMap((test) => [
      ...onFailures(armName(test.result.cut), test.comparison, original),
      ...onFiring(test),
      ...onInterval(design, control, test),
    ]),
  ];
}
