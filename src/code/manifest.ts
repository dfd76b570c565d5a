/** Reads values out of a manifest, whose shape is whatever its author wrote. */

/** The table at a path of keys, or an empty one. */
export function tableAt(value: unknown, ...keys: string[]): Record<string, unknown> {
  const table = typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  const [key, ...rest] = keys;
  return key === undefined ? table : tableAt(table[key], ...rest);
}

/** Every string in a value, down to a depth that no real manifest passes. */
export function stringsIn(value: unknown, depth = 8): string[] {
  if (typeof value === 'string') return [value];
  return depth === 0 ? [] : Object.values(tableAt(value)).flatMap((part) => stringsIn(part, depth - 1));
}

/** A manifest that does not parse declares nothing. */
export function readManifest(text: string, parse: (text: string) => unknown = JSON.parse): Record<string, unknown> {
  try {
    return tableAt(parse(text));
  } catch {
    return {};
  }
}
