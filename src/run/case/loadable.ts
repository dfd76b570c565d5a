import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isFile, quietly, realPath } from '../../core/index.ts';
import { isSafeToShow } from '../arms/runtimes.ts';
import type { RunCase } from './index.ts';
import { filesNamedBy } from './programs.ts';
import { holdsPackages, NOT_COPIED, packagesAbove } from './tree.ts';

const LARGEST_SCRIPT = 1024 * 1024;
const RELATIVE_PATH = /(?<=["'`])\.\.?\/[^"'`\n\0]{1,300}(?=["'`])/g;

function namesIn(folder: string): string[] {
  // What halo cannot list, a program cannot either.
  return quietly(() => readdirSync(folder).sort()) ?? [];
}

/** The folders of installed packages in which a play or a program may find one. */
export function packagesOf({ system, folder, tree, mounts }: RunCase): string[] {
  const own = [...tree.values()].flatMap((entry) => (entry.kind === 'packages' ? entry.from : []));
  const beside = namesIn(folder).map((name) => join(folder, name));
  const above = [folder, ...(system ? [system] : [])].flatMap(packagesAbove);
  return [...new Set([...own, ...beside, ...mounts, ...above])].filter(existsSync).filter(holdsPackages);
}

/** A virtual environment has the versions in the names of its folders, and Node in each package's manifest. */
export function versionsIn(packages: string): string[] {
  const below = (folder: string): string[] => namesIn(folder).map((name) => join(folder, name));
  if (existsSync(join(packages, 'pyvenv.cfg'))) {
    return below(join(packages, 'lib'))
      .flatMap((python) => namesIn(join(python, 'site-packages')))
      .filter((name) => /\.(dist|egg)-info$/.test(name));
  }
  return namesIn(packages)
    .flatMap((name) => (name.startsWith('@') ? below(join(packages, name)) : join(packages, name)))
    .map((each) => join(each, 'package.json'))
    .filter(isFile)
    .map((manifest) => readFileSync(manifest, 'utf8'));
}

/** All that a scripted model or a judge is shown, beside runtimes and packages. */
export function shownTo(command: string[], { folder, mounts }: RunCase): string[] {
  return [folder, ...filesNamedBy(command, folder), ...mounts].filter(isSafeToShow);
}

/** Every file that a program of the case can load, but for those that `run.yaml` gives another part. */
export function loadableBy(command: string[], runCase: RunCase): string[] {
  const { folder, ownFiles } = runCase;
  const files = new Set<string>();
  const tops = shownTo(command, runCase).map(realPath);
  const visit = (path: string): void => {
    if (isFile(path)) return void (ownFiles.includes(path) || files.add(path));
    const isRun = isFile(join(path, 'run.json')) && isFile(join(path, 'arms.jsonl'));
    if (realPath(path) !== path || holdsPackages(path) || isRun) return;
    for (const name of namesIn(path)) if (!NOT_COPIED.has(name)) visit(join(path, name));
  };
  for (const top of tops) visit(top);
  // Without a sandbox a script can import from further away.
  const scripts = new Set(filesNamedBy(command, folder));
  for (const script of scripts) {
    if (statSync(script).size > LARGEST_SCRIPT) continue;
    for (const path of readFileSync(script, 'utf8').match(RELATIVE_PATH) ?? []) {
      const named = resolve(dirname(script), path);
      for (const file of [named, `${named}.js`, `${named}.ts`].filter(isFile)) scripts.add(file);
    }
  }
  return [...new Set([...files, ...scripts])];
}
