import type { Library } from '../catalogue/schema.ts';
import type { Gap, SourceFile } from '../core/source.ts';
import type { Program } from '../parse/code/ir.ts';
import { findDeeds } from './cells/actions.ts';
import { findCells } from './cells/index.ts';
import { Memory } from './cells/memory.ts';
import { Reach } from './cells/reach.ts';
import { Inventory } from './describe/inventory.ts';
import { Leads } from './describe/leads.ts';
import { Routes } from './describe/routes.ts';
import { siteOf } from './describe/steps.ts';
import { Network } from './graph/network.ts';
import { connectValues } from './graph/value-edges.ts';
import { findApprovals } from './level/approvals.ts';
import { findUnrequested } from './level/unrequested.ts';
import { linkProgram } from './link/index.ts';
import { LiveProgram } from './link/live.ts';
import { findParts } from './parts/index.ts';
import type { Flow } from './types.ts';

/** Builds the table of stores, model calls, inputs and actions, and derives each cell's routes from it. */
export function traceFlow(program: Program, files: SourceFile[], catalogue: Library[]): Flow {
  const network = new Network(new LiveProgram(linkProgram(program, files, catalogue)));
  connectValues(network);
  const parts = findParts(network, catalogue);
  const reach = new Reach(parts);
  const memory = new Memory(parts, reach, files);
  const deeds = findDeeds(parts, reach, memory);
  const inventory = new Inventory(parts, reach, memory);
  const findings = findCells(parts, reach, memory, deeds);
  const routes = new Routes(parts, inventory, deeds).best(findings);
  for (const model of parts.models.all) inventory.model(model);
  for (const store of memory.stores) inventory.store(store);
  const { entries, inputs, models, stores, actions } = inventory;
  return {
    entries,
    inputs,
    models,
    stores,
    actions,
    routes,
    leads: new Leads(parts, reach, memory, deeds).beside(routes),
    unrequested: findUnrequested(parts, reach).map(siteOf),
    approvals: findApprovals(parts, reach, findings).map(siteOf),
    gaps: gapsOf(network, reach, files),
  };
}

function gapsOf({ graph }: Network, reach: Reach, files: SourceFile[]): Gap[] {
  const stopped = reach.all.find(({ exhausted }) => exhausted)?.exhausted;
  if (!stopped) return [];
  const { source, path } = graph.value(stopped.node).fn.module;
  const bytes = files.reduce((sum, file) => sum + (file.kind === 'code' ? file.text.length : 0), 0);
  return [{ source, path, reason: 'tracing ran out of its step budget here', hides: { what: 'code', bytes } }];
}
