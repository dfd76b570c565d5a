import { siteOf } from '../describe/steps.ts';
import { Edge } from '../graph/graph.ts';
import type { Hop } from '../graph/search.ts';
import type { Parts } from '../parts/index.ts';
import type { Model } from '../parts/models.ts';
import { receiverOf } from '../ssa/values.ts';
import { calleeOf, FILLS, hasCompany, isShared, joins } from './joins.ts';
import { type Move, movesOf } from './moves.ts';
import type { Operand, Use } from './types.ts';

const PARSES = /^(loads?|parse\w*|safe_load|literal_eval|\w*validate\w*|from_\w+|int|float|next|max|min|getattr)$/;
/** What an empty text, list or map answers as well as a full one. */
const HARMLESS =
  /^([lr]?strip|trim\w*|lower|upper|to\w+Case|toString|split\w*|join|slice|substring|map|flatMap|filter|sort|reverse|concat|copy|items|values|keys|entries|replace(All)?|[ed][ne]code)$/;
const NAMES = ['bind', 'write', 'store', 'return'];

/**
 * The expressions along a route that hold its value and nothing else, the last first. `hearsMore` says whether a model
 * on the way is given something else that matters, in which case its output is no longer the route's value alone.
 */
export function operandsOf({ network, models }: Parts, hops: Hop[], hearsMore: (model: Model) => boolean): Operand[] {
  const moves = movesOf(network, hops);
  const fragile = fragileAt(moves);
  let found: Operand[] = [];
  let mixed = false;
  let isObject = false;
  /** The records around the value, and whether each holds something else. */
  let records: boolean[] = [];
  const mix = (): void => {
    mixed = true;
    for (const one of found) one.alone = false;
  };
  moves.forEach((move, at) => {
    const { kind, user, operand } = move;
    const model = kind === Edge.model ? models.all[move.label] : undefined;
    if (model || kind === Edge.store) {
      // What comes before a decision or a store belongs to another cell.
      if (!model || model.role === 'deciding') found = [];
      mixed = !!model && model.role !== 'deciding' && hearsMore(model);
      records = [];
      isObject = false;
      return;
    }
    if (!move.perItem && isShared(network, move)) mix();
    const use = useOf(move);
    if (operand && use && !mixed && !move.perItem && !records.includes(true))
      found.push({
        user: { ...siteOf(user), endLine: Math.max(user.end, operand.op === 'bind' ? 0 : operand.end) },
        use,
        op: operand.op,
        name: operand.op === 'call' ? calleeOf(operand) : operand.name,
        lines: { line: operand.line, end: operand.end },
        wraps: isObject || records.length > 0,
        fragile: fragile[at] ?? false,
        alone: true,
      });
    if (joins(move)) mix();
    if (kind === Edge.push) records.push(hasCompany(move));
    else if (kind === Edge.pop) records.pop();
    else if (kind === Edge.flat) {
      if (records.includes(true)) mix();
      records = [];
      isObject = /^[A-Z]/.test(calleeOf(user)) && calleeOf(user) !== 'String';
    }
  });
  return found.reverse();
}

function useOf({ user, operand, opens }: Move): Use | undefined {
  if (opens) return 'loop';
  if (user.op === 'call') return receiverOf(user) === operand ? undefined : 'call';
  if (user.op === 'text' || user.op === 'list' || user.op === 'record') return user.op;
  if (user.op === 'operation') return /^(add|other)$/.test(user.name) ? 'sum' : undefined;
  return NAMES.includes(user.op) && user.inputs[user.op === 'store' ? 1 : 0] === operand ? 'name' : undefined;
}

/** For each move, whether code from there on needs its operand to have content. */
function fragileAt(moves: Move[]): boolean[] {
  let fields = 0;
  let needed = false;
  return moves
    .toReversed()
    .map(({ kind, user, operand, opens, perItem }) => {
      if (perItem) return true;
      const callee = operand ? calleeOf(user) : '';
      const isReceiver = !!operand && user.op === 'call' && receiverOf(user) === operand;
      const absorbs = opens || kind === Edge.model || (operand && user.op === 'text');
      if (absorbs || (isReceiver ? /^(map|flatMap|join)$/ : FILLS).test(callee)) [fields, needed] = [0, false];
      else if (kind === Edge.pop) fields++;
      else if (kind === Edge.push) fields = Math.max(0, fields - 1);
      else if (kind === Edge.test || (kind !== Edge.call && PARSES.test(callee))) needed = true;
      else if (isReceiver && !HARMLESS.test(callee)) needed = true;
      else if (user.op === 'element' && (user.inputs.length > 1 || user.loop?.each === user)) needed = true;
      return needed || fields > 0;
    })
    .reverse();
}
