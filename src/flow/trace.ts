import type { Program } from '../code/index.ts';
import type { Gap, SourceFile } from '../core/index.ts';
import { timed } from '../core/index.ts';
import { type Analysis, analyse, type Given } from './analysis.ts';
import { gapAt, withinBudget } from './budget.ts';
import type { Library } from './catalogue/schema.ts';
import type { Finding } from './cells/finding.ts';
import type { Reach } from './cells/reach.ts';
import { Leads } from './describe/leads.ts';
import { nearMemories } from './describe/near.ts';
import { describeOutward } from './describe/outward.ts';
import { siteOf } from './describe/steps.ts';
import { findDoubts } from './doubts/index.ts';
import type { Network } from './graph/network.ts';
import { MOST_HOPS } from './graph/search.ts';
import type { GroupFlow, Tags } from './groups/types.ts';
import { findApprovals } from './level/approvals.ts';
import { findUnrequested } from './level/unrequested.ts';
import { findDormant } from './parts/dormant.ts';
import { describeRuntime } from './runtime/index.ts';
import { findSafeguards } from './safeguards/index.ts';
import { stoppedFlow } from './stopped.ts';
import type { Flow } from './types.ts';

/** Builds the table of stores, model calls, inputs and actions, and derives each cell's routes from it. */
export function traceFlow(whole: Program, files: SourceFile[], catalogue: Library[], given: Given = {}): Flow {
  return guarded(whole, files, (program) => flowOf(analyse(program, files, catalogue, given), files));
}

/** The same for one group of a target's projects, in the form that can be merged with the other groups. */
export function traceGroup(
  whole: Program,
  files: SourceFile[],
  catalogue: Library[],
  given: Given & { tags: Tags },
): GroupFlow {
  return guarded(whole, files, (program) => {
    const analysis = analyse(program, files, catalogue, given);
    return { ...flowOf(analysis, files), costs: analysis.costs };
  });
}

function guarded(whole: Program, files: SourceFile[], trace: (program: Program) => Flow): Flow {
  const { program, gaps } = withinBudget(whole, files);
  try {
    const flow = trace(program);
    return { ...flow, gaps: [...gaps, ...flow.gaps] };
  } catch (error) {
    const [first] = program.modules;
    // The engine's own limits, on the stack and on the size of a table, are the last budget.
    if (!(error instanceof RangeError) || !first) throw error;
    return stoppedFlow(first.source, 'the code is too deeply linked or too large', files);
  }
}

function flowOf(analysis: Analysis, files: SourceFile[]): Flow {
  const { parts, reach, memory, deeds, findings, inventory, routes, fitting } = analysis;
  const { entries, inputs, models, stores, actions } = inventory;
  const flow: Flow = {
    entries,
    inputs,
    models,
    stores,
    nearMemories: nearMemories(analysis),
    actions,
    routes,
    ...findDoubts(analysis, new Leads(parts, reach, memory, deeds).beside(routes)),
    unrequested: findUnrequested(parts, reach).map(siteOf),
    approvals: findApprovals(parts, reach, findings).map(siteOf),
    runtime: describeRuntime(analysis, files),
    safeguards: findSafeguards(analysis),
    ...(fitting && { declared: fitting }),
    gaps: gapsOf(
      parts.network,
      reach,
      findings.filter(({ cell }) => !routes.some((route) => route.cell === cell)),
      files,
    ),
  };
  describeOutward(analysis);
  for (const source of parts.sources) if (source.namedBy) inventory.input(source);
  inventory.dormant(timed('dormant', () => findDormant(parts.network)));
  return flow;
}

/** `uncited` holds the findings of cells for which no route could be described. */
function gapsOf({ graph }: Network, reach: Reach, uncited: Finding[], files: SourceFile[]): Gap[] {
  const { stopped } = reach;
  const cut = uncited.find(({ hops }) => hops.length >= MOST_HOPS)?.hops[0]?.node;
  const at = stopped ?? cut;
  const reason = stopped ? 'tracing ran out of its step budget here' : 'a route here is too long to follow';
  return at ? [gapAt(graph.value(at).fn.module, reason, files)] : [];
}
