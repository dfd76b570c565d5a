import { chainOf, origin, receiverOf, type Value } from '../../code/index.ts';
import { lazy, unique } from '../../core/index.ts';
import type { Context } from '../graph/contexts.ts';
import type { Effect } from '../graph/effects.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import { isGuessedAccess, makerOf } from '../graph/shapes.ts';
import { hole } from '../graph/strings.ts';
import type { Texts } from '../graph/texts.ts';
import { select, selectWritten } from '../link/arguments.ts';
import { foreignTrail } from '../link/foreign.ts';
import { pluginOf } from '../plugins/index.ts';
import { Batches } from './batches.ts';
import { usesOf } from './call.ts';
import { rowsOf } from './cursors.ts';
import { Lifetimes } from './lifetimes.ts';
import { byStore, nameViews, readFinder } from './matching.ts';
import type { Access } from './places.ts';
import { labelOf, type Place, placeOf, tablesOf } from './places.ts';
import { renamesIn } from './renames.ts';
import { importedFiles } from './scripts.ts';
import type { Keeper } from './store.ts';
import type { Turns } from './turns.ts';
import { isHandedOn } from './writing.ts';

const DOCUMENT = /\.(md|txt)$/;

const isUnnamed = ({ name, folder }: Place): boolean => name === '*' && !folder;

const vagueness = ({ name, folder }: Place): number => (name.startsWith('*') ? 2 : 0) + (folder ? 0 : 1);

/** The files, tables and keys that the program reads and writes. */
export class Durable {
  readonly reads: Access[] = [];
  readonly writes: Access[] = [];
  readonly stores: Keeper[] = [];
  /** Reads of what nothing here is seen to write. */
  readonly unwritten: Access[];
  private readonly destinations: ReturnType<typeof renamesIn>;
  /** The files in temporary folders, with the calls that make those. */
  private readonly scratch = new Map<Keeper, Value[]>();
  private readonly lifetimes: Lifetimes;
  /** It is first asked for once the program's own reads are known. */
  private readonly readPaths = lazy(() => new Set(this.reads.map(({ place }) => place.path)));

  constructor(
    private readonly network: Network,
    private readonly texts: Texts,
    /** The reads of standard input that get a caller's data, and so open no file. */
    private readonly piped: ReadonlySet<Value>,
  ) {
    const { graph } = network;
    this.destinations = renamesIn(network, texts);
    this.lifetimes = new Lifetimes(network, texts);
    this.lifetimes.settleHistories();
    for (const [context, effect] of usesOf(network, 'read')) this.read(context, effect);
    for (const [context, effect] of usesOf(network, 'write')) this.write(context, effect);
    for (const [context, effect] of usesOf(network, 'sql')) this.sql(context, effect);

    const hosted = usesOf(network, 'model').flatMap(
      ([context, model]) => pluginOf(model.library).accesses?.(network, texts, context, model) ?? [],
    );
    this.writes.push(...hosted.flatMap(({ writes }) => writes));
    const loaded = new Set([...hosted.flatMap(({ reads }) => reads), ...importedFiles(network, texts)]);
    this.reads.push(...loaded);

    nameViews(this.writes, this.reads);
    const matched = new Set<number>();
    const groups = byStore(this.writes, (node) => graph.value(node));
    const readsOf = readFinder(this.reads);
    const writtenNames = new Set(this.writes.map(({ place }) => place.name));
    const batches = new Batches(network);
    const tables = new Map<string, { writes: Access[]; reads: number[] }>();
    for (const writes of groups) {
      // A write whose key is unknown may be to any key, but not to a collection that has a writer of its own.
      const isExplained = ({ place, node }: Access): boolean =>
        place.medium === 'key-value' &&
        network.linker.spells('lists-keys', graph.value(node)) &&
        writes.every(({ place: { name } }) => name === '*' || place.name.startsWith(`${name}/`)) &&
        place.name !== '*' &&
        writtenNames.has(place.name);
      const found = readsOf(writes).filter((read) => !isExplained(read));
      const reads = batches.recalling(writes, unique(found.map(({ node }) => node)));
      for (const node of reads) matched.add(node);
      // The names that one call may give its file make one store, under the name that is best known.
      const document = writes.find(({ place }) => DOCUMENT.test(place.name) && !place.name.includes('*'))?.place.name;
      const calls = `${unique(writes.map(({ node }) => node))} ${reads} ${document}`;
      const other = tables.get(calls)?.writes[0];
      if (!other || (writes[0] && vagueness(writes[0].place) < vagueness(other.place)))
        tables.set(calls, { writes, reads });
    }
    for (const { writes, reads } of tables.values()) this.keep(writes, reads);
    this.unwritten = this.reads.filter((read) => !matched.has(read.node) && !loaded.has(read));
    // What is read from a file that the user names comes from the user.
    const worked = this.reads.filter(({ place, node }) => matched.has(node) && isUnnamed(place));
    for (const { place, key, node } of [...this.unwritten, ...worked])
      if (place.medium === 'file' && place.name.startsWith('*')) graph.connect(key, node, Edge.flat);
  }

