import type { TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';
import { resolvePath, type Scope, segmentsOf } from './scope.ts';

/** Types that only hold other values, and traits that any type may have. */
const PLAIN = new Set(
  `String Option Result Vec VecDeque HashMap HashSet BTreeMap BTreeSet IndexMap IndexSet DashMap Box Rc Arc Weak Cell
  RefCell Mutex RwLock MutexGuard Cow Pin Lazy LazyLock OnceLock OnceCell Future Stream Iterator IntoIterator Path PathBuf
  Value Send Sync Sized Unpin Clone Copy Debug Display Default Drop Error Eq PartialEq Ord PartialOrd Hash From TryFrom
  FromStr Into AsRef Deref DerefMut Fn FnMut FnOnce Serialize Deserialize DeserializeOwned`.split(/\s+/),
);

export const isPlainType = (path: string[]): boolean => PLAIN.has(path.at(-1) ?? '');

export function typeNames(node: Node | undefined, scope: Scope): TypeNames {
  if (!node || node.type === 'function_type') return [];
  if (node.type === 'type_identifier' || node.type === 'scoped_type_identifier') {
    const path = segmentsOf(node);
    return scope.generics.get(node.text) ?? (isPlainType(path) ? [] : [resolvePath(path, scope).join('.')]);
  }
  // The second argument of a `Result` is its error, and that of a channel's end is not the end itself.
  const base = node.type === 'generic_type' ? segmentsOf(node).at(-1) : undefined;
  if (base === 'Result') return typeNames(node.field('type_arguments')?.children[0], scope);
  if (/(Sender|Receiver)$/.test(base ?? '')) return typeNames(node.field('type'), scope);
  return [...new Set(node.children.flatMap((child) => typeNames(child, scope)))];
}

/** A scope in which each type parameter of the item stands for its bounds. */
export function withGenerics(item: Node, outer: Scope): Scope {
  const generics = new Map(outer.generics);
  const scope = outer.with({ generics });
  for (const one of [item.field('type_parameters'), item.child('where_clause')].flatMap((all) => all?.children ?? [])) {
    const name = (one.field('name') ?? one.field('left'))?.text ?? '';
    if (name !== 'Self') generics.set(name, [...(generics.get(name) ?? []), ...typeNames(one.field('bounds'), scope)]);
  }
  return scope;
}
