export interface Agreement {
  /** The cells that two or more reviews judged. The rest say nothing of agreement. */
  items: number;
  unanimous: number;
  /** The share of pairs of reviews that agree, averaged over the items, from 0 to 100. Null with no items. */
  percent: number | null;
  /** Null with no items, or where every verdict is the same, so that chance alone explains the agreement. */
  kappa: number | null;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/**
 * Fleiss' kappa over items, each a list of the categories that it was given. Every item weighs the same, in both
 * observed and chance agreement, however many reviews it has. With equal numbers this is Fleiss' own formula.
 */
export function agreementOf(all: string[][]): Agreement {
  const items = all.filter((given) => given.length > 1);
  if (items.length === 0) return { items: 0, unanimous: 0, percent: null, kappa: null };
  const mean = (value: (given: string[]) => number): number => sum(items.map(value)) / items.length;
  const times = (given: string[], category: string): number => given.filter((each) => each === category).length;
  const categories = [...new Set(items.flat())];
  const observed = mean(
    (given) => sum(given.map((own) => times(given, own) - 1)) / (given.length * (given.length - 1)),
  );
  const chance = sum(categories.map((category) => mean((given) => times(given, category) / given.length) ** 2));
  return {
    items: items.length,
    unanimous: items.filter((given) => new Set(given).size === 1).length,
    percent: 100 * observed,
    kappa: categories.length > 1 ? (observed - chance) / (1 - chance) : null,
  };
}
