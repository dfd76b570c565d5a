import type { TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';

const TRANSPARENT = new Set(
  `Array ReadonlyArray Promise PromiseLike Awaited Partial Required Readonly NonNullable Record Map ReadonlyMap Set
  ReadonlySet WeakMap WeakSet WeakRef Iterable Iterator IterableIterator AsyncIterable AsyncIterator
  AsyncIterableIterator Generator AsyncGenerator Pick Omit Exclude Extract InstanceType ReturnType Parameters String
  Number Boolean Object Function bigint undefined const`.split(/\s+/),
);

/** Types that are made of other types, which a value of them may be or hold. */
const COMPOSITE = new Set(
  `type_annotation generic_type type_arguments union_type intersection_type array_type tuple_type readonly_type
  parenthesized_type optional_type rest_type`.split(/\s+/),
);

export function typeNames(annotation: Node | undefined): TypeNames | undefined {
  if (!annotation) return undefined;
  const names = new Set<string>();
  const pending = [annotation];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (COMPOSITE.has(node.type)) for (const child of node.children.toReversed()) pending.push(child);
    else if (node.type.endsWith('type_identifier') && !TRANSPARENT.has(node.text)) names.add(node.text);
  }
  return [...names];
}
