import type { Run } from './types.ts';

const FOOTNOTE_MARK = /^[\d*∗†‡§,\s]{1,6}$/;

/** The value that carries the most weight. */
export function commonest<T, V>(
  items: T[],
  value: (item: T) => V,
  weight: (item: T) => number = () => 1,
): V | undefined {
  const totals = new Map<V, number>();
  for (const item of items) totals.set(value(item), (totals.get(value(item)) ?? 0) + weight(item));
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function length({ text }: Run): number {
  return text.length;
}

function shareBaseline(a: Run, b: Run): boolean {
  return Math.abs(a.y - b.y) < 0.55 * Math.max(a.size, b.size);
}

/** Splits a list before each item that does not belong with the group before it. */
export function groupRuns<T>(items: T[], belongs: (item: T, last: T, group: [T, ...T[]]) => boolean): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && belongs(item, group.at(-1) ?? item, group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** Rows from top to bottom, each from left to right. */
export function rowsOf(runs: Run[]): [Run, ...Run[]][] {
  const rows = groupRuns(
    runs.toSorted((a, b) => a.y - b.y),
    (run, _last, [first]) => shareBaseline(run, first),
  );
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Joins runs that stand side by side. The result has the look of most of its text. */
export function joinRuns(runs: [Run, ...Run[]]): Run {
  const font = commonest(runs, (run) => run.font, length);
  const main = runs.filter((run) => run.font === font).reduce((a, b) => (length(b) > length(a) ? b : a));
  let text = '';
  let last: Run | undefined;
  for (const run of runs) {
    const isMark = run.size < 0.85 * main.size && run.y < main.y - 0.2 * main.size && FOOTNOTE_MARK.test(run.text);
    // Some writers make bold by drawing the same text twice.
    const isEcho = run.text === last?.text && Math.abs(run.left - last.left) < 0.1 * run.size;
    if (last && run.left - last.right > 0.12 * main.size) text += ' ';
    if (!isMark && !isEcho) text += run.text;
    last = run;
  }
  return { ...main, text: text.replace(/\s+/g, ' ').trim(), left: runs[0].left, right: last?.right ?? main.right };
}

/** Joins what was drawn in one sweep, and stops at any gap that could be the one between two columns. */
export function phrasesOf(runs: Run[]): Run[] {
  return groupRuns(runs, (run, last) => {
    const gap = (run.left - last.right) / Math.max(run.size, last.size);
    return shareBaseline(run, last) && gap > -1 && gap < 0.8;
  }).map(joinRuns);
}
