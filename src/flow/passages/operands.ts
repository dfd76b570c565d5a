import { type Fn, receiverOf, type Value } from '../../code/index.ts';
import type { Idiom } from '../catalogue/schema.ts';
import { calleeOf, calls } from '../describe/facts.ts';
import { siteOf } from '../describe/steps.ts';
import { Edge } from '../graph/graph.ts';
import type { Network } from '../graph/network.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import { addsWords, hasCompany, isShared, joins, servesOthers } from './joins.ts';
import { type Move, movesOf } from './moves.ts';
import type { Operand, Use } from './types.ts';

const NAMES = ['bind', 'write', 'store', 'return'];

/** What reaches a node: something that a cut must spare, or what the route starts from. */
type Contents = Record<'holdsMore' | 'isOwn', (node: number) => boolean>;

/** What carries a route's value. */
export interface Carriers {
  /** The expressions that hold it and nothing else, the last first. */
  apart: Operand[];
  /** Those and the ones that hold more, in the route's order, each with its move and whether a shared helper has it. */
  all: Map<Operand, { move: Move; inHelper: boolean }>;
  /** The functions that get it themselves, and give it back with nothing else. */
  results: { fn: Fn; fragile: boolean }[];
}

export function carriersOf({ network, models }: Parts, hops: Hop[], { holdsMore, isOwn }: Contents): Carriers {
  const all: Carriers['all'] = new Map();
  const results: Carriers['results'] = [];
  let depth = 0;
  const moves = movesOf(network, hops);
  const fragile = fragileAt(network, moves);
  let found: Operand[] = [];
  let mixed = holdsMore(hops[0]?.node ?? 0);
  let worded = false;
  let retrieved = false;
  let isObject = false;
  /** The records around the value: one for each `item` of it, one with `labels` only, or one `shared` with more. */
  let records: ('item' | 'labels' | 'shared')[] = [];
  /** The calls that the value is in, of helpers that serve other values too, and the argument by which it came. */
  let helpers: { label: number; argument: Operand | undefined }[] = [];
  const mix = (withWords: boolean): void => {
    mixed = true;
    worded ||= withWords;
    for (const one of found) one.alone = false;
  };
  moves.forEach((move, at) => {
    const { kind, user, operand } = move;
    const model = kind === Edge.model ? models.all[move.label] : undefined;
    if (model || kind === Edge.store) {
      // What comes before a decision or a store belongs to another cell.
      if (!model || model.role === 'deciding') found = [];
      mixed = !!model && model.role !== 'deciding' && holdsMore(model.input);
      [worded, retrieved] = [mixed, false];
      records = [];
      helpers = [];
      isObject = false;
      return;
    }
    const meets = holdsMore(move.node) && !holdsMore(hops[at]?.node ?? 0);
    // The result of a search depends on its query, and is still the memory.
    if (kind === Edge.return && meets) retrieved = true;
    if (kind === Edge.return && mixed && !worded) [mixed, retrieved] = [false, true];
    if (!move.perItem && isShared(network, move)) mix(true);
    const use = useOf(move);
    const isApart = !mixed && !move.perItem && !records.includes('shared');
    const left = kind === Edge.return && depth === 0 ? network.graph.crossings[move.label]?.link.fn : undefined;
    depth = kind === Edge.jump ? 0 : Math.max(0, depth + Number(kind === Edge.call) - Number(kind === Edge.return));
    if (left && !mixed && !move.perItem) {
      // To take one of several results is not to take the value apart.
      const picks = moves.findIndex((one, index) => index > at && one.kind !== Edge.keep);
      const isPicked = moves[picks]?.kind === Edge.pop && moves[picks].label < 0;
      results.push({ fn: left, fragile: fragile[isPicked ? picks + 1 : at] ?? false });
    }
    const taken = operand &&
      use &&
      !move.perItem && {
        user: { ...siteOf(user), endLine: Math.max(user.end, operand.op === 'bind' ? 0 : operand.end) },
        node: hops[at]?.node ?? 0,
        use,
        op: operand.op,
        name: nameOf(operand),
        lines: { line: operand.line, end: operand.end },
        alike: user.inputs.filter((input) => isAlike(unwrapped(input), operand)).map((input) => input === operand),
        wraps: isObject || records.length > 0,
        fragile: fragile[at] ?? false,
        retrieved,
        alone: true,
      };
    if (taken) all.set(taken, { move, inHelper: helpers.length > 0 });
    const here = isApart && taken;
    if (here) {
      // A cut in such a helper would hit all its callers, so the argument goes first.
      const argument = helpers.find((one) => one.argument)?.argument;
      const rank = argument ? found.indexOf(argument) : found.length;
      found.splice(rank, 0, here);
    }
    if (kind === Edge.call && servesOthers(network, move, isOwn))
      helpers.push({ label: move.label, argument: here && !here.fragile ? here : undefined });
    else if (kind === Edge.jump) helpers = [];
    else if (kind === Edge.return) helpers = helpers.filter(({ label }) => label !== move.label);
    if (joins(network, move)) mix(addsWords(network, move));
    else if (meets && kind !== Edge.return && kind !== Edge.push && !move.perItem) mix(false);
    if (kind === Edge.push) records.push(move.perItem ? 'item' : hasCompany(move) ? 'shared' : 'labels');
    else if (kind === Edge.pop) records.pop();
    else if (kind === Edge.flat) {
      // In a text, a record's keys are words too.
      if (records.some((one) => one !== 'item')) mix(user.op === 'text' || calls(network.linker, user, 'serialises'));
      records = [];
      isObject = /^[A-Z]/.test(calleeOf(user)) && calleeOf(user) !== 'String';
    }
  });
  return { apart: found.reverse(), all, results };
}

