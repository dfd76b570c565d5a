import { parseJson } from '../../core/index.ts';
import type { Condition, Paths, Test } from './schema.ts';

/** A record, and the part of it that a path starts at. */
export interface Place {
  record: unknown;
  item: unknown;
}

const DEEPEST = 32;

export const whole = (record: unknown): Place => ({ record, item: record });

/** Records often hold JSON within a string. */
function opened(value: unknown): unknown {
  return typeof value === 'string' && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
}

function children(value: unknown, key: string): unknown[] {
  const holder = opened(value);
  if (typeof holder !== 'object' || holder === null) return [];
  if (key === '*') return Object.values(holder);
  const [, field, wanted] = /^(\w+)=(\w+)$/.exec(key) ?? [];
  if (field) return Object.values(holder).filter((item) => children(item, field).includes(wanted));
  if (key === '-1') return Object.values(holder).slice(-1);
  return Object.hasOwn(holder, key) ? [Reflect.get(holder, key)] : [];
}

export function all(place: Place, paths: Paths = []): unknown[] {
  return [paths].flat().flatMap((path) => {
    const keys = path.split('.').filter((key) => key !== '');
    let values = [keys[0] === '$' ? place.record : place.item];
    for (const key of keys.slice(keys[0] === '$' ? 1 : 0)) values = values.flatMap((value) => children(value, key));
    return values.filter((value) => value !== null && value !== undefined);
  });
}

/** The values at the first of the paths that has any. */
export function first(place: Place, paths: Paths = []): unknown[] {
  for (const path of [paths].flat()) {
    const values = all(place, path).filter((value) => value !== '');
    if (values.length > 0) return values;
  }
  return [];
}

export function label(place: Place, paths: Paths | undefined): string | undefined {
  return first(place, paths)
    .find((value) => typeof value !== 'object')
    ?.toString()
    .trim();
}

/** The values within, one a line. Keys are left out, so that a text matches whatever it is wrapped in. */
export function textOf(value: unknown, depth = 0): string {
  const inner = opened(value);
  if (inner === null || inner === undefined || depth > DEEPEST) return '';
  if (typeof inner !== 'object') return String(inner);
  const isBlock = Reflect.get(inner, 'type') === 'text';
  return Object.entries(inner)
    .map(([key, part]) => (isBlock && key === 'type' ? '' : textOf(part, depth + 1)))
    .filter(Boolean)
    .join('\n');
}

export const matches = (pattern: string, text: string): boolean => new RegExp(pattern, 'i').test(text);

function passes(values: unknown[], test: Test): boolean {
  if (typeof test !== 'object') return values.includes(test);
  if (Array.isArray(test)) return test.some((one) => values.includes(one));
  if ('exists' in test) return values.length > 0 === test.exists;
  if ('not' in test) return !passes(values, test.not);
  return values.some((value) => typeof value === 'string' && matches(test.matches, value));
}

export function holds(place: Place, condition: Condition = []): boolean {
  return [condition]
    .flat()
    .some((tests) => Object.entries(tests).every(([path, test]) => passes(all(place, path), test)));
}
