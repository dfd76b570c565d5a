import { type Cell, type RouteEvidence, routesOf } from '../../audit/index.ts';
import { code } from '../document/markdown.ts';
import { dagger } from '../panel.ts';
import { distinct, plural, series } from '../text.ts';
import { isStore } from './phrases.ts';
import type { Selection } from './selection.ts';

const MAX_STORES = 6;

/** The routes of a cell beyond its best, and their stores. Without this, one route would read as the only one. */
export function otherRoutes({ parts }: Selection, cell: Cell): string | undefined {
  const [best, ...others] = routesOf(cell);
  if (!best || others.length === 0) return undefined;
  const storesOn = ({ from, to }: RouteEvidence): string[] =>
    [from, to]
      .map((id) => parts.get(id))
      .filter(isStore)
      .map(({ name }) => name);
  const traced = new Set(others.filter(({ by }) => !by).flatMap(storesOn));
  const names = distinct(others.flatMap(storesOn)).map((name) => code(name) + dagger(!traced.has(name)));
  const through = names.length > 0 ? `, through ${series(names, MAX_STORES)}` : '';
  return `It has ${plural(others.length, 'more route')}${through}.`;
}
