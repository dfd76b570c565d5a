import type { Program } from '../../code/index.ts';
import { CELLS, type CellId, lazy, memo, ranked, type SourceFile, unique } from '../../core/index.ts';
import { analyse } from '../analysis.ts';
import { withinBudget } from '../budget.ts';
import type { Library } from '../catalogue/schema.ts';
import { FIRST_HAND } from '../cells/direct.ts';
import type { Finding } from '../cells/finding.ts';
import type { Declared } from '../declared/types.ts';
import { READS_STORE, Routes } from '../describe/routes.ts';
import { siteOf } from '../describe/steps.ts';
import { Edge } from '../graph/graph.ts';
import type { Hop, Search } from '../graph/search.ts';
import { isCall } from '../link/live.ts';
import type { Source } from '../parts/inputs.ts';
import type { Keeper } from '../parts/store.ts';
import { fartherFindings } from './farther.ts';
import { carriersOf } from './operands.ts';
import { placesOn } from './places.ts';
import { storeFindings } from './store.ts';
import type { Passage, Passages, Ways } from './types.ts';

/** Traces a program as an audit does, and keeps every route with the expressions that carry it. */
export function findPassages(whole: Program, files: SourceFile[], catalogue: Library[], declared?: Declared): Passages {
  const { program } = withinBudget(whole, files);
  const analysis = analyse(program, files, catalogue, { declared });
  const { parts, reach, memory, deeds, findings, inventory } = analysis;
  const { network, models, sources } = parts;
  const { graph } = network;
  const routes = new Routes(parts, inventory, deeds, analysis.witnessCost);
  const receivers = new Map(models.all.map((model) => [model.input, model]));

  // A public function that the program also calls itself may be handed the memory.
  const isInner = ({ from, node }: Source): boolean =>
    from === 'caller' && network.live.linksTo(graph.value(node).fn).some(({ how }) => isCall(how));
  const firstHand = sources.filter((source) => source.cost <= FIRST_HAND && !isInner(source));
  /** What the present turn reaches without these nodes. */
  const sensedPast = (nodes: number[]): Search => {
    const avoided = new Set(nodes);
    const starts = firstHand.filter(({ node }) => !avoided.has(node));
    return network.search(starts, { through: reach.through('sensing'), avoid: (node) => avoided.has(node) });
  };
  const present = lazy(() => sensedPast(memory.kept.flatMap(({ reads }) => reads)));
  const spreadOf = memo((start: Keeper | number) =>
    network.search(typeof start === 'number' ? [start] : start.reads, { through: reach.through('summarising') }),
  );
  const siteAt = (node: number) => siteOf(receivers.get(node)?.handover ?? graph.value(node));
  const keyAt = (node = 0): string => `${siteAt(node).path}:${siteAt(node).startLine}`;
  const relays = ({ kind, label }: Hop): boolean =>
    kind === Edge.store || (kind === Edge.model && models.all[label]?.role === 'deciding');

  function endsOf({ cell, hops, store }: Finding): string {
    const reads = READS_STORE.has(cell);
    const kept = store && `${store.medium} ${store.name}`;
    return `${(reads && kept) || keyAt(hops[0]?.node)}\n${(!reads && kept) || keyAt(hops.at(-1)?.node)}`;
  }

  function passageOf(finding: Finding): Passage {
    const { cell, hops, store } = finding;
    const reads = READS_STORE.has(cell);
    const last = hops.at(-1)?.node ?? 0;
    const own = lazy(() => spreadOf((reads && store) || (hops[0]?.node ?? 0)));
    const holdsMore = (node: number): boolean => reads && present().has(node);
    const operands = lazy(() => carriersOf(parts, hops, { holdsMore, isOwn: (node) => own().has(node) }).apart);
    const isMessages = reads && !hops.some(({ kind }) => kind === Edge.flat || kind === Edge.model);
    return {
      ends: endsOf(finding),
      routeId: () => routes.describe(finding)?.id ?? '',
      landing: siteAt(last),
      relayed: hops.some(relays),
      isMessages,
      isConversation: () =>
        isMessages &&
        !!store?.writes.some((node) => reach.sensed.has(node)) &&
        !present().has(last) &&
        !sensedPast(operands().flatMap(({ node }, at) => (at === 0 ? [node] : []))).has(last),
      operands,
    };
  }

  function of(cell: CellId, watched: ReadonlySet<string> = new Set()): Passage[] {
    const nearest = findings.filter((finding) => finding.cell === cell);
    const known = new Set(nearest.map(endsOf));
    const isWanted = (ends: string): boolean => !known.has(ends) && (READS_STORE.has(cell) || watched.has(ends));
    const searches = READS_STORE.has(cell) || [...watched].some(isWanted);
    const more = searches ? fartherFindings(analysis, nearest).filter((finding) => isWanted(endsOf(finding))) : [];
    const best = [nearest, more].flatMap((some) => ranked(some, analysis.witnessCost));
    return ranked(best.map(passageOf), ({ relayed }) => Number(relayed));
  }

  const named = unique([...memory.kept, ...ranked(memory.routed, (one) => -memory.confidence(one)), ...memory.stores]);
  const namesOf = (store: Keeper): string[] => [memory.rowOf(store).name, store.name];

  function ways(name: string, cell?: CellId): Ways {
    const stores = named.filter((store) => namesOf(store).includes(name));
    const next = storeFindings(analysis, stores, cell);
    const past = lazy(() => sensedPast(stores.flatMap(({ reads }) => reads)));
    const placesOf = placesOn(analysis, stores, past);
    return (closed) => {
      const finding = next(closed);
      if (!finding) return undefined;
      const { routeId, landing, isMessages } = passageOf(finding);
      return { routeId, landing, ...placesOf(finding, isMessages) };
    };
  }

  return {
    stores: named.flatMap((store) => namesOf(store).map((name) => ({ name, routed: memory.routed.includes(store) }))),
    ways,
    size: graph.size,
    wired: CELLS.filter((cell) => findings.some((finding) => finding.cell === cell)),
    of,
    entries: [...inventory.entries],
    stopped: reach.stopped !== undefined,
  };
}
