import { posix } from 'node:path';
import { readDocument, type SourceFile } from '../core/index.ts';
import { type Declared, type DeclaredCall, type Flow, type Pointer, pointersOf, USER } from '../flow/index.ts';
import { PLACE, partsFileSchema } from './parts-schema.ts';

/** A path may start with the id of its source. Without one, it means the first source that has it. */
function pointerIn(files: SourceFile[], place: string): Pointer {
  const [, written = '', line] = PLACE.exec(place) ?? [];
  const path = posix.normalize(written.replaceAll('\\', '/')).normalize();
  const file = files.find((one) => [one.path, `${one.source}/${one.path}`].some((name) => name.normalize() === path));
  return { source: file?.source ?? '', path: file?.path ?? path, line: Number(line) };
}

/** Reads a parts file, and gives what finds its places among the files of the sources. */
export async function openParts(file: string): Promise<(files: SourceFile[]) => Declared> {
  const written = await readDocument(file, { kind: 'parts file', version: 1, schema: partsFileSchema });
  return (files) => {
    const by = [USER];
    const pointers = (places: string | string[] | null | undefined): Pointer[] =>
      [places ?? []].flat().map((place) => pointerIn(files, place));
    const calls = (list: typeof written.models | typeof written.inputs): DeclaredCall[] =>
      (list ?? []).flatMap((call): DeclaredCall | [] => {
        if (typeof call === 'string') return { at: pointerIn(files, call), by };
        const { at, strike, reached } = call;
        const { roles, from } = call as Pick<DeclaredCall, 'roles' | 'from'>;
        return reached === false ? [] : { at: pointerIn(files, at), roles: [roles ?? []].flat(), from, strike, by };
      });
    return {
      models: calls(written.models),
      inputs: calls(written.inputs),
      stores: (written.stores ?? [])
        .filter(({ reached }) => reached !== false)
        .map(({ name, lifetime, at, writes, reads, strike }) => ({
          name,
          lifetime,
          writes: [...pointers(at), ...pointers(writes)],
          reads: pointers(reads),
          strike,
          by,
        })),
    };
  };
}

/** Adds what no trace could report: the places outside all traced files, and the names that no store has. */
export function withUntraced(flow: Flow, declared: Declared | undefined, modules: Omit<Pointer, 'line'>[]): Flow {
  if (!declared) return flow;
  const { unplaced = [], struck = [] } = flow.declared ?? {};
  const outside = pointersOf(declared)
    .filter(({ at }) => !modules.some(({ source, path }) => source === at.source && path === at.path))
    .map(({ strike: _, ...mention }) => ({
      ...mention,
      why: mention.at.source ? 'that file is not traced' : 'no such file was read',
    }));
  const names = new Set([...flow.stores, ...struck].map(({ name }) => name));
  const unknown = declared.stores
    .filter(({ name, writes, reads }) => writes.length + reads.length === 0 && !names.has(name))
    .map(({ name, by }) => ({ part: 'store' as const, name, by, why: 'no store has that name' }));
  return { ...flow, declared: { unplaced: [...unplaced, ...outside, ...unknown], struck } };
}
