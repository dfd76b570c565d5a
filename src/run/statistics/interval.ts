import type { Tally } from '../../audit/index.ts';
import type { Signs } from './significance.ts';

const Z_95 = 1.959963984540054;
const HALVINGS = 40;

/** Whether the score test accepts `effect` as the true share of wins less that of losses. */
function isPlausible({ wins, losses, ties }: Signs, effect: number): boolean {
  const inputs = wins + losses + ties;
  // The likeliest share of losses, given that effect, is the root of a quadratic.
  const linear = (2 * inputs - wins + losses) * effect - wins - losses;
  const constant = -losses * effect * (1 - effect);
  const lossShare = (Math.sqrt(Math.max(0, linear ** 2 - 8 * inputs * constant)) - linear) / (4 * inputs);
  const variance = inputs * (2 * lossShare + effect * (1 - effect));
  return (wins - losses - inputs * effect) ** 2 <= Z_95 ** 2 * variance;
}

/** Tango's score interval for a paired difference. It keeps a width where all inputs tie or all win. */
export function effectOf(signs: Signs): NonNullable<Tally['effect']> {
  const estimate = (signs.wins - signs.losses) / (signs.wins + signs.losses + signs.ties);
  const edge = (limit: number): number => {
    let [inside, outside] = [estimate, limit];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (inside + outside) / 2;
      if (isPlausible(signs, middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return { estimate, low: edge(-1), high: edge(1) };
}
