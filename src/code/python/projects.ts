import type { SourceFile } from '../../core/index.ts';
import { readManifest, stringsIn, tableAt } from '../manifest.ts';
import { baseName, folderOf } from '../paths.ts';

/** What one manifest or requirements file declares. */
export interface Project {
  folder: string;
  /** Set where it builds a distribution. */
  name?: string;
  /** Each command or plugin, with its `module:function`. */
  scripts: [name: string, reference: string][];
  /** Spelt as they would be imported, as near as the name tells. */
  dependencies: string[];
}

const NAME = /\bname\s*=\s*["']?([\w.-]+)/;
const SCRIPT = /([\w.-]{1,100})[ \t]*=[ \t]*([A-Za-z_][\w.]*:[A-Za-z_][\w.]*)/g;

export function importName(requirement: string): string {
  return (/^\s*([\w.-]+)/.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-.]/g, '_');
}

export async function readProjects(files: SourceFile[]): Promise<Project[]> {
  const projects: Project[] = [];
  for (const { path, text, role } of files) {
    if (role === 'vendored' || role === 'test') continue;
    const folder = folderOf(path);
    const base = baseName(path);
    if (base === 'pyproject.toml') {
      const { parse } = await import('smol-toml');
      projects.push(pyproject(folder, readManifest(text, parse)));
    } else if (base === 'setup.cfg' || (base === 'setup.py' && /\b(setuptools|distutils)\b/.test(text))) {
      projects.push(setuptools(folder, text));
    } else if (/^requirements.*\.(txt|in)$/.test(base)) {
      projects.push({ folder, scripts: [], dependencies: text.split('\n').map(importName) });
    }
  }
  return projects;
}

function pyproject(folder: string, manifest: unknown): Project {
  const project = tableAt(manifest, 'project');
  const poetry = tableAt(manifest, 'tool', 'poetry');
  const plugins = [project['entry-points'], poetry.plugins].flatMap((groups) => Object.values(tableAt(groups)));
  const scripts = [project.scripts, project['gui-scripts'], poetry.scripts, ...plugins]
    .flatMap((table) => Object.entries(tableAt(table)))
    .flatMap(([name, value]): Project['scripts'] => (typeof value === 'string' ? [[name, value]] : []));
  const requirements = stringsIn([project.dependencies, project['optional-dependencies']]);
  const isBuilt = poetry['package-mode'] !== false && tableAt(manifest, 'tool', 'uv').package !== false;
  return {
    folder,
    name: isBuilt ? stringsIn([project.name, poetry.name])[0] : undefined,
    scripts,
    dependencies: [...requirements, ...Object.keys(tableAt(poetry.dependencies))].map(importName),
  };
}

/** `setup.py` is code and is never run, so only what it spells out is seen. */
function setuptools(folder: string, text: string): Project {
  const required = /install_requires\s*=\s*(\[[^\]]*|(?:\n[ \t]+.*)+)/.exec(text)?.[1] ?? '';
  return {
    folder,
    name: NAME.exec(text)?.[1],
    scripts: [...text.matchAll(SCRIPT)].map(([, name = '', reference = '']) => [name, reference]),
    dependencies: required.split(/["'\n]/).map(importName),
  };
}
