import { type CellId, memo, type SourceFile, unique } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import type { Finding } from '../cells/finding.ts';
import { code } from '../describe/steps.ts';
import type { Hop } from '../graph/search.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Proposal } from '../types.ts';
import { advance, Passage } from './passage.ts';
import { ENDS, questionOf } from './questions.ts';
import { type Stop, Stops } from './stops.ts';

export interface Refusal {
  ends: string;
  /** How many checks the proposal passed first. */
  progress: number;
}

/** Tests proposals against one analysis. */
export class Judge {
  private readonly stops: Stops;
  private readonly question = memo((cell: CellId) => questionOf(this.analysis, cell));

  constructor(
    private readonly analysis: Analysis,
    files: SourceFile[],
  ) {
    this.stops = new Stops(analysis.parts.network.live, files);
  }

  judge({ cell, steps }: Proposal): Finding | Refusal {
    const stops: Stop[] = [];
    for (const [index, span] of steps.entries()) {
      const stop = this.stops.at(span, index);
      if (typeof stop === 'string') return { ends: stop, progress: 0 };
      stops.push(stop);
    }
    const found = this.analysis.findings.find(
      (finding) => finding.cell === cell && this.waysOf(finding).some((hops) => this.passes(hops, stops)),
    );
    return found ?? this.search(cell, stops);
  }

  /** A lookup may be cited up to where it is made, or on to where its result returns. */
  private waysOf({ cell, hops }: Finding): Hop[][] {
    const { deeds, reach } = this.analysis;
    const deed = cell === 'A->S' ? deeds.find((one) => one.hops === hops) : undefined;
    const [back] = deed ? reach.returning.at(deed.result) : [];
    return back ? [hops, [...hops, ...reach.returning.route(back)]] : [hops];
  }

  private passes(hops: Hop[], stops: Stop[]): boolean {
    return (
      this.isAt(stops[0], hops[0]?.node) &&
      this.isAt(stops.at(-1), hops.at(-1)?.node) &&
      hops.reduce((passed, hop) => advance(this.analysis.parts.network.graph, stops, passed, hop), 0) === stops.length
    );
  }

  private isAt(stop: Stop | undefined, node: number | undefined): boolean {
    return !!stop && !!node && stop.leadsTo(this.analysis.parts.network.graph.value(node));
  }

  private search(cell: CellId, stops: Stop[]): Finding | Refusal {
    const question = this.question(cell);
    const [first, last] = [stops[0], stops.at(-1)];
    const [start, landing] = ENDS[cell];
    const starts = question.starts.filter(({ node }) => this.isAt(first, node));
    if (starts.length === 0) return { ends: `The first step, ${named(first)}, is no ${start}.`, progress: 1 };
    const ends = unique(question.ends).filter((node) => this.isAt(last, node));
    if (ends.length === 0) return { ends: `The last step, ${named(last)}, is no ${landing}.`, progress: 2 };

    const passage = new Passage(this.analysis.parts.network, stops, starts, question.query);
    for (const end of ends) {
      const finding = question.arrive(passage, end);
      if (finding) return finding;
    }
    const { furthest } = passage;
    const progress = 3 + furthest;
    if (passage.exhausted) return { ends: `The search from ${named(first)} ran out of its step budget.`, progress };
    if (furthest === 0) return { ends: `No ${start} comes out of ${named(first)}.`, progress };
    if (furthest === stops.length)
      return { ends: `The value reaches ${named(last)}, but enters no ${landing}.`, progress };
    const [from, to] = [named(stops[furthest - 1]), named(stops[furthest])];
    return { ends: `The value at ${from} is not seen to go on to ${to} in a way that counts for this cell.`, progress };
  }
}

/** A stop by its outermost call, or else by what it names. */
function named(stop: Stop | undefined): string {
  const { values = [], label = '' } = stop ?? {};
  const value = values.findLast(({ op }) => op === 'call') ?? values.findLast(({ name }) => name);
  return value ? `${code(nameOf(value))} (${label})` : label;
}
