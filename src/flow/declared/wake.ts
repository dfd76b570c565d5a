import type { Fn, Program } from '../../code/index.ts';
import { append, closure, type SourceFile } from '../../core/index.ts';
import type { Library } from '../catalogue/schema.ts';
import { type Linked, linkProgram } from '../link/index.ts';
import type { Linker } from '../link/linker.ts';
import { LiveProgram } from '../link/live.ts';
import { isIn } from './lines.ts';
import { type Declared, isVouched, type Pointer, pointersOf } from './types.ts';

/** The functions around a place, outermost first. Those within one that was never compiled are not known. */
function functionsAround({ modules }: Linker, at: Pointer): Fn[] {
  const inner = ({ values }: Fn): Fn[] =>
    values
      .flatMap(({ definition }) =>
        definition?.kind === 'class' ? [...definition.methods.values()].flat() : (definition ?? []),
      )
      .filter(({ def }) => def.line <= at.line && at.line <= def.end && def.body.length > 0);
  return [
    ...closure(
      modules.all.flatMap(({ fn }) => (isIn(at, fn.module) ? inner(fn) : [])),
      inner,
    ),
  ];
}

/** Keeps, of the ways in that only the second linking has, those that lead to the functions or make their objects. */
function keepLeading({ linker, entries }: Linked, before: LiveProgram, wanted: Fn[]): void {
  const callers = new Map<Fn, Fn[]>();
  for (const [site, links] of linker.links) for (const { fn } of links) append(callers, fn, site.fn);
  const leading = closure(wanted, (fn) => callers.get(fn) ?? []);
  const owners = new Set([...leading].map(({ owner }) => owner));
  const known = new Set([...before.entries.found.keys()].map(({ def }) => def));
  for (const { fn, trigger } of [...entries.found.values()]) {
    const isNeeded = leading.has(fn) || (fn.def.form === 'constructor' && owners.has(fn.owner));
    if (trigger === 'library' && !known.has(fn.def) && !isNeeded) entries.found.delete(fn);
  }
}

/**
 * Links a program so that the parts which the user vouches for run. Where no entry point is seen to reach one, the
 * public functions that lead to it become ways in, or else its own function does.
 */
export function linkAwake(
  program: Program,
  files: SourceFile[],
  catalogue: Library[],
  declared?: Declared,
): LiveProgram {
  const first = new LiveProgram(linkProgram(program, files, catalogue));
  const sleeper = ({ linker, functions }: LiveProgram, at: Pointer): Fn | undefined =>
    functionsAround(linker, at).find((fn) => !functions.has(fn));
  const places = (declared ? pointersOf(declared) : [])
    .filter((word) => isVouched(word) && !word.strike && sleeper(first, word.at))
    .map(({ at }) => at);
  if (places.length === 0) return first;

  const offered = program.modules.flatMap((one, module) =>
    one.example && !places.some((at) => isIn(at, one)) ? [] : { module, kind: 'library' as const, name: one.path },
  );
  const linked = linkProgram({ ...program, entries: [...program.entries, ...offered] }, files, catalogue);
  const { linker, entries } = linked;
  keepLeading(
    linked,
    first,
    places.flatMap((at) => functionsAround(linker, at)),
  );
  for (let live = new LiveProgram(linked); ; live = new LiveProgram(linked)) {
    const left = places.flatMap((at) => sleeper(live, at) ?? []).filter((fn) => !entries.found.has(fn));
    if (left.length === 0) return live;
    for (const fn of left) {
      linker.activate(fn);
      entries.found.set(fn, { fn, trigger: 'library', name: fn.symbol || fn.module.path });
    }
  }
}
