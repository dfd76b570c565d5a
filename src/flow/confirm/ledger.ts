import type { Analysis } from '../analysis.ts';
import type { Inventory } from '../describe/inventory.ts';
import { routeId } from '../describe/routes.ts';
import type { Flow, Route, Site } from '../types.ts';

const KINDS = ['entries', 'inputs', 'models', 'stores', 'actions'] as const;
type Kind = (typeof KINDS)[number];
type Part = Flow[Kind][number];

export const emptyFlow = (): Flow => ({
  ...{ entries: [], inputs: [], models: [], stores: [], actions: [] },
  ...{ routes: [], leads: [], doubts: [], unrequested: [], approvals: [], gaps: [] },
});

const placeOf = (site: Site | undefined): string => `${site?.source} ${site?.path}:${site?.startLine}`;
const identityOf = (part: Part): string => `${part.name} ${placeOf('site' in part ? part.site : part.writers[0])}`;

/** Collects confirmed routes from several analyses, under the ids that the offline trace gives. */
export class Ledger {
  readonly flow = emptyFlow();
  private readonly known: Record<Kind, Part[]> = emptyFlow();
  private readonly taken = new Set<string>();

  constructor({ inventory }: Analysis) {
    for (const kind of KINDS) this.known[kind] = [...inventory[kind]];
    for (const { id } of KINDS.flatMap((kind) => this.known[kind])) this.taken.add(id);
  }

  /** Adds a route whose ids are those of `inventory`, and gives its id. */
  add(described: Route, inventory: Inventory): string {
    const adopt = (id: string): string => this.adopt(id, inventory);
    const { from, to, through, entry } = described;
    const route = { ...described, from: adopt(from), to: adopt(to), through: through.map(adopt) };
    if (entry) route.entry = adopt(entry);
    route.id = routeId(route);
    if (!this.flow.routes.some(({ id }) => id === route.id)) this.flow.routes.push(route);
    return route.id;
  }

  private adopt(id: string, inventory: Inventory): string {
    for (const kind of KINDS) {
      const own = inventory[kind].find((part) => part.id === id);
      if (!own) continue;
      const alike = this.known[kind].filter((part) => identityOf(part) === identityOf(own));
      const known = alike.find((part) => part.id === id) ?? alike[0];
      const part = { ...own, id: known?.id ?? this.free(id) };
      if (!known) this.known[kind].push(part);
      const listed: Part[] = this.flow[kind];
      if (!listed.some((other) => other.id === part.id)) listed.push(part);
      return part.id;
    }
    return id;
  }

  private free(slug: string): string {
    let id = slug;
    for (let count = 2; this.taken.has(id); count++) id = `${slug}-${count}`;
    this.taken.add(id);
    return id;
  }
}
