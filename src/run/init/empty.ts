import { FIRED } from '../types.ts';
import type { Dialect } from './script.ts';

/** `same` is decided when the code runs. `turn` is a chat's list without the turns before the user's last. */
export type Shape = 'text' | 'list' | 'same' | 'turn';

/**
 * The start of a call that takes any value, says that the cut fired, and gives an empty one. The result is one of some
 * literals, which the value at most picks by its type. So the tracer needs no special rule to see that nothing passes.
 * It is one line, and has no backslash and one kind of quote, so that it can stand in an f-string before Python 3.12.
 */
export function emptying(dialect: Dialect, shape: Shape, cut: string, quote: string): string {
  const code = dialect === 'python' ? python(shape, cut) : javascript(shape, cut, dialect !== 'javascript');
  return code.replaceAll("'", quote);
}

/** These mark a tool's result in the protocols that send it under the user's role. */
const OF_TOOLS = "['tool_use_id', 'functionResponse', 'function_response', 'toolResult']";

function python(shape: Shape, cut: string): string {
  const fired = `print('${FIRED}${cut}', file=__import__('sys').stderr)`;
  if (shape === 'turn') {
    const role = "m.get('role') if isinstance(m, dict) else getattr(m, 'role', getattr(m, 'type', None))";
    // Google's objects print every field, and those that are not set as None.
    const isResult = `any(w in str(m).replace(w + '=None', '') for w in ${OF_TOOLS})`;
    const roles = `['tool' if ${isResult} else 'user' if (${role}) in ('user', 'human') else ${role} for m in v]`;
    const kept = "[m for i, m in enumerate(v) if r[i] in ('system', 'developer') or 'user' not in r[i + 1:]]";
    return `(lambda v: (lambda k: v if len(k) == len(v) else ${fired} or k)((lambda r: ${kept})(${roles})) if isinstance(v, list) else v)(`;
  }
  const same =
    "next((e for e in ([], (), {}, '', b'', 0, 0.0, None) if isinstance(v, type(e))), [] if hasattr(v, '__iter__') else '')";
  return `(lambda v: ${fired} or ${{ text: "''", list: '[]', same }[shape]})(`;
}

function javascript(shape: Shape, cut: string, typed: boolean): string {
  const fired = `console.error('${FIRED}${cut}')`;
  if (shape === 'turn') {
    const role = '(m?.role ?? m?.getType?.() ?? m?.type)';
    const asks = `['user', 'human'].includes${role} && !${OF_TOOLS}.some((w) => JSON.stringify(m).includes(w))`;
    const kept = `v.filter((m, i) => ['system', 'developer'].includes${role} || !v.slice(i + 1).some((m) => ${asks}))`;
    const body = `if (!Array.isArray(v)) return v; const k = ${kept}; if (k.length < v.length) ${fired}; return k`;
    return typed ? `(<T,>(v: T): T => { ${body} as unknown as T; })(` : `((v) => { ${body}; })(`;
  }
  const same = "v == null ? null : Array.isArray(v) ? [] : typeof v === 'object' ? {} : typeof v === 'number' ? 0 : ''";
  if (shape !== 'same')
    return `((_${typed ? ': unknown' : ''}) => (${fired}, ${shape === 'text' ? "''" : typed ? '[] as any[]' : '[]'}))(`;
  return typed ? `(<T,>(v: T) => (${fired}, (${same}) as unknown as T))(` : `((v) => (${fired}, ${same}))(`;
}
