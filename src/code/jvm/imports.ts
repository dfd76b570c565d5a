import type { SourceFile } from '../../core/index.ts';
import { declare, dotted, lines, madeUpName } from '../build.ts';
import type { Stmt } from '../ir.ts';
import type { Links, LoweredFile, PathEntry } from '../language.ts';
import { baseName, folderOf } from '../paths.ts';
import type { Node } from '../tree.ts';
import { BEAN, MAIN } from './frameworks.ts';
import type { Scope } from './scope.ts';

/** Extensions that must be imported, but act on the receiver in scope as its own methods do. */
const ON_RECEIVER =
  /^(io\.ktor\.client\.request\.setBody|kotlinx\.serialization\.json\.(put|add|addAll)|kotlinx\.coroutines\.flow\.(emitAll|collect|collectLatest|update))$/;

/** An import's specifier is its package and its top-level name, or `*`. What lies below that name is a member. */
export function importing(node: Node, path: string, all: boolean, alias: string | undefined, scope: Scope): Stmt[] {
  const segments = path.replace(/[`\s]/g, '').split('.');
  if (all) return [{ kind: 'import', specifier: `${segments.join('.')}.*`, all, ...lines(node) }];
  const firstClass = segments.findIndex((segment) => /^[A-Z]/.test(segment));
  const top = segments.slice(0, firstClass < 0 ? undefined : firstClass + 1);
  const below = segments.slice(top.length).filter((segment) => segment !== 'Companion');
  const local = alias ?? segments.at(-1) ?? '';
  const imported = { kind: 'import' as const, specifier: top.join('.'), name: top.at(-1), ...lines(node) };
  if (below.length === 0) {
    if (alias || !ON_RECEIVER.test(imported.specifier)) scope.define(local);
    return [{ ...imported, local }];
  }
  const holder = madeUpName(node, top.at(-1) ?? '');
  const own = madeUpName(node, local);
  scope.define(local, { variable: own });
  return [{ ...imported, local: holder }, declare(node, dotted(node, own), dotted(node, [holder, ...below].join('.')))];
}

const packageOf = ({ text }: SourceFile): string =>
  /^\uFEFF?[ \t]*package[ \t]+([\w.`]+)/m.exec(text)?.[1]?.replaceAll('`', '') ?? '';

const declared = ({ body }: LoweredFile): string[] =>
  body.flatMap((stmt) => (stmt.kind === 'assign' && stmt.target.kind === 'name' ? [stmt.target.name] : []));

export function linkUnits(units: LoweredFile[], files: SourceFile[]): Links {
  const offered = new Map<string, string[]>();
  const packages = new Map(units.map(({ file }) => [file.path, packageOf(file)]));
  for (const unit of units) {
    const { path } = unit.file;
    const own = packages.get(path);
    for (const name of new Set(['*', ...declared(unit)])) {
      const specifier = name.startsWith(BEAN) ? name : `${own}.${name}`;
      const paths = offered.get(specifier) ?? [];
      paths.push(path);
      offered.set(specifier, paths);
    }
  }
  const builds = files.filter(({ path }) => /^(pom\.xml|build\.gradle(\.kts)?)$/.test(baseName(path)));
  const roots = builds.map(({ path }) => `${folderOf(path)}/`.replace(/^\/$/, '')).sort((a, b) => b.length - a.length);
  const moduleOf = new Map([...packages.keys()].map((path) => [path, roots.find((root) => path.startsWith(root))]));
  /** Separate applications in one repository often repeat each other's names, so a file's own module comes first. */
  const nearest = (from: string, paths: string[]): string[] => {
    const own = paths.filter((path) => moduleOf.get(path) === moduleOf.get(from));
    return own.length > 0 ? own : paths;
  };
  const published = new Set(builds.filter(isPublished).map(({ path }) => path.slice(0, -baseName(path).length)));
  return {
    resolve({ file }, specifier) {
      const paths = offered.get(specifier);
      if (paths) return specifier.endsWith('*') ? paths : nearest(file.path, paths);
      return specifier.startsWith(BEAN) ? [] : { external: specifier.replace(/\.[^.]*$/, '') };
    },
    siblings: (path) =>
      nearest(
        path,
        (offered.get(`${packages.get(path)}.*`) ?? []).filter((other) => other !== path),
      ),
    entries: units.flatMap((unit): PathEntry[] => {
      const { path, role, text } = unit.file;
      const name = baseName(path).replace(/\.\w+$/, '');
      // Ktor starts the modules that its configuration lists.
      const served = [...text.matchAll(/^fun Application\.(module|main)\(/gm)].map((match) => match[1]);
      const symbols = declared(unit).filter((one) => one === MAIN || one === 'main' || served.includes(one));
      const root = moduleOf.get(path);
      if (root !== undefined && published.has(root) && role !== 'example') return [{ path, kind: 'library', name }];
      return symbols.map((symbol) => ({ path, kind: 'program', symbol, name }));
    }),
  };
}

function isPublished({ text }: SourceFile): boolean {
  return /maven[-.]publish|<distributionManagement>/.test(text) && !/\bapplication\b|spring.boot/.test(text);
}
