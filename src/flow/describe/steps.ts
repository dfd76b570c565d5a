import { ranked } from '../collections.ts';
import { Edge, type Graph } from '../graph/graph.ts';
import type { Hop } from '../graph/search.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Value } from '../ssa/values.ts';
import type { Site, Step } from '../types.ts';

const MOST_STEPS = 8;
const MOST_LINES = 11;

export const code = (name: string): string => `\`${name.replace(/%\d+/g, '').replaceAll('`', "'") || 'it'}\``;

export function siteOf({ fn, line, end }: Pick<Value, 'fn' | 'line' | 'end'>): Site {
  const { source, path } = fn.module;
  return {
    source,
    path,
    startLine: line,
    endLine: Math.min(Math.max(end, line), line + MOST_LINES - 1),
    symbol: fn.symbol,
  };
}

interface Candidate {
  value: Value;
  note: string;
  /** Lower is shown sooner. */
  rank: number;
}

/** Picks the steps that explain a route: its two ends, then models, stores and changes, then calls. */
export function stepsOf(graph: Graph, hops: Hop[], start: string, landing: string, room = MOST_STEPS): Step[] {
  const [first, last] = [hops[0], hops.at(-1)];
  if (!first || !last) return [];
  const between = hops.slice(1, -1).flatMap((hop, at) => candidate(graph, hop, hops[at] ?? hop) ?? []);
  const ends = [
    { value: graph.value(first.node), note: start, rank: 0 },
    { value: graph.value(last.node), note: landing, rank: 0 },
  ] as const;
  const chosen: Candidate[] = [...ends];
  for (const one of ranked(between, ({ rank }) => rank)) {
    if (chosen.length < room && !chosen.some((other) => overlaps(other.value, one.value))) chosen.push(one);
  }
  return [ends[0], ...between.filter((one) => chosen.includes(one)), ends[1]].map(({ value, note }) => ({
    ...siteOf(value),
    note,
  }));
}

const overlaps = (one: Value, other: Value): boolean =>
  one.fn.module === other.fn.module && one.line <= siteOf(other).endLine && other.line <= siteOf(one).endLine;

function candidate(graph: Graph, { node, kind, label }: Hop, before: Hop): Candidate | undefined {
  const value = graph.value(node);
  const link = kind === Edge.call || kind === Edge.return ? graph.crossings[label]?.link : undefined;
  if (kind === Edge.model) return { value, note: `It passes through the model at ${code(nameOf(value))}`, rank: 1 };
  if (kind === Edge.store) return { value: graph.value(before.node), note: 'It is stored, and read back', rank: 1 };
  if (link?.fn.def.name) {
    const callee = code(link.fn.symbol);
    const own = link.site.fn.unit === link.fn.unit ? 2 : 0;
    return {
      value: link.site,
      note: kind === Edge.call ? `It is passed to ${callee}` : `It comes back from ${callee}`,
      rank: 3 + own,
    };
  }
  if (value.op === 'mutation' && value.inputs.length === 0 && kind !== Edge.return)
    return { value, note: `It is added to ${code(value.name)}`, rank: 2 };
  if (value.op === 'store' && value.name) return { value, note: `It is kept in ${code(value.name)}`, rank: 2 };
  if (value.op === 'text') return { value, note: 'It is built into a text', rank: 2 };
  if (value.op === 'caught') return { value, note: 'An error about it is caught', rank: 1 };
  if (kind === Edge.test) return { value, note: 'It is tested', rank: 2 };
  return value.op === 'bind' && !value.name.includes('%') && value.inputs[0]?.op !== 'param'
    ? { value, note: `It is named ${code(value.name)}`, rank: 6 }
    : undefined;
}