  /** What lies in a folder that is made for one interaction, or for a run that has only one, comes back in no other. */
  settleScratch(turns: Turns): void {
    const { graph } = this.network;
    for (const [store, makers] of this.scratch) {
      const isExposed = turns.exposure(makers, new Set());
      store.fleeting = !store.reads.some((node) => isExposed(graph.value(node)));
    }
  }

  private keep(accesses: Access[], reads: number[]): void {
    const { graph } = this.network;
    const [first] = accesses;
    if (!first) return;
    const { place } = first;
    const writes = unique(accesses.map(({ node }) => node));
    const name = labelOf(place);
    const location = `${place.folder ?? ''}/${name}`;
    const hub = graph.fresh(graph.context(first.node), graph.value(first.node));
    for (const node of writes) graph.connect(node, hub, Edge.store);
    for (const node of reads) graph.connect(hub, node, Edge.keep);
    const lifetime = accesses.every(({ volatile }) => volatile) ? 'session' : 'durable';
    const store: Keeper = {
      name,
      medium: place.medium,
      lifetime,
      library: place.library,
      writes,
      reads,
      location,
      pointers: place.origin || isUnnamed(place) ? accesses.map(({ key }) => key) : undefined,
    };
    const sites = (nodes: number[]): Value[] => nodes.map((node) => graph.value(node));
    const holdings = new Map(accesses.flatMap(({ node, holds }) => (holds ? [[node, holds]] : [])));
    if (holdings.size > 0) store.holdings = holdings;
    else if (place.medium === 'file' && !place.name.includes('*'))
      store.fleeting = isHandedOn(this.network, sites(writes), sites(reads));
    this.stores.push(store);
    const makers = accesses.flatMap(({ temporary }) => temporary ?? []);
    if (makers.length === accesses.length) this.scratch.set(store, makers);
  }

  private places(context: Context, effect: Effect<'read' | 'write'>): Omit<Access, 'node'>[] {
    const { site, rule, library, row } = effect;
    const key = this.network.gather(
      context,
      site,
      site.op === 'call' ? select(site, rule.key) : site.inputs.slice(0, 1).map((value) => ({ value })),
    );
    const named = row ? [row] : site.op === 'call' ? selectWritten(site, rule.key) : site.inputs.slice(0, 1);
    const { linker } = this.network;
    const { tables } = this.network.effects;
    const classes = rule.medium === 'database' ? tables.of(named, context) : [];
    if (row || classes.length > 0)
      return classes.map(({ def }) => {
        const given = def.fields.find(({ name }) => linker.spells('table-name', site, name))?.value;
        const alias = given?.kind === 'literal' ? String(given.value) : undefined;
        return { place: { ...placeOf('database', def.name, library), alias }, key };
      });
    const maker = isGuessedAccess(effect) && makerOf(site, linker);
    if (maker) {
      // A text on the way from the client to the call names a collection.
      const steps = foreignTrail(receiverOf(site) ?? site, linker)?.filter((one) => one.op === 'call' && one !== maker);
      const part = steps?.map(({ inputs }) => inputs[1]?.literal).find((text) => typeof text === 'string');
      const client = hole(`${chainOf(maker).at(-1)}@${maker.fn.module.path}:${maker.line}`);
      return [{ place: { ...placeOf(rule.medium, part ?? client, undefined), origin: client.slice(1, -1) }, key }];
    }
    // A library with no base class for its tables knows them by the type of the row.
    const types =
      rule.medium === 'database' && rule.key[0] !== 'this' ? named.flatMap((one) => linker.things(one)) : [];
    const rows = unique(
      types.flatMap((one) => (one.kind === 'instance' && !one.class.def.structural ? one.class.def.name : [])),
    );
    if (rows.length > 0) return rows.map((name) => ({ place: placeOf('database', name, library), key }));
    // Where tables are classes, the text in a row names none.
    if (rule.is === 'write' && rule.key[0] === rule.value[0] && tables.areOf(library))
      return [{ place: placeOf('database', '', library), key }];
    if (rule.medium !== 'file')
      return this.texts
        .key(context, site, rule.key, rule.medium === 'key-value')
        .map((text) => ({ place: placeOf(rule.medium, text, library), key }));
    // What was read from a file is easily taken for the file, so a loop reads one only if it was seen to be opened.
    const files = this.texts.files(context, site, rule.key).filter(({ opened }) => opened || site.op === 'call');
    const paths = files.map(({ path }) => path);
    const moved = rule.is === 'write' ? this.destinations(context, site, paths) : undefined;
    // A log that is rotated stays where it is read.
    const kept = moved && !paths.some((path) => this.readPaths().has(path)) ? moved : paths;
    return kept.map((path) => ({ place: { ...placeOf('file', path, library), roots: files[0]?.roots }, key }));
  }

