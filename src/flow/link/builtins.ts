/**
 * What the methods of lists, maps, strings and promises do to values, by name, in all traced languages.
 * - `add` puts its arguments into the receiver; `put` does so under the key that comes first
 * - `get` takes the element at a key; `keep` gives the receiver's elements, and `join` those of the arguments too
 * - `map` gives what its callback returns; `test` gives a yes, a no or a number; `clear` empties the receiver
 */
export type Builtin = 'add' | 'put' | 'get' | 'keep' | 'join' | 'map' | 'test' | 'clear';

const METHODS: Record<Builtin, string> = {
  add: `append appendleft extend extendleft insert push unshift add update splice enqueue put_nowait write writelines
    addAll addLast addFirst putAll offer appendLine plusAssign push_str push_back push_front extend_from_slice
    WriteString Write write_all write_str`,
  put: 'set put setdefault putIfAbsent updateValue Store Set',
  get: 'get pop getOrDefault getOrElse getOrPut getOrNull computeIfAbsent getValue get_mut entry remove Load',
  keep: `copy values items entries slice filter find findLast at shift popleft sort reverse toSorted toReversed flat catch
    finally result model_dump model_dump_json model_copy dict json _asdict toJSON toString getvalue trim strip
    iter iter_mut into_iter clone cloned collect to_vec to_owned to_string into as_ref as_mut as_str as_deref as_slice
    unwrap expect ok ok_or ok_or_else map_err context with_context take rev skip lock borrow borrow_mut last first next
    or_default or_insert or_insert_with stream toList toMutableList takeLast drop dropLast firstOrNull lastOrNull sortedBy
    reversed sorted suffix prefix also apply takeIf asStateFlow orElseThrow String
    read() write() try_lock blocking_lock last_mut first_mut values_mut into_values into_inner into_owned copied drain
    flatten pop_front pop_back transpose to_path_buf as_bytes as_array as_object as_array_mut as_object_mut`,
  join: 'concat unwrap_or unwrap_or_else unwrap_or_default orElse plus chain or or_else union get_or_init',
  map: 'map flatMap then forEach reduce compactMap mapNotNull mapIndexed let and_then filter_map flat_map for_each thenApply find_map',
  test: `includes has startswith startsWith endswith endsWith count index indexOf findIndex some every test isdigit
    contains containsKey contains_key starts_with ends_with isEmpty isNotEmpty isBlank isNotBlank is_empty is_some is_none
    is_ok is_err is_some_and hasPrefix hasSuffix equals len size keys`,
  clear: 'clear removeAll Reset',
};

const BY_NAME = new Map(
  Object.entries(METHODS).flatMap(([builtin, names]) =>
    names.split(/\s+/).map((name) => [name, builtin as Builtin] as const),
  ),
);

export const builtinNamed = (name: string): Builtin | undefined => BY_NAME.get(name);

/** Members of a function, or of a tool that wraps one, whose call is a call of the function. */
export const CALL_THROUGH = new Set([
  'call',
  'apply',
  'bind',
  'invoke',
  'ainvoke',
  'run',
  'arun',
  'execute',
  'func',
  'fn',
]);
