import { isChannel, isPositive, type Label, unknownLabel, vote } from '../../audit/index.ts';
import { InputError } from '../../core/index.ts';
import { byColumn, COLUMNS, type Column, type Row } from '../../report/index.ts';
import { type Agreement, agreementOf } from './agreement.ts';
import { sortRows } from './order.ts';
import type { Ballot } from './reviews.ts';
import { DOMAINS, KINDS, usualCase } from './spelling.ts';

/** What a case file says of a variant. */
export interface Work {
  system: string;
  domain?: string;
  kind?: string;
}

export interface Opinion {
  reviewer: string;
  label: Label;
  rationale?: string | null;
  locator?: string | null;
  quote?: string | null;
  what?: string | null;
}

interface Variant {
  id: string;
  reviewers: string[];
  lone: boolean;
  cells: Record<Column, { label: Label | '?'; opinions: Opinion[] }>;
}

export interface Votes {
  schemaVersion: 1;
  reviewers: string[];
  agreement: Record<'overall' | 'channels' | 'steps', Agreement> & { cells: Record<Column, Agreement> };
  rows: Row[];
  variants: Variant[];
}

function byVariant(ballots: Ballot[]): Map<string, Ballot[]> {
  const groups = new Map<string, Ballot[]>();
  for (const ballot of ballots) {
    const { id } = ballot.review;
    const [known = id, group = []] = [...groups].find(([key]) => key.toLowerCase() === id.toLowerCase()) ?? [];
    const earlier = group.find(({ reviewer }) => reviewer === ballot.reviewer);
    if (earlier) {
      throw new InputError(
        `${earlier.file} and ${ballot.file} are both ${ballot.reviewer}'s review of "${id}". Remove one, or change its id.`,
      );
    }
    groups.set(known, [...group, ballot]);
  }
  return groups;
}

function decide(id: string, ballots: Ballot[]): Variant {
  const lone = ballots.length === 1;
  const cells = byColumn<Variant['cells'][Column]>((column) => {
    const opinions = ballots.flatMap(({ reviewer, review }) => {
      const opinion = { ...review.channels, ...review.steps }[column];
      return opinion ? [{ reviewer, ...opinion }] : [];
    });
    const labels = opinions.map(({ label }) => label);
    if (labels.length === 0) return { label: '?', opinions };
    // One voice among several reviews is not a lone review.
    return { label: lone || labels.length > 1 ? vote(column, labels) : unknownLabel(column), opinions };
  });
  return { id, reviewers: ballots.map(({ reviewer }) => reviewer), lone, cells };
}

function rowFor({ id, lone, reviewers, cells }: Variant, ballots: Ballot[], work: Work | undefined): Row {
  const told = (field: keyof Work): string => {
    const given = ballots.flatMap(({ review }) => review[field]?.trim() || []);
    const times = (value: string): number => given.filter((each) => each === value).length;
    return work?.[field] || [...given].sort((a, b) => times(b) - times(a))[0] || '';
  };
  return {
    variant: id,
    system: told('system') || id,
    domain: usualCase(told('domain'), DOMAINS),
    kind: usualCase(told('kind'), KINDS),
    labels: byColumn((column) => cells[column].label),
    ...(lone && { note: `A lone review, by ${reviewers[0]}.` }),
  };
}

/** Channels and steps share categories here. Their own words would make chance agreement seem lower than it is. */
function category({ label }: Opinion): string {
  if (isPositive(label)) return 'positive';
  return label === 'absent' ? 'negative' : 'unknown';
}

/** `works` gives the system, domain and kind by variant id, and overrides what the reviews say. */
export function voteOn(ballots: Ballot[], works: ReadonlyMap<string, Work> = new Map()): Votes {
  const groups = byVariant(ballots);
  const variants = [...groups].map(([id, own]) => decide(id, own));
  const over = (columns: Column[]): Agreement =>
    agreementOf(variants.flatMap(({ cells }) => columns.map((column) => cells[column].opinions.map(category))));
  const rows = sortRows(variants.map((each) => rowFor(each, groups.get(each.id) ?? [], works.get(each.id))));
  return {
    schemaVersion: 1,
    reviewers: [...new Set(ballots.map(({ reviewer }) => reviewer))],
    agreement: {
      overall: over(COLUMNS),
      channels: over(COLUMNS.filter(isChannel)),
      steps: over(COLUMNS.filter((column) => !isChannel(column))),
      cells: byColumn((column) => over([column])),
    },
    rows,
    variants: rows.flatMap(({ variant }) => variants.find(({ id }) => id === variant) ?? []),
  };
}
