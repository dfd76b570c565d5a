import { FIRED } from '../types.ts';
import type { Dialect } from './script.ts';

/** `same` is decided when the code runs. */
export type Shape = 'text' | 'list' | 'same';

/**
 * The start of a call that takes any value, says that the cut fired, and gives an empty one. The result is one of some
 * literals, which the value at most picks by its type. So the tracer needs no special rule to see that nothing passes.
 * It is one line, and has no backslash and one kind of quote, so that it can stand in an f-string before Python 3.12.
 */
export function emptying(dialect: Dialect, shape: Shape, cut: string, quote: string): string {
  const code = dialect === 'python' ? python(shape, cut) : javascript(shape, cut, dialect !== 'javascript');
  return code.replaceAll("'", quote);
}

function python(shape: Shape, cut: string): string {
  const fired = `print('${FIRED}${cut}', file=__import__('sys').stderr)`;
  const same = "next((e for e in ([], (), {}, b'', 0, 0.0, None) if isinstance(v, type(e))), '')";
  return `(lambda v: ${fired} or ${{ text: "''", list: '[]', same }[shape]})(`;
}

function javascript(shape: Shape, cut: string, typed: boolean): string {
  const fired = `console.error('${FIRED}${cut}')`;
  const same = "v == null ? null : Array.isArray(v) ? [] : typeof v === 'object' ? {} : typeof v === 'number' ? 0 : ''";
  if (shape !== 'same') return `((_${typed ? ': unknown' : ''}) => (${fired}, ${shape === 'text' ? "''" : '[]'}))(`;
  return typed ? `(<T,>(v: T) => (${fired}, (${same}) as unknown as T))(` : `((v) => (${fired}, ${same}))(`;
}
