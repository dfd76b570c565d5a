import type { TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';

const TRANSPARENT = new Set(
  `str int float bool bytes bytearray complex object None Any AnyStr NoReturn Never Self LiteralString list dict set
  frozenset tuple type List Dict Set FrozenSet Tuple Type Optional Union Annotated ClassVar Final Required NotRequired
  ReadOnly Sequence MutableSequence Mapping MutableMapping Iterable Iterator Collection Generator AsyncIterable
  AsyncIterator AsyncGenerator Awaitable Coroutine ContextManager AsyncContextManager deque Deque defaultdict
  DefaultDict OrderedDict InitVar Unpack TypeAlias Mapped Literal Callable`.split(/\s+/),
);
const TYPING_PREFIX = /^(?:typing|typing_extensions|t|collections|collections\.abc|abc)\./;
const TOKEN = /#.*|[\p{L}_][\p{L}\p{N}_.]*|[[\](),]/gu;

/** Works on the annotation's text, so that a quoted annotation reads like any other. */
export function typeNames(annotation: Node | undefined): TypeNames | undefined {
  if (!annotation) return undefined;
  const names = new Set<string>();
  const open: { head: string; skipped: boolean }[] = [];
  let head = '';
  for (const [token] of annotation.text.matchAll(TOKEN)) {
    const within = open.at(-1);
    if (token === '[' || token === '(') {
      const holdsValues = head === 'Literal' || head === 'Callable' || (token === '(' && head !== '');
      open.push({ head, skipped: holdsValues || (within?.skipped ?? false) });
      head = '';
    } else if (token === ']' || token === ')') open.pop();
    else if (token === ',') {
      if (within?.head === 'Annotated') within.skipped = true;
    } else if (!token.startsWith('#')) {
      head = token.replace(TYPING_PREFIX, '');
      if (!within?.skipped && !TRANSPARENT.has(head)) names.add(token);
    }
  }
  return [...names];
}