const nameOf = (value: Value): string => calleeOf(value) || value.name;

/** An input that is already cut is handed to a function on the spot, and still counts among those of its form. */
const unwrapped = (value: Value): Value =>
  (value.op === 'call' && value.inputs[0]?.op === 'function' && value.inputs[1]) || value;

const isAlike = (one: Value, other: Value): boolean =>
  one.op === other.op && nameOf(one) === nameOf(other) && one.line === other.line && one.end === other.end;

function useOf({ user, operand, opens }: Move): Use | undefined {
  if (opens) return 'loop';
  if (user.op === 'call') return receiverOf(user) === operand ? undefined : 'call';
  if (user.op === 'text' || user.op === 'list' || user.op === 'record') return user.op;
  if (user.op === 'operation') return /^(add|other)$/.test(user.name) ? 'sum' : undefined;
  return NAMES.includes(user.op) && user.inputs[user.op === 'store' ? 1 : 0] === operand ? 'name' : undefined;
}

/** For each move, whether code from there on needs its operand to have content. */
function fragileAt({ linker }: Network, moves: Move[]): boolean[] {
  let fields = 0;
  let needed = false;
  return moves
    .toReversed()
    .map(({ kind, user, operand, opens, perItem }) => {
      if (perItem) return true;
      const does = (idiom: Idiom): boolean => !!operand && calls(linker, user, idiom);
      const isReceiver = !!operand && user.op === 'call' && receiverOf(user) === operand;
      const absorbs = opens || kind === Edge.model || (operand && user.op === 'text');
      if (absorbs || (isReceiver ? does('takes-empty') && (does('map') || calleeOf(user) === 'join') : does('fills')))
        [fields, needed] = [0, false];
      else if (kind === Edge.pop) fields++;
      else if (kind === Edge.push) fields = Math.max(0, fields - 1);
      else if (kind === Edge.test || (kind !== Edge.call && does('parses'))) needed = true;
      else if (isReceiver && !does('takes-empty')) needed = true;
      else if (user.op === 'element' && (user.inputs.length > 1 || user.loop?.each === user)) needed = true;
      return needed || fields > 0;
    })
    .reverse();
}
