import { ranked } from '../../core/index.ts';
import { RUNTIME } from '../listed.ts';

/** The ways in that an audit keeps, in their order: first those that reach a model, then those that do anything. */
export function keptWays<Way>(ways: Way[], asksModel: (way: Way) => boolean, acts: (way: Way) => boolean): Way[] {
  const kept = new Set(ranked(ways, (way) => (asksModel(way) ? 0 : acts(way) ? 1 : 2)).slice(0, RUNTIME.routes));
  return ways.filter((way) => kept.has(way));
}
