import { CELLS, type CellId } from '../../src/core/cells.ts';
import type { Control, Range, System } from './labels.ts';
import { type Finding, findCell } from './run.ts';

const RARE: CellId[] = ['M->S', 'revision', 'later_use'];
const NEAR_LINES = 5;
const RESAMPLES = 2000;

/** One labelled cell beside what was found. */
export interface Verdict {
  cell: CellId;
  expected: boolean;
  found: boolean;
  cited?: boolean;
}

export interface RouteVerdict extends Verdict {
  note: string;
  keyed: Range[];
  route: Range[];
}

export const METRICS = ['balancedAccuracy', 'precision', 'recall', 'mcc', 'citedRight', 'rareFound'] as const;
export type Metric = (typeof METRICS)[number];

/** A metric is `null` where nothing was there to measure. */
export type Scores = Record<Metric, number | null> & Record<'tp' | 'fp' | 'fn' | 'tn', number>;

export function judge(system: System, cells: Finding[]): RouteVerdict[] {
  return CELLS.flatMap((cell) => {
    const label = system.cells[cell];
    if (!label || label.inCode === null) return [];
    const finding = findCell(cells, cell);
    const anchors = finding?.evidence.find(({ kind }) => kind === 'route')?.anchors ?? [];
    const route = anchors.map(({ path, startLine, endLine }) => ({ path, startLine, endLine }));
    const found = finding?.status === 'wired';
    const cited = citesRight(route, label.anchors);
    return [{ cell, expected: label.inCode, found, cited, note: label.note, keyed: label.anchors, route }];
  });
}

export function citesRight(route: Range[], keyed: Range[]): boolean {
  const counted = route.filter(({ startLine, endLine }) => endLine - startLine + 1 < 12).slice(0, 8);
  return counted.filter((anchor) => keyed.some((range) => isNear(anchor, range))).length >= 2;
}

function isNear(a: Range, b: Range): boolean {
  return a.path === b.path && a.startLine <= b.endLine + NEAR_LINES && b.startLine <= a.endLine + NEAR_LINES;
}

/** The cells in which a control differs from what its kind demands, as `cell is status`. */
export function controlFaults(kind: Control['kind'], cells: Finding[]): string[] {
  return CELLS.flatMap((id) => {
    const status = findCell(cells, id)?.status ?? 'missing';
    const wanted = kind === 'stateless' && id === 'S->A' ? 'wired' : 'uninspected';
    return status === wanted ? [] : [`${id} is ${status}`];
  });
}

export function score(verdicts: Verdict[]): Scores {
  const having = (expected: boolean, found: boolean): Verdict[] =>
    verdicts.filter((verdict) => verdict.expected === expected && verdict.found === found);
  const hits = having(true, true);
  const tp = hits.length;
  const fp = having(false, true).length;
  const fn = having(true, false).length;
  const tn = having(false, false).length;
  const recall = ratio(tp, tp + fn);
  const specificity = ratio(tn, tn + fp);
  const rare = verdicts.filter(({ cell, expected }) => expected && RARE.includes(cell));
  return {
    tp,
    fp,
    fn,
    tn,
    balancedAccuracy: recall === null || specificity === null ? null : (recall + specificity) / 2,
    precision: ratio(tp, tp + fp),
    recall,
    mcc: ratio(tp * tn - fp * fn, Math.sqrt((tp + fp) * (tp + fn) * (tn + fp) * (tn + fn))),
    citedRight: ratio(hits.filter(({ cited }) => cited).length, tp),
    rareFound: ratio(rare.filter(({ found }) => found).length, rare.length),
  };
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export type Intervals = Partial<Record<Metric, [low: number, high: number]>>;

/** 95% percentile intervals. Whole systems are resampled, since one false store flips several cells of a system. */
export function bootstrap(systems: Verdict[][]): Intervals {
  const random = seededRandom(1);
  const samples = Array.from({ length: RESAMPLES }, () =>
    score(systems.flatMap(() => systems[Math.floor(random() * systems.length)] ?? [])),
  );
  const intervals: Intervals = {};
  for (const metric of METRICS) {
    const values = samples.flatMap((sample) => sample[metric] ?? []).sort((a, b) => a - b);
    const [low, high] = [0.025, 0.975].map((share) => values[Math.round(share * (values.length - 1))]);
    if (low !== undefined && high !== undefined) intervals[metric] = [low, high];
  }
  return intervals;
}

/** The Park-Miller generator: `Math.random` takes no seed. */
function seededRandom(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
}
