import { factsOf, type Program } from '../code/index.ts';
import type { Gap, SourceFile } from '../core/index.ts';

/** Each use of a value sees each change to it, so the work grows with the square of a function's size. */
const MOST_CALLS = 2000;

type Place = Pick<Gap, 'source' | 'path'>;

/** A gap that hides the code of these files. */
export function gapAt({ source, path }: Place, reason: string, hidden: SourceFile[]): Gap {
  const bytes = hidden.reduce((sum, file) => sum + (file.kind === 'code' ? file.text.length : 0), 0);
  return { source, path, reason, hides: { what: 'code', bytes } };
}

/** Empties the modules that hold a function too large to trace, and lists them as gaps. */
export function withinBudget(program: Program, files: SourceFile[]): { program: Program; gaps: Gap[] } {
  const gaps: Gap[] = [];
  const modules = program.modules.map((module) => {
    if (factsOf(module.body).mostCalls <= MOST_CALLS) return module;
    const own = files.filter(({ source, path }) => source === module.source && path === module.path);
    gaps.push(gapAt(module, `a function or the top level makes more than ${MOST_CALLS} calls`, own));
    return { ...module, body: [] };
  });
  return { program: { ...program, modules }, gaps };
}
