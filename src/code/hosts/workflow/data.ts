/** Paths into parsed JSON and YAML, which may hold anything at any place. */

export type Container = Record<string, unknown>;

export const isContainer = (value: unknown): value is Container => typeof value === 'object' && value !== null;

export interface Found {
  value: unknown;
  /** The record or list in which it stands, and its key there. */
  holder?: Container;
  key?: string;
  /** The keys that the path's `$name` steps stood for. */
  bound: Record<string, string>;
}

/** All that lies at a path. The empty path is the root itself. */
export function find(root: unknown, path: string): Found[] {
  let found: Found[] = [{ value: root, bound: {} }];
  for (const step of path ? path.split('.') : []) {
    const binds = step.startsWith('$');
    found = found.flatMap(({ value: holder, bound }) => {
      if (!isContainer(holder)) return [];
      const keys = binds || step === '*' ? Object.keys(holder) : Object.hasOwn(holder, step) ? [step] : [];
      return keys.map((key) => ({ value: holder[key], holder, key, bound: binds ? { ...bound, [step]: key } : bound }));
    });
  }
  return found;
}

export const valuesAt = (root: unknown, paths: string[]): unknown[] =>
  paths.flatMap((path) => find(root, path).map(({ value }) => value));

export const scalarOf = (value: unknown): string => (isContainer(value) ? '' : String(value ?? ''));

/** The first of these places that holds a scalar which is not empty. */
export const firstAt = (root: unknown, paths: string[]): Found | undefined =>
  paths.flatMap((path) => find(root, path)).find(({ value }) => scalarOf(value));

export const textAt = (root: unknown, paths: string[]): string => scalarOf(firstAt(root, paths)?.value);

/** A setting that is written out, or is picked from a list as `{ value, cachedResultName }`, with what its picker showed. */
export function choiceOf(setting: unknown): { value: string; shown: string } {
  if (!isContainer(setting)) return { value: scalarOf(setting), shown: '' };
  return { value: textAt(setting, ['value']), shown: textAt(setting, ['cachedResultName']) };
}

/** The strings below some values, in order. A list of strings is given whole. */
export function stringsIn(values: unknown[], skips: string[]): (string | string[])[] {
  const strings: (string | string[])[] = [];
  // YAML's aliases let a small file name one record very many times.
  const seen = new Set<unknown>();
  const pending = values.toReversed();
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string') strings.push(value);
    if (!isContainer(value) || seen.has(value)) continue;
    seen.add(value);
    if (Array.isArray(value) && value.every((item) => typeof item === 'string')) strings.push(value);
    else for (const key of Object.keys(value).reverse()) if (!skips.includes(key)) pending.push(value[key]);
  }
  return strings;
}
