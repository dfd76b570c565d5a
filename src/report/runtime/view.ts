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
import { distinct, oneLine, series } from '../text.ts';

export type Route = Runtime['routes'][number];
export type Effect = Route['effects'][number];
type Kind = 'CMP' | 'OBJ' | 'RTE' | 'CLM' | 'ABS' | 'BAP';

const ROWS_PER_RECORD = 4;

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

export const modelCall = ({ effects }: Route): Effect | undefined => effects.find(({ kind }) => kind === 'model');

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
  /** The ways in that get a row: those that reach a model or, where none does, those that do anything. */
  readonly listed: Route[];
  /** The ways in that get a record: the ordinary one, then one of each mix of effects, then those that do most. */
  readonly routes: Route[];
  readonly loop: { item: RouteEvidence; cells: Cell['id'][] }[];
  readonly claims: { item: Statement; cells: Cell['id'][] }[];
  readonly models: Audit['models'];
  readonly stores: Audit['stores'];
  readonly objects: Runtime['objects'];
  readonly guidance: Runtime['guidance'];
  readonly isFull: boolean;
  private readonly quoted = new Set<string>();
  private readonly ids = new Map<string, string>();
  private readonly unique = uniqueIds();

  /** `most` is the number of records of one kind. Without it, all that the audit holds is shown. */
  constructor(
    readonly audit: Audit,
    readonly most = Infinity,
  ) {
    this.isFull = most === Infinity;
    this.runtime = audit.runtime ?? NO_CODE;
    const { routes, invocation } = this.runtime;
    const active = routes.filter(
      !this.isFull && routes.some(modelCall) ? modelCall : ({ effects }) => effects.length > 0,
    );
    const mix = ({ trigger, effects }: Route): string =>
      trigger + effects.map(({ kind, heldBy }) => kind + heldBy).join();
    const worth = (route: Route): number =>
      (route.id === invocation?.route ? 100 : 0) +
      (active.find((other) => mix(other) === mix(route)) === route ? 20 : 0) +
      route.effects.length;
    const best = (count: number): Route[] => {
      const chosen = active.toSorted((a, b) => worth(b) - worth(a)).slice(0, count);
      return active.filter((route) => chosen.includes(route));
    };
    this.listed = this.isFull ? routes : best(ROWS_PER_RECORD * most);
    this.routes = best(most);
    this.loop = firstOfCells(audit, routesOf).slice(0, most);
    // The epistemic report is about these.
    this.claims = this.isFull ? firstOfCells(audit, (cell) => statementsOf(cell)) : [];
    const onLoop = ({ id }: { id: string }): number =>
      Number(this.loop.some(({ item }) => item.from === id || item.to === id));
    const first = <Part extends { id: string }>(parts: Part[]): Part[] =>
      parts.toSorted((a, b) => onLoop(b) - onLoop(a)).slice(0, most);
    this.models = first(audit.models.filter(isReached));
    this.stores = first(audit.stores.filter((store) => store.use === 'memory' && isRecalled(audit, store)));
    this.objects = this.runtime.objects.filter(({ kind }) => this.isFull || kind !== 'setting').slice(0, most);
    this.guidance = this.runtime.guidance.slice(0, most);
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

  /** Whether these words, or others from the same line on, are yet to be quoted. They then count as quoted. */
  isNew({ source, path, startLine, quote }: Anchor): boolean {
    const keys = [oneLine(quote), JSON.stringify([source, path, startLine])];
    if (keys.some((key) => this.quoted.has(key))) return false;
    for (const key of keys) this.quoted.add(key);
    return true;
  }

  /** Words that stand in the report already are only linked to. */
  quote(anchor: Anchor): string {
    return this.isNew(anchor) ? codeQuote(this.audit, anchor) : `See ${this.link(anchor)}.`;
  }

  /** Names ways in, the listed ones first, leaving out a program that only dispatches to the others. */
  names(routes: Route[], most = 4): string {
    const listed = routes.filter((route) => this.listed.includes(route));
    const inner = distinct([...listed, ...routes]).filter(({ trigger }) => trigger !== 'program');
    const named = listed.every(({ trigger }) => trigger === 'program') ? [...listed, ...inner] : inner;
    return series(distinct((named.length > 0 ? named : routes).map(({ name }) => code(name))), most);
  }
}
