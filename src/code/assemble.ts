import { factsOf } from './facts.ts';
import type { Ecosystem, Module, Program, Resolution, Stmt } from './ir.ts';
import type { Import, Links, LoweredFile } from './language.ts';
import { compareText } from './paths.ts';

/** The units of one language in one source. */
export interface Group {
  source: string;
  ecosystem: Ecosystem;
  units: LoweredFile[];
  links: Links;
}

export function findImports(body: Stmt[]): Import[] {
  return factsOf(body).imports;
}

/** Numbers the modules, and turns the paths that link them into those numbers. */
export function assemble(groups: Group[]): Program {
  const drafts = groups.map(draftModules);
  const modules = drafts
    .flatMap(({ byPath }) => [...byPath.values()])
    .sort((a, b) => compareText(a.source, b.source) || compareText(a.path, b.path));
  const numbers = new Map(modules.map((module, index) => [module, index]));
  const program: Program = { modules, entries: [] };
  for (const { byPath, targets, links } of drafts) {
    const numbersOf = (paths: string[]): number[] =>
      paths.flatMap((path) => {
        const module = byPath.get(path);
        return (module && numbers.get(module)) ?? [];
      });
    for (const { module, specifier, target } of targets) {
      const resolution: Resolution = Array.isArray(target) ? { modules: numbersOf(target) } : target;
      module.imports.set(specifier, resolution);
    }
    for (const module of byPath.values()) {
      const children = [...(links.children?.(module.path) ?? [])];
      if (children.length > 0) {
        module.children = new Map(children.flatMap(([name, path]) => numbersOf([path]).map((at) => [name, at])));
      }
      if (links.siblings) module.siblings = numbersOf(links.siblings(module.path));
    }
    const seen = new Set<string>();
    for (const { path, ...entry } of links.entries) {
      const key = [path, entry.kind, entry.symbol].join('\n');
      if (!seen.has(key)) program.entries.push(...numbersOf([path]).map((module) => ({ module, ...entry })));
      seen.add(key);
    }
  }
  return program;
}

interface Draft {
  byPath: Map<string, Module>;
  targets: { module: Module; specifier: string; target: ReturnType<Links['resolve']> }[];
  links: Links;
}

function draftModules({ source, ecosystem, units, links }: Group): Draft {
  const byPath = new Map<string, Module>();
  const moduleAt = (path: string): Module => {
    const module = byPath.get(path) ?? { source, path, ecosystem, example: false, body: [], imports: new Map() };
    byPath.set(path, module);
    return module;
  };
  const targets: Draft['targets'] = [];
  for (const unit of units) {
    const module = Object.assign(moduleAt(unit.file.path), { body: unit.body, example: unit.file.role === 'example' });
    for (const specifier of new Set(unit.imports.map((found) => found.specifier))) {
      const target = links.resolve(unit, specifier);
      if (Array.isArray(target)) target.forEach(moduleAt);
      targets.push({ module, specifier, target });
    }
  }
  // Iterating a map also visits what is added meanwhile, so folders within folders are reached.
  for (const path of byPath.keys()) links.children?.(path)?.forEach(moduleAt);
  return { byPath, targets, links };
}
