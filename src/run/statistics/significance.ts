export const ALPHA = 0.05;

/** A double holds no power of two far beyond this. */
const MOST_BITS = 1000;

export interface Signs {
  wins: number;
  losses: number;
  ties: number;
}

export function signsOf(values: number[]): Signs {
  const wins = values.filter((value) => value > 0).length;
  const losses = values.filter((value) => value < 0).length;
  return { wins, losses, ties: values.length - wins - losses };
}

/** The chance that a fair coin gives `few` heads or fewer. */
function tail(few: number, tosses: number): number {
  let [ways, sum] = [1n, 1n];
  for (let heads = 1; heads <= few; heads++) {
    ways = (ways * BigInt(tosses - heads + 1)) / BigInt(heads);
    sum += ways;
  }
  const dropped = Math.max(0, tosses - MOST_BITS);
  return Number(sum >> BigInt(dropped)) / 2 ** (tosses - dropped);
}

/** The exact sign test. With one side, only wins speak against chance. */
export function signTest({ wins, losses }: Omit<Signs, 'ties'>, sides: 1 | 2): number {
  return Math.min(1, sides * tail(sides === 1 ? losses : Math.min(wins, losses), wins + losses));
}

/** Holm's adjusted p-values, in the order given. */
export function holm(ps: number[]): number[] {
  const sorted = [...ps].sort((a, b) => a - b);
  let highest = 0;
  const adjusted = sorted.map((p, rank) => {
    highest = Math.max(highest, Math.min(1, p * (ps.length - rank)));
    return highest;
  });
  return ps.map((p) => adjusted[sorted.indexOf(p)] ?? 1);
}

/** The fewest inputs with which a unanimous result passes the correction, whatever the other tests find. */
export function inputsNeeded(tests: number, sides: 1 | 2): number {
  let wins = 1;
  while (signTest({ wins, losses: 0 }, sides) * tests > ALPHA) wins++;
  return wins;
}