  private read(context: Context, effect: Effect<'read'>): void {
    const { site, rule } = effect;
    if (this.piped.has(site)) return;
    // A parser that takes a file or a text reads nothing of its own from a text.
    if (this.network.effects.of(site, 'pass') && !selectWritten(site, rule.key).some((value) => this.isHandle(value)))
      return;
    for (const access of this.places(context, effect))
      this.reads.push({ ...access, node: this.network.graph.node(context, site) });
  }

  private isHandle(value: Value): boolean {
    return (
      this.network.linker.things(value).some((thing) => thing.kind === 'external' && !thing.spent) ||
      origin(value).op !== 'call'
    );
  }

  private write(context: Context, effect: Effect<'write'>): void {
    const { network } = this;
    const { graph, linker } = network;
    const { site, rule, row } = effect;
    const parts = [...select(site, rule.value), ...(row && site.op === 'call' ? [{ value: row }] : [])];
    const given = network.gather(context, site, parts);
    // Only a file gives content back in the shape in which it went in.
    const node = rule.medium === 'file' ? given : graph.fresh(context, site);
    if (node !== given) graph.connect(given, node, Edge.flat);
    if (network.effects.of(site, 'read')) graph.connect(graph.node(context, site), node, Edge.keep);
    // A function that is given as the value fills what it is handed.
    for (const link of linker.linksAt(site).filter(({ via }) => parts.some(({ value }) => value === via)))
      for (const slot of link.fn.params.flatMap((param) => network.mutations.slots.get(param) ?? []))
        for (const to of graph.contexts.targets(context, link)) graph.connect(graph.node(to, slot), given, Edge.flat);
    // Saving a service saves its fields.
    for (const thing of parts.flatMap(({ value }) => linker.things(value))) {
      if (thing.kind !== 'instance' || !network.effects.isService(thing.class)) continue;
      for (const cell of thing.class.fields.values()) {
        if (network.mutations.ofCell.has(cell))
          graph.connect(graph.node(context, cell.changed), node, Edge.push, graph.field(cell.name));
      }
    }
    const places = this.places(context, effect);
    const volatile = rule.volatile || (rule.medium !== 'file' && this.lifetimes.isVolatile(context, effect));
    // An unlisted package's object that is told of no place or account may keep all in itself.
    const maker = isGuessedAccess(effect) ? makerOf(site, linker) : undefined;
    for (const { place, key } of places) {
      const temporary =
        maker?.inputs.length === 1 && place.name === '*' ? maker : this.lifetimes.temporaryOf(place.path, key);
      this.writes.push({ place, key, node, temporary, volatile: volatile || !!temporary, holds: rule.holds });
    }
  }

  private sql(context: Context, effect: Effect<'sql'>): void {
    const { site, rule, library } = effect;
    const { network } = this;
    const { graph } = network;
    const statements = this.texts.key(context, site, rule.statement).map(tablesOf);
    const key = graph.fresh(context, site);
    const access = (name: string, node: number): Access => ({ place: placeOf('database', name, library), node, key });
    for (const name of unique(statements.flatMap(({ read }) => read)))
      this.reads.push(access(name, graph.node(context, site)));
    for (const rows of statements.some(({ read }) => read.length > 0) ? rowsOf(site, network.effects) : [])
      graph.connect(graph.node(context, site), graph.node(context, rows), Edge.keep);
    const written = unique(statements.flatMap((statement) => statement.written));
    const volatile = written.length > 0 && this.lifetimes.isVolatile(context, effect);
    for (const call of written.length > 0 ? this.runs(site) : []) {
      const node = graph.fresh(context, call);
      for (const value of call.inputs.slice(1)) network.feed(context, value, node, Edge.flat);
      for (const name of written) this.writes.push({ ...access(name, node), volatile });
    }
  }

  /** A statement's own call, and the calls that give it its values once it is prepared. */
  private runs(statement: Value): Value[] {
    const calls = [statement];
    for (const value of statement.fn.unit.values.slice(statement.index)) {
      const receiver = value.op === 'call' ? receiverOf(value) : undefined;
      const held = receiver && this.network.linker.firstOrigin(receiver);
      if (held && calls.includes(held) && this.network.live.runs(value)) calls.push(value);
    }
    return calls;
  }
}
