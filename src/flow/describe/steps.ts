import { guardsOf, type Unit, type Value } from '../../code/index.ts';
import { ranked } from '../../core/index.ts';
import { holdsContent } from '../cells/salience.ts';
import { callsTo } from '../graph/contexts.ts';
import { Edge, type Graph } from '../graph/graph.ts';
import { isHosted, remarkOf } from '../graph/hosted.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { nameOf } from '../parts/inputs.ts';
import type { Model } from '../parts/models.ts';
import type { Site, Step } from '../types.ts';
import { modelsOn } from './witness.ts';

const MOST_STEPS = 8;
const MOST_LINES = 11;

export const code = (name: string): string => `\`${name.replace(/%\d+/g, '').replaceAll('`', "'") || 'it'}\``;

export function siteOf({ fn, line, end }: Pick<Value, 'fn' | 'line' | 'end'>): Site {
  const { source, path } = fn.module;
  return {
    source,
    path,
    startLine: line,
    endLine: Math.min(Math.max(end, line), line + MOST_LINES - 1),
    symbol: isHosted({ fn }) ? '' : fn.symbol,
  };
}

/** Lower is shown sooner. */
const RANK = { end: 0, crux: 1, access: 2, change: 4, call: 4, content: 5, localCall: 5, name: 7, plumbing: 9 };

interface Candidate {
  value: Value;
  note: string;
  rank: number;
  isCall?: boolean;
}

interface Ends {
  /** The notes of the first and last step. */
  start: string;
  landing: string;
  /** The end at which the store is read or written. */
  store?: 'start' | 'landing' | undefined;
  /** How many steps to leave room for. */
  spare?: number;
}

/**
 * Picks the steps that explain a route: its two ends, the handovers to models and the calls that name the store,
 * then the places where the value is changed or passed on. What happens inside a model's wrapper is left out.
 */
export function stepsOf(parts: Parts, hops: Hop[], { start, landing, store, spare = 0 }: Ends): Step[] {
  const { graph } = parts.network;
  const [first, last] = [hops[0], hops.at(-1)];
  if (!first || !last) return [];
  const models = modelsOn(parts, hops);
  const plumbing = new Set(models.flatMap(wrappersOf));
  const passed = hops
    .slice(1)
    .flatMap(
      (hop, at) =>
        checked(graph, hop, hops[at] ?? hop) ??
        [candidate(graph, hop, hops[at] ?? hop) ?? [], dispatched(graph, hop)].flat(),
    );
  const access = (store === 'start' ? first : last).node;
  const naming =
    store && !isHosted(graph.value(access)) && graph.value(access).op === 'call'
      ? callsTo(graph.context(access)).slice(0, 2)
      : [];
  const cruxes = new Set([...models.map(({ handover }) => handover), ...naming.map(({ site }) => site)]);
  // A helper that saves a field is not handed the value, so its call is no hop of the route.
  const aside = naming
    .slice(0, 1)
    .filter(({ site }) => !passed.some(({ value }) => value === site))
    .map(({ site, fn }) => ({
      value: site,
      note: `${code(fn.symbol)} is called to ${store === 'start' ? 'read' : 'write'} it`,
      rank: RANK.crux,
    }));
  const all: Candidate[] = store === 'start' ? [...aside, ...passed] : [...passed, ...aside];
  // The calls next to the store say for what it is read or written.
  const accessing = (store === 'start' ? all : store ? all.toReversed() : [])
    .filter(({ isCall }) => isCall)
    .slice(0, 2);
  const between = all.map((one) => {
    if (cruxes.has(one.value)) return { ...one, rank: RANK.crux };
    if (one.rank <= RANK.crux || (one.rank === RANK.change && !one.isCall)) return one;
    if (plumbing.has(one.value.fn.unit)) return { ...one, rank: RANK.plumbing };
    return accessing.includes(one) ? { ...one, rank: RANK.access } : one;
  });
  const opening = {
    value: graph.value(first.node),
    note: remarkOf(graph.value(first.node)).note ?? start,
    rank: RANK.end,
  };
  const closing = {
    value: graph.value(last.node),
    note: remarkOf(graph.value(last.node)).note ?? landing,
    rank: RANK.end,
  };
  const chosen = choose([opening, closing], store === 'landing' ? between.toReversed() : between, MOST_STEPS - spare);
  return [opening, ...between.filter((one) => chosen.includes(one)), closing].map(({ value, note }) => ({
    ...siteOf(value),
    note,
  }));
}

