import { words } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import type { Finding } from '../cells/finding.ts';
import { Inventory } from '../describe/inventory.ts';
import { Routes } from '../describe/routes.ts';
import { brevityCost, witnessCost } from '../describe/witness.ts';
import type { Action, EntryPoint, Input, ModelCall, Route, SetAside, Site, Store } from '../types.ts';
import type { Tags } from './types.ts';

type Given<Method extends 'model' | 'input' | 'action' | 'entry' | 'store'> = Parameters<Inventory[Method]>;

/** Numbers namesakes within a project and adds its tag, so that an id does not depend on what else is in the group. */
class TaggedInventory extends Inventory {
  private readonly tagged = new Set<object>();
  private readonly ids = new Set<string>();

  constructor(
    { parts, reach, memory }: Analysis,
    private readonly tags: Tags,
  ) {
    super(parts, reach, memory);
  }

  override id(...names: string[]): string {
    return names.flatMap(words).slice(0, 8).join('-');
  }

  override model(...given: Given<'model'>): ModelCall {
    return this.tag(super.model(...given));
  }

  override input(...given: Given<'input'>): Input {
    return this.tag(super.input(...given));
  }

  override action(...given: Given<'action'>): Action {
    return this.tag(super.action(...given));
  }

  override entry(...given: Given<'entry'>): EntryPoint {
    return this.tag(super.entry(...given));
  }

  override store(...given: Given<'store'>): Store {
    return this.tag(super.store(...given));
  }

  private tag<Part extends Store | { id: string; site: Site }>(part: Part): Part {
    if (this.tagged.has(part)) return part;
    const site = 'site' in part ? part.site : (part.writers[0] ?? part.readers[0]);
    const tag = (site && this.tags.get(site.source)?.get(site.path)) ?? this.firstTag();
    let id = `${part.id}-${tag}`;
    for (let count = 2; this.ids.has(id); count++) id = `${part.id}-${count}-${tag}`;
    this.ids.add(id);
    this.tagged.add(part);
    part.id = id;
    return part;
  }

  private firstTag(): string | undefined {
    return this.tags.values().next().value?.values().next().value;
  }
}

class WeighedRoutes extends Routes {
  readonly findings = new Map<Route | undefined, Finding>();

  override describe(finding: Finding): Route | undefined {
    const route = super.describe(finding);
    this.findings.set(route, finding);
    return route;
  }
}

/** Describes a group's findings under ids that no other group gives, and weighs each route. */
export function describeGroup(
  analysis: Analysis,
  tags: Tags,
  setAside: SetAside | undefined,
): { analysis: Analysis; costs: Map<string, number> } {
  const { parts, memory, deeds, findings } = analysis;
  const inventory = new TaggedInventory(analysis, tags);
  for (const model of parts.models.all) inventory.model(model);
  for (const store of memory.stores) inventory.store(store);
  const describer = new WeighedRoutes(parts, inventory, deeds);
  const routes = describer.best(findings, setAside);
  const costs = new Map<string, number>();
  for (const route of routes) {
    const finding = describer.findings.get(route);
    if (finding) costs.set(route.id, witnessCost(parts, finding) + brevityCost(route.steps));
  }
  return { analysis: { ...analysis, inventory, routes }, costs };
}
