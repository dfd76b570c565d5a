import { ORDERS_DISAGREE } from '../types.ts';
import type { Opine, Rule } from './types.ts';

const MIRROR = { first: 'second', second: 'first', tie: 'tie' } as const;
const RESULT = { first: 'win', second: 'loss', tie: 'tie' } as const;

/** A preference counts only if it survives the swap, so a liking for one position gives ties. */
export function inBothOrders(opine: Opine): Rule {
  return async (pair) => {
    const swap = { ...pair, first: pair.second, second: pair.first };
    // A program that lives on could tell the arms apart if the original always led the first question.
    const leads = JSON.stringify(pair.first) < JSON.stringify(pair.second);
    const [one, two] = await Promise.all([opine(leads ? pair : swap), opine(leads ? swap : pair)]);
    const [straight, swapped] = leads ? [one, two] : [two, one];
    const tokens = straight.tokens + swapped.tokens;
    if ('failure' in straight) return { result: 'error', reason: straight.failure, tokens };
    if ('failure' in swapped) return { result: 'error', reason: swapped.failure, tokens };
    if (straight.better !== MIRROR[swapped.better]) return { result: 'tie', reason: ORDERS_DISAGREE, tokens };
    const reason = straight.reason?.trim() && `With the original first: ${straight.reason}`;
    return { result: RESULT[straight.better], reason, tokens };
  };
}
