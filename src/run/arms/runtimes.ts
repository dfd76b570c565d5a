import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { isFile, isInside, realPath } from '../../core/index.ts';

const INTERPRETERS = ['node', 'python', 'python3', 'ruby', 'perl', 'php', 'java', 'go', 'Rscript'];

/** The installation that a folder of programs belongs to, since an interpreter is no use without its library. */
function installationOf(bin: string): string[] {
  const top = dirname(bin);
  if (existsSync(join(top, 'pyvenv.cfg'))) return environmentOf(top);
  // pyenv, rbenv and nodenv keep their versions beside their shims.
  if (basename(bin) === 'shims' || basename(top) === 'node_modules') return [top];
  // The rest of ~/.local is the user's data.
  if (basename(top) === '.local' || top === homedir()) return [bin, join(top, 'lib')];
  const isRuntime = existsSync(join(top, 'lib')) && INTERPRETERS.some((name) => isFile(join(bin, name)));
  return [isRuntime ? top : bin];
}

/** A virtual environment, and the Python that it was made from. */
export function environmentOf(folder: string): string[] {
  const config = join(folder, 'pyvenv.cfg');
  if (!isFile(config)) return [folder];
  const base = /^home\s*=\s*(.+?)\s*$/m.exec(readFileSync(config, 'utf8'))?.[1] ?? '';
  const python = join(folder, 'bin', 'python');
  // The system's own files name these, so only a folder that does hold a Python is taken.
  const bases = [base, isFile(python) ? dirname(realpathSync(python)) : ''].filter(
    (bin) => isAbsolute(bin) && isFile(join(bin, 'python3')) && !existsSync(join(dirname(bin), 'pyvenv.cfg')),
  );
  return [folder, ...bases.flatMap(installationOf)];
}

/** What the programs on a PATH need to start. It never holds the home folder. */
export function runtimesOn(path: string, programs: string[]): string[] {
  const bins = path.split(':').filter((bin) => isAbsolute(bin) && existsSync(bin));
  // pipx, uv and Homebrew put links on the PATH and the programs elsewhere.
  const linked = [...INTERPRETERS, ...programs]
    .flatMap((name) => (isAbsolute(name) ? name : (bins.map((bin) => join(bin, name)).find(isFile) ?? [])))
    .filter(isFile)
    .flatMap((program) => [dirname(program), dirname(realpathSync(program))]);
  return [...new Set([...bins, ...linked])].flatMap(installationOf).filter(isSafeToShow);
}

export function isSafeToShow(folder: string): boolean {
  return existsSync(folder) && !isInside(realPath(homedir()), realpathSync(folder));
}
