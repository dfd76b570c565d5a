import { receiverOf, type Value } from '../../code/index.ts';
import type { Effects } from '../graph/effects.ts';
import { selectWritten } from '../link/arguments.ts';
import type { LiveProgram } from '../link/live.ts';
import { calleeName, qualified, textOf } from './names.ts';
import type { OperationKind } from './types.ts';

export interface Operation {
  kind: OperationKind;
  call: Value;
  /** The argument that names the file, if it is on one. */
  file?: Value | undefined;
}

const FILES = /^((std|tokio|async_std)\.fs|fs_err|fs|fs-extra|os|shutil|pathlib|java\.nio\.file\.Files)\./;
const DELETES = /^(remove(_file|_dir|_dir_all|All|Sync)?|(unlink|rm|rmdir)(Sync)?|rmtree|delete(IfExists)?)$/i;
const MOVES = /^(rename(Sync)?|move(Sync)?|replace|persist(_noclobber)?)$/i;

/** The catalogue follows content, so it has no rule for calls that only remove or rename a file. */
function onFileSystem(call: Value, live: LiveProgram): Operation | undefined {
  const name = calleeName(call);
  const kind = DELETES.test(name) ? 'delete' : MOVES.test(name) ? 'move' : undefined;
  if (!kind || live.linker.isInternal(call)) return undefined;
  const { imports, ecosystem } = call.fn.module;
  const uses = (pattern: RegExp): boolean =>
    [...imports.values()].some((to) => 'external' in to && pattern.test(to.external));
  if (name.startsWith('persist'))
    return ecosystem === 'rust' && uses(/^tempfile\b/) ? { kind: 'write', call, file: call.inputs[1] } : undefined;
  if (ecosystem === 'python' && name === 'unlink' && call.labels.every(Boolean))
    return { kind, call, file: receiverOf(call) };
  const path = qualified(call, live.linker) ?? '';
  // A longer path is a method of what the package gave back, such as a string's `replace`.
  const direct = FILES.test(path) && /^(promises\.)?\w+$/.test(path.replace(FILES, ''));
  return direct ? { kind, call, file: call.inputs[kind === 'move' ? 2 : 1] } : undefined;
}

function catalogued(call: Value, effects: Effects, { linker }: LiveProgram): Operation | undefined {
  for (const { rule, library } of effects.at(call)) {
    if (!library) continue;
    if (rule.is === 'model' || rule.is === 'execute') return { kind: rule.is, call };
    if (rule.is === 'fetch') return { kind: 'network', call };
    if (rule.is === 'sql') {
      const isQuery = /^\s*select\b/i.test(textOf(selectWritten(call, rule.statement)[0], linker) ?? '');
      return { kind: isQuery ? 'read' : 'database', call };
    }
    if (rule.is !== 'read' && (rule.is !== 'write' || rule.volatile)) continue;
    if (rule.medium === 'file') return { kind: rule.is, call, file: selectWritten(call, rule.key)[0] };
    return { kind: rule.is === 'read' ? 'read' : 'database', call };
  }
  return undefined;
}

/** What a call does beyond the process. `models` are the calls that the tracer took for a model's. */
export function operationAt(
  call: Value,
  live: LiveProgram,
  effects: Effects,
  models: Set<Value>,
): Operation | undefined {
  if (models.has(call)) return { kind: 'model', call };
  return catalogued(call, effects, live) ?? onFileSystem(call, live);
}
