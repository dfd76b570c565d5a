export function append<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

/** One empty list for all. */
export const NONE: readonly never[] = [];

/**
 * The list with one more item; the old one must not be used again. `push` reserves room for sixteen more, and a program
 * has millions of lists that stay at one or two.
 */
export function grown<Item>(items: readonly Item[], item: Item): readonly Item[] {
  if (items.length === 0) return [item];
  if (items.length === 1) return [items[0] as Item, item];
  if (items.length === 2) return [items[0] as Item, items[1] as Item, item];
  (items as Item[]).push(item);
  return items;
}

/** Remembers results by argument. A call that needs its own result, through a cycle, gets `cyclic`. */
export function memo<Key, Result>(compute: (key: Key) => Result, cyclic?: () => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Result;
    if (cyclic) results.set(key, cyclic());
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

/** Everything that `next` leads to from `starts`, nearest first. */
export function closure<Item>(
  starts: Iterable<Item>,
  next: (item: Item) => Iterable<Item>,
  most = Infinity,
): Set<Item> {
  const seen = new Set(starts);
  for (const item of seen) {
    if (seen.size >= most) break;
    for (const other of next(item)) seen.add(other);
  }
  return seen;
}

/** Sorts by a cost, lowest first, keeping the order of equals. */
export function ranked<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item[] {
  return [...items]
    .map((item) => ({ item, cost: cost(item) }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ item }) => item);
}

export function lazy<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= compute();
    return result;
  };
}

/** How many items of a sorted list come before the place that is sought. */
export function countBefore<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
