import { append, type SourceFile } from '../core/index.ts';
import { isManifest } from '../flow/index.ts';
import { foldersAbove } from '../sources/index.ts';
import { routesOf } from './cells.ts';
import { fileKey, type Gate } from './gate.ts';
import type { Anchor, Audit } from './schema.ts';

type Project = NonNullable<Audit['projects']>[number];
type Found = Pick<Audit, 'cells' | 'models'>;

/** A model call or a route, by the files that it lies in. */
interface Finding {
  isModel: boolean;
  anchors: Anchor[];
}

/** Within a package, `setup.py` is often an ordinary module. */
function opensProject({ path, text }: SourceFile): boolean {
  return isManifest(path) && (!path.endsWith('setup.py') || /\b(setuptools|distutils)\b/.test(text));
}

function projectsIn(source: string, files: SourceFile[], findings: Finding[]): Project[] {
  // Unlike the tracer, this looks below a manifest at the root: most monorepos have one.
  const folders = new Set(files.flatMap((file) => (opensProject(file) ? foldersAbove(file.path).slice(-1) : [])));
  const holders = new Set([...folders].flatMap(foldersAbove));
  const folderOf = ({ path }: Anchor): string => foldersAbove(path).find((folder) => folders.has(folder)) ?? '.';
  /** The widest path to it that brings no other project along. */
  const wayTo = ({ path }: Anchor): string =>
    foldersAbove(path).find((folder) => folders.has(folder) || !holders.has(folder)) ?? path;

  const byFolder = new Map<string, Finding[]>();
  for (const finding of findings) {
    const [folder, ...others] = new Set(finding.anchors.map(folderOf));
    // A route from one project into another shows them to be parts of one system.
    if (folder && others.length === 0 && finding.anchors.every((anchor) => anchor.source === source)) {
      append(byFolder, folder, finding);
    }
  }
  if (byFolder.size < 2) return [];
  return [...byFolder].map(([folder, own]) => ({
    source,
    folder,
    include: [...new Set(own.flatMap(({ anchors }) => anchors.map(wayTo)))].sort(),
    models: own.filter(({ isModel }) => isModel).length,
    routes: own.filter(({ isModel }) => !isModel).length,
  }));
}

/** The projects of each source in which several hold the product's model calls or routes, the fullest first. */
export function listProjects(files: SourceFile[], { cells, models }: Found, { redact }: Gate): Pick<Audit, 'projects'> {
  const product = files.filter(({ role }) => role === 'product');
  const own = new Set(product.map(fileKey));
  const findings = [
    ...models.map(({ anchor }) => ({ isModel: true, anchors: [anchor] })),
    ...cells.flatMap(routesOf).map(({ anchors }) => ({ isModel: false, anchors })),
  ].filter(({ anchors }) => anchors.every((anchor) => own.has(fileKey(anchor))));
  const bySource = new Map<string, SourceFile[]>();
  for (const file of files) append(bySource, file.source, file);
  const projects = [...bySource]
    .flatMap(([source, all]) => projectsIn(source, all, findings))
    .map((project) => ({ ...project, folder: redact(project.folder), include: project.include.map(redact) }))
    .sort((a, b) => b.models + b.routes - a.models - a.routes);
  return projects.length > 0 ? { projects } : {};
}
