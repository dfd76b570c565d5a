import { Edge, type Graph } from '../graph/graph.ts';
import { remarkOf } from '../graph/hosted.ts';
import type { Hop } from '../graph/search.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Step } from '../types.ts';
import { code, siteOf } from './steps.ts';

/** The moves of a route that are neither resolved nor catalogued. */
export function assumptionsOn(graph: Graph, hops: Hop[]): Step[] {
  const steps = hops.flatMap(({ node, kind, label }): Step | [] => {
    const value = graph.value(node);
    const { assumes } = remarkOf(value);
    if (assumes) return { ...siteOf(value), note: assumes };
    if (kind === Edge.guess)
      return { ...siteOf(value), note: `An unknown method is taken to put its argument into ${code(value.name)}` };
    const link = kind === Edge.call || kind === Edge.return ? graph.crossings[label]?.link : undefined;
    if (!link?.assumed) return [];
    const note = `${code(nameOf(link.site))} is taken to call ${code(link.fn.symbol)}, ${link.assumed}`;
    return { ...siteOf(link.site), note };
  });
  return [...new Map(steps.map((step) => [`${step.path}:${step.startLine} ${step.note}`, step])).values()];
}
