import type { TraceFindings } from '../../audit/index.ts';
import { CELLS } from '../../core/index.ts';
import type { TraceEvent } from '../types.ts';
import type { Node } from './graph.ts';
import { needsOfLevels, type Rule } from './rules.ts';
import type { Scan } from './scan.ts';

export type Link = TraceFindings['cells'][number]['links'][number];
export type Step = Link['to'];

export interface Findings extends TraceFindings, Pick<Scan, 'origins' | 'kept' | 'revisions' | 'userRevisions'> {
  /** The condition of each of L1 to L5, whether or not those below it hold. */
  conditions: { level: number; holds: boolean; links: Link[] }[];
  /** Action, outcome, revision and later action, as far as they connect. `inferred`: the way to this step is. */
  chain: (Step & { inferred?: boolean })[];
}

export interface Subject {
  agent: string;
  session?: string;
}

/** The few events that the findings quote. */
export function citedNodes({ witnesses, chain }: Scan): Node[] {
  const links = [...witnesses.values()].flat();
  return [...links.flatMap(({ from, to }) => (from ? [from.node, to] : to)), ...chain.map(({ node }) => node)];
}

export function describe(scanned: Scan, { agent, session }: Subject, cited: Map<string, TraceEvent>): Findings {
  const { witnesses, chain, ...counts } = scanned;
  const step = ({ id, kind, session }: Node): Step => {
    const { summary = '', origin } = cited.get(id) ?? {};
    return { id, kind, session, summary, ...(origin && { origin }) };
  };
  const links = (rule: Rule): Link[] =>
    (witnesses.get(rule) ?? []).map(({ from, to }) => ({
      ...(from && { from: step(from.node) }),
      to: step(to),
      ...(from?.inferred && { inferred: true }),
    }));
  const needs = needsOfLevels((rule) => witnesses.has(rule));
  const unmet = needs.findIndex(Boolean);
  const reached = unmet < 0 ? needs.length : unmet;
  const next =
    counts.events === 0 ? 'L0 needs one logged event.' : unmet >= 0 && `L${unmet + 1} needs ${needs[unmet]}.`;
  const fourth = [links('attribution'), [...links('A->S'), ...links('A->M')]].flatMap((some) => some.slice(0, 1));
  return {
    agent,
    ...(session !== undefined && { session }),
    level: counts.events === 0 ? null : reached,
    ...(next && { next }),
    cells: CELLS.map((id) => ({ id, observed: witnesses.has(id), links: links(id) })),
    conditions: [links('L1'), links('L2'), links('L3'), fourth, links('L5')].map((shown, at) => ({
      level: at + 1,
      holds: !needs[at],
      links: needs[at] ? [] : shown,
    })),
    chain: chain.map(({ node, inferred }) => ({ ...step(node), ...(inferred && { inferred }) })),
    ...counts,
  };
}
