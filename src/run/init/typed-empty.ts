import type { Typed } from './script.ts';

/** By a declared type, its empty value. A type of the system's own has none that is known to be safe. */
const EMPTY: Record<Typed, [RegExp, string][]> = {
  go: [
    [/^\[\]byte$|^string$/, '$&("")'],
    [/^(\[\]|map\[).+$/, '$&{}'],
    [/^error$/, 'nil'],
    [/^bool$/, 'false'],
    [/^(u?int|float)\d*$/, '0'],
  ],
  rust: [
    [/^String$/, 'String::new()'],
    [/^(Vec|VecDeque|HashMap|HashSet|BTreeMap)<.+$/, '$1::new()'],
    [/^&('\w+ )?\[.+\]$|^&('\w+ )?str$/, 'Default::default()'],
    [/^Option<.+$/, 'None'],
  ],
  java: [
    [/^String$/, '""'],
    [/^(List|ArrayList|Collection|Iterable)<.+>$/, 'new java.util.ArrayList<>()'],
    [/^(?:Hash)?(Map|Set)<.+>$/, 'new java.util.Hash$1<>()'],
    [/^Optional<.+>$/, 'Optional.empty()'],
  ],
  kotlin: [
    [/^String\??$/, '""'],
    [/^(List|MutableList|ArrayList|Collection)<.+>\??$/, 'arrayListOf()'],
    [/^(?:Mutable|Hash)?(Map|Set)<.+>\??$/, 'hash$1Of()'],
    [/^.+\?$/, 'null'],
  ],
  swift: [
    [/^String\??$/, '""'],
    [/^\[[\w.]+ ?:.+\]\??$/, '[:]'],
    [/^\[.+\]\??$/, '[]'],
    [/^.+\?$/, 'nil'],
  ],
};

/** What a function with these results can return. Only Go's have several. */
export function emptyOf(dialect: Typed, types: string[]): string | undefined {
  const values = types.map((type) => valueFor(dialect, type.replace(/\s+/g, ' ')));
  return values.length > 0 && values.every(Boolean) ? values.join(', ') : undefined;
}

function valueFor(dialect: Typed, type: string): string | undefined {
  const wrapped = dialect === 'rust' ? /^(?:\w+::)*Result<(.+)>$/.exec(type)?.[1] : undefined;
  if (wrapped) {
    const value = valueFor(dialect, wrapped.replace(/^(\w+),.*/, '$1'));
    return value && `Ok(${value})`;
  }
  const [form, value = ''] = EMPTY[dialect].find(([one]) => one.test(type)) ?? [];
  return form && type.replace(form, value);
}
