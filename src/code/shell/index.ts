import type { Language, LoweredFile } from '../language.ts';
import { byLongestTail } from '../paths.ts';
import { lowerScript } from './lower.ts';

export { lowerCommand } from './lower.ts';
export { INHERITED, PIPED } from './scope.ts';

const functionsOf = ({ body }: LoweredFile): string[] =>
  body.flatMap((stmt) => (stmt.kind === 'assign' && stmt.value?.kind === 'function' ? stmt.value.function.name : []));

export const shell: Language = {
  ecosystem: 'shell',
  lower: (text) => lowerScript(text),
  async link(units) {
    const byPath = new Map(units.map((unit) => [unit.file.path, unit]));
    const resolve = ({ file }: LoweredFile, specifier: string): string[] => {
      const path = byLongestTail([...byPath.keys()], specifier, file.path);
      return path ? [path] : [];
    };
    for (const unit of units) {
      const sourced = new Set([unit]);
      for (const one of sourced)
        for (const path of one.imports.flatMap(({ specifier }) => resolve(one, specifier)))
          sourced.add(byPath.get(path) ?? unit);
      const functions = [...sourced].slice(1).flatMap(functionsOf);
      if (functions.length > 0) unit.body = await lowerScript(unit.file.text, functions);
    }
    return { resolve, entries: [] };
  },
};