/** Takes the best of what is left each time. A function that is already shown has less to add, and so has the next hop. */
function choose(ends: Candidate[], candidates: Candidate[], room: number): Candidate[] {
  const chosen = [...ends];
  let open = candidates.filter(({ rank }) => rank < RANK.plumbing);
  while (chosen.length < room) {
    open = open.filter((one) => !chosen.some((other) => overlaps(other.value, one.value)));
    const shown = chosen.map((one) => candidates.indexOf(one));
    const crowding = (at: number): number =>
      shown.filter((other) => Math.abs(other - at) < candidates.length / room).length;
    const [next] = ranked(open, (one) =>
      one.rank <= RANK.crux
        ? 0
        : one.rank + chosen.filter(({ value }) => value.fn === one.value.fn).length + crowding(candidates.indexOf(one)),
    );
    if (!next) break;
    chosen.push(next);
  }
  return chosen;
}

/** The functions between a model's call and the place where its prompt is handed over. */
function wrappersOf({ site, context, handover }: Model): Unit[] {
  const sites = [site, ...callsTo(context).map((link) => link.site)];
  return sites.slice(0, Math.max(0, sites.indexOf(handover))).map(({ fn }) => fn.unit);
}

const overlaps = (one: Value, other: Value): boolean =>
  one.fn.module === other.fn.module && one.line <= siteOf(other).endLine && other.line <= siteOf(one).endLine;

/** Where a route goes on from a condition into the branch that it decides. */
function checked(graph: Graph, hop: Hop, before: Hop): Candidate[] | undefined {
  const [test, value] = [graph.value(before.node), graph.value(hop.node)];
  if (test.op === 'caught' || ![...guardsOf(value)].some((guard) => guard.test === test)) return undefined;
  return [
    { value: test, note: 'It is checked', rank: RANK.crux },
    { value, note: 'This follows from the check', rank: RANK.crux },
  ];
}

/** A call through a table or a variable does not show where it goes, so the function that it reaches is a step. */
function dispatched(graph: Graph, { node, kind, label }: Hop): Candidate[] {
  const link = kind === Edge.call ? graph.crossings[label]?.link : undefined;
  const value = graph.value(node);
  if (isHosted(value) || !link?.fn.def.name || link.fn.def.form === 'constructor' || value.op !== 'param') return [];
  if (nameOf(link.site).split('.').includes(link.fn.def.name)) return [];
  return [{ value, note: `${code(link.fn.symbol)} takes it as ${code(value.name)}`, rank: RANK.call }];
}

function candidate(graph: Graph, { node, kind, label }: Hop, before: Hop): Candidate | undefined {
  const value = graph.value(node);
  const step = (note: string, rank: number, at = value): Candidate => ({ value: at, note, rank });
  const link = kind === Edge.call || kind === Edge.return ? graph.crossings[label]?.link : undefined;
  if (kind === Edge.model) return step(`It passes through the model at ${code(nameOf(value))}`, RANK.crux);
  if (kind === Edge.store) return step('It is stored, and read back', RANK.crux, graph.value(before.node));
  if (isHosted(value)) {
    // The functions and variables to which configuration is lowered stand in no file.
    const { note } = remarkOf(value);
    return note ? step(note, RANK.access) : undefined;
  }
  if (link?.fn.def.name) {
    const note = `${kind === Edge.call ? 'It is passed to' : 'It comes back from'} ${code(link.fn.symbol)}`;
    return { ...step(note, link.site.fn.unit === link.fn.unit ? RANK.localCall : RANK.call, link.site), isCall: true };
  }
  if (value.op === 'mutation' && value.inputs.length === 0 && kind !== Edge.return)
    return step(`It is added to ${code(value.name)}`, RANK.change);
  if (value.op === 'store' && value.name) return step(`It is kept in ${code(value.name)}`, RANK.change);
  if (value.op === 'text') return step('It is built into a text', RANK.change);
  if (value.op === 'caught') return step('An error about it is caught', RANK.crux);
  if (kind === Edge.test) return step('It is tested', RANK.change);
  if (value.op === 'record' && kind === Edge.push) return step('It is put into a record', RANK.name);
  if (value.op !== 'bind' || value.name.includes('%') || value.inputs[0]?.op === 'param') return undefined;
  return step(`It is named ${code(value.name)}`, holdsContent(value) ? RANK.content : RANK.name);
}
