import {
  type Anchor,
  type Audit,
  type Cell,
  type RouteEvidence,
  type Runtime,
  routesOf,
  type Statement,
  statementsOf,
  uniqueIds,
} from '../../audit/index.ts';
import { CHANGING } from '../../flow/index.ts';
import { blocks, code } from '../document/markdown.ts';
import { codeQuote, link } from '../markdown/cite.ts';
import { isReached, isRecalled } from '../named.ts';
import { series } from '../text.ts';

export type Route = Runtime['routes'][number];
export type Effect = Route['effects'][number];
type Kind = 'CMP' | 'OBJ' | 'RTE' | 'CLM' | 'ABS' | 'BAP';

const MOST_RECORDS = 12;
const MOST_PARTS = 8;

const NO_CODE: Runtime = {
  functions: 0,
  components: [],
  routes: [],
  controls: [],
  bypasses: [],
  objects: [],
  guidance: [],
  found: { routes: 0, objects: 0, guidance: 0, operations: {}, controls: {} },
};

export const isChange = ({ kind }: Effect): boolean => CHANGING.includes(kind);

/** The first route or sentence of each cell, once each. */
function firstOfCells<Item extends { id: string }>(audit: Audit, of: (cell: Cell) => Item[]) {
  const firsts = audit.cells.flatMap((cell) =>
    of(cell)
      .slice(0, 1)
      .map((item) => ({ cell: cell.id, item })),
  );
  return firsts
    .filter(({ item }, at) => firsts.findIndex((other) => other.item.id === item.id) === at)
    .map(({ item }) => ({ item, cells: firsts.filter((one) => one.item.id === item.id).map(({ cell }) => cell) }));
}

/** What the report shows of an audit, and the ids under which it declares it. */
export class View {
  readonly runtime: Runtime;
  /** The ways in that get a record: the ordinary one, then one of each mix of effects, then those that do most. */
  readonly routes: Route[];
  readonly loop: { item: RouteEvidence; cells: Cell['id'][] }[];
  readonly claims: { item: Statement; cells: Cell['id'][] }[];
  readonly models: Audit['models'];
  readonly stores: Audit['stores'];
  private readonly ids = new Map<string, string>();
  private readonly unique = uniqueIds();

  constructor(readonly audit: Audit) {
    this.runtime = audit.runtime ?? NO_CODE;
    const { routes, invocation } = this.runtime;
    const active = routes.filter(({ effects }) => effects.length > 0);
    const mix = ({ trigger, effects }: Route): string =>
      trigger + effects.map(({ kind, heldBy }) => kind + heldBy).join();
    const worth = (route: Route): number =>
      (route.id === invocation?.route ? 100 : 0) +
      (active.find((other) => mix(other) === mix(route)) === route ? 20 : 0) +
      route.effects.length;
    const chosen = active.toSorted((a, b) => worth(b) - worth(a)).slice(0, MOST_RECORDS);
    this.routes = active.filter((route) => chosen.includes(route));
    this.loop = firstOfCells(audit, routesOf);
    this.claims = firstOfCells(audit, (cell) => statementsOf(cell));
    this.models = audit.models.filter(isReached).slice(0, MOST_PARTS);
    this.stores = audit.stores
      .filter((store) => store.use === 'memory' && isRecalled(audit, store))
      .slice(0, MOST_PARTS);
  }

  /** Ids that differ only in case, or in letters that a link cannot hold, are numbered. */
  id(kind: Kind, name: string): string {
    const key = `${kind} ${name}`;
    const id = this.ids.get(key) ?? this.unique(`RT-${kind}-${name.toLowerCase().replace(/[^\p{L}\p{N}-]/gu, '-')}`);
    this.ids.set(key, id);
    return id;
  }

  ref(kind: Kind, name: string): string {
    return `[${this.id(kind, name)}](#${this.id(kind, name).toLowerCase()})`;
  }

  record(kind: Kind, name: string, label: string, ...body: (string | false | undefined)[]): string {
    return blocks(`#### ${this.id(kind, name)}`, `Label: ${label}`, ...body);
  }

  link(anchor: Anchor): string {
    return link(this.audit, anchor);
  }

  at({ name, anchor }: { name: string; anchor: Anchor }): string {
    return `${code(name)} at ${this.link(anchor)}`;
  }

  quote(anchor: Anchor): string {
    return codeQuote(this.audit, anchor);
  }

  /** Names ways in, leaving out a program that only dispatches to the others. */
  names(routes: Route[], most = 6): string {
    const inner = routes.filter(({ trigger }) => trigger !== 'program');
    return series([...new Set((inner.length > 0 ? inner : routes).map(({ name }) => code(name)))], most);
  }
}
