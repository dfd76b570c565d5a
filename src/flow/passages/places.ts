import type { Fn, Value } from '../../code/index.ts';
import { closure, lazy, ranked } from '../../core/index.ts';
import type { Analysis } from '../analysis.ts';
import type { Finding } from '../cells/finding.ts';
import { READS_STORE } from '../describe/routes.ts';
import { siteOf } from '../describe/steps.ts';
import { Edge } from '../graph/graph.ts';
import { isHosted } from '../graph/hosted.ts';
import type { Search } from '../graph/search.ts';
import { isCall } from '../link/live.ts';
import type { Keeper } from '../parts/store.ts';
import { chatListOn } from './chat.ts';
import type { Move } from './moves.ts';
import { carriersOf } from './operands.ts';
import type { Operand, Place, Way } from './types.ts';

type Found = Omit<Way, 'routeId' | 'landing'>;

/**
 * Ranks the places on a way of one memory. The nearer to the store a cut is, the more ways it closes.
 * `present` is what the present turn reaches without the store.
 */
export function placesOn(
  { parts, reach }: Analysis,
  stores: Keeper[],
  present: () => Search,
): (finding: Finding, isMessages: boolean) => Found {
  const { network } = parts;
  const { graph, live } = network;
  const writes = stores.flatMap((store) => store.writes);
  const reads = stores.flatMap((store) => store.reads);
  const own = lazy(() => network.search(reads, { through: reach.through('summarising') }));
  const written = lazy(() => network.search(writes, { backward: true }));
  const writers = lazy(() => {
    const callers = (fn: Fn): Fn[] => live.linksTo(fn).flatMap(({ site, how }) => (isCall(how) ? [site.fn] : []));
    return new Set(
      closure(
        writes.map((node) => graph.value(node).fn),
        callers,
      ),
    );
  });
  const isWritten = (nodes: number[]): boolean => nodes.some((node) => written().has(node));
  /** A helper has a copy for each store that it reads, and a patch would change all of them. */
  const servesOthers = (value: Value): boolean => !graph.nodes(value).every((node) => own().has(node));
  const isOwn = (node: number): boolean => own().has(node);

  /** The node in each copy of its function. A model's input stands at the call's place, but is not its result. */
  function copiesOf(node: number): number[] {
    const copies = graph.nodes(graph.value(node));
    return copies.includes(node) ? copies : [node];
  }

  /** A variable has other uses, which a cut of this one leaves open. */
  function closedBy({ operand, node, kind }: Move): number[] {
    if (operand?.op === 'call') return [node, ...graph.nodes(operand)].slice(Number(kind !== Edge.call));
    return kind === Edge.call ? [node] : copiesOf(node);
  }

  return ({ cell, hops, store }, isMessages) => {
    const isRead = READS_STORE.has(cell);
    const relay = hops.findIndex(({ kind }) => kind === Edge.model || kind === Edge.store);
    const near = isRead && relay > 0 ? hops.slice(0, relay) : hops;
    const holdsMore = (node: number): boolean => isRead && present().has(node);
    const { apart, all, results } = carriersOf(parts, near, { holdsMore, isOwn });
    const moveOf = (operand: Operand): Move => all.get(operand)?.move as Move;
    const placeOf = (kind: 'value' | 'turns', operand: Operand): Place => ({
      kind,
      operand,
      // The graph may reach the operand by a change to it, which is a node of its own.
      closes: [...closedBy(moveOf(operand)), ...(operand.op === 'call' ? [operand.node] : [])],
    });
    const [first = 0, last = 0] = [hops[0]?.node, hops.at(-1)?.node];
    if (!isRead)
      return {
        access: last,
        places: apart.map((one) => placeOf('value', one)),
        isChat: false,
        isWrittenBack: false,
        carriesTurn: false,
      };

    const isSpared = (operand: Operand): boolean => !isWritten(copiesOf(moveOf(operand).node));
    const isShared = (operand: Operand): boolean =>
      !!all.get(operand)?.inHelper || servesOthers(moveOf(operand).operand as Value);
    // What is added under another name for a variable's list would go to the empty one.
    const isAlias = ({ use, op }: Operand): boolean =>
      store?.medium === 'variable' && op !== 'text' && (use === 'name' || use === 'call' || use === 'record');
    const inOrder = [...all.keys()].filter((one) => apart.includes(one) && isSpared(one) && !isShared(one));
    const values = [...inOrder.filter((one) => !isAlias(one)), ...inOrder.filter(isAlias).reverse()];
    const given = results.filter(({ fn }) => !servesOthers(fn.result));
    const retrievals = given.filter(({ fn }) => !isWritten(graph.nodes(fn.result)) && !writers().has(fn));
    const emptied = [
      ...ranked(retrievals, ({ fragile }) => Number(fragile)).map(
        ({ fn, fragile }): Place => ({
          kind: 'result',
          site: siteOf(fn.result),
          name: fn.def.name,
          fragile,
          closes: graph.nodes(fn.result),
        }),
      ),
      ...values.map((one) => placeOf('value', one)),
    ];
    const isWrittenBack = retrievals.length < given.length || !apart.every(isSpared);
    const list = near === hops ? chatListOn(graph, hops) : undefined;
    const turn = list === undefined ? present() : reach.sensed;
    const carriesTurn = !present().has(list ?? last) && writes.some((node) => turn.has(node));
    const isListed = list === undefined ? isMessages && carriesTurn : isMessages || carriesTurn || isWrittenBack;
    // How a host hands a file to its model does not show.
    const isChat = isListed && !isHosted(graph.value(first));
    const turns = isChat ? [...all.keys()].filter(isSpared).reverse() : [];
    return {
      isChat,
      access: first,
      // To empty a list that brings the present turn would leave the model with no question.
      places: [...(carriesTurn && isChat ? [] : emptied), ...turns.map((one) => placeOf('turns', one))],
      isWrittenBack,
      carriesTurn,
    };
  };
}
