import type { Program } from '../code/index.ts';
import { type SourceFile, timed } from '../core/index.ts';
import type { Library } from './catalogue/schema.ts';
import { findDeeds } from './cells/actions.ts';
import type { Deed, Finding } from './cells/finding.ts';
import { findCells } from './cells/index.ts';
import { Memory } from './cells/memory.ts';
import { Reach } from './cells/reach.ts';
import { Inventory } from './describe/inventory.ts';
import { Routes } from './describe/routes.ts';
import type { Guess } from './graph/effects.ts';
import { Network } from './graph/network.ts';
import { connectValues } from './graph/value-edges.ts';
import { linkProgram } from './link/index.ts';
import { LiveProgram } from './link/live.ts';
import { findParts, type Parts } from './parts/index.ts';
import type { Route, SetAside } from './types.ts';

/** All that is worked out about a program. */
export interface Analysis {
  parts: Parts;
  reach: Reach;
  memory: Memory;
  deeds: Deed[];
  findings: Finding[];
  inventory: Inventory;
  /** The best of the findings, described. */
  routes: Route[];
}

export function analyse(
  program: Program,
  files: SourceFile[],
  catalogue: Library[],
  { guesser, setAside }: { guesser?: (live: LiveProgram) => Guess; setAside?: SetAside } = {},
): Analysis {
  const live = timed('link', () => new LiveProgram(linkProgram(program, files, catalogue)));
  const network = timed('graph', () => new Network(live, guesser?.(live)));
  timed('graph', () => connectValues(network));
  const parts = timed('parts', () => findParts(network, catalogue));
  const reach = timed('search', () => new Reach(parts));
  const memory = timed('search', () => new Memory(parts, reach, files));
  const deeds = timed('search', () => findDeeds(parts, reach, memory));
  const inventory = new Inventory(parts, reach, memory);
  const findings = timed('search', () => findCells(parts, reach, memory, deeds));
  // Namesakes are numbered in the order of the code, so that an id does not depend on how routes rank.
  for (const model of parts.models.all) inventory.model(model);
  for (const store of memory.stores) inventory.store(store);
  const routes = timed('describe', () => new Routes(parts, inventory, deeds).best(findings, setAside));
  return { parts, reach, memory, deeds, findings, inventory, routes };
}
