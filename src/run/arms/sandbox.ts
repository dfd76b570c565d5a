import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, isFile, isInside, realPath } from '../../core/index.ts';
import type { RunCase } from '../case/index.ts';
import { packagesOf, shownTo } from '../case/loadable.ts';
import { holdsPackages, packagesAbove, type Tree } from '../case/tree.ts';
import { relocate, withoutSharing } from './copy.ts';
import { environmentOf, isSafeToShow, runtimesOn } from './runtimes.ts';

const LAUNCHER = fileURLToPath(new URL('../../../assets/run-launch.mjs', import.meta.url));
const SYSTEM_FOLDERS = ['/usr', '/etc', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/nix/store'];
/** Root would otherwise keep the right to mount a folder again for writing. */
const ISOLATION = ['--unshare-all', '--die-with-parent', '--cap-drop', 'ALL'];

/** How plays are kept apart from the machine. `root` is a play's folder, which holds `copy`, `home` and `tmp`. */
export interface Enclosure {
  sandboxed: boolean;
  tree: Tree;
  /** The command line that starts the launcher. */
  launcher(root: string): string[];
  /** An argument or a variable, so that a path into the system leads to the copy. */
  inCopy(text: string, root: string): string;
  /** PATH, HOME and TMPDIR as the play sees them. */
  variables(root: string): Record<string, string>;
  /** The command line and the environment that start a scripted model or a judge, from the case's folder. */
  program(command: string[]): { line: string[]; env: NodeJS.ProcessEnv };
}

/** Where a sandbox shows the socket of its play's proxy. */
export const SOCKET = { outside: 'proxy/socket', inside: '/halo/proxy/socket' };

function searchPath({ env }: RunCase): string {
  return env.PATH ?? process.env.PATH ?? '/usr/local/bin:/usr/bin:/bin';
}

/** What the case gives to each of its commands. */
export function variablesOfCase({ passEnv, env }: RunCase): Record<string, string> {
  const passed = passEnv.flatMap((name) => (process.env[name] === undefined ? [] : [[name, process.env[name]]]));
  return { LANG: 'C.UTF-8', ...Object.fromEntries(passed), ...env };
}

export function withoutSandbox(runCase: RunCase): Enclosure {
  const { system, folder, tree } = runCase;
  return {
    sandboxed: false,
    tree: withoutSharing(tree, system ?? folder),
    launcher: () => [process.execPath, LAUNCHER],
    inCopy: (text, root) => (system ? relocate(text, system, join(root, 'copy')) : text),
    variables: (root) => ({ PATH: searchPath(runCase), HOME: join(root, 'home'), TMPDIR: join(root, 'tmp') }),
    program: (command) => ({ line: command, env: process.env }),
  };
}

/**
 * The copy is mounted at the original's path. So an editable install, a script's first line or an absolute path in a
 * setting leads to the copy, and a prompt that names the folder is the same in every arm.
 */
export function bubblewrap(runCase: RunCase): Enclosure {
  const bwrap = probe();
  const place = runCase.system ?? '/halo/copy';
  const shown = readable(runCase, seenByPlays(runCase), [place]);
  const packages = [...runCase.tree].flatMap(([path, entry]) =>
    entry.kind === 'packages' ? ['--ro-bind', entry.from, join(place, path)] : [],
  );
  // Some systems keep home folders under /usr.
  const hidden = [homedir(), tmpdir()]
    .map(realPath)
    .filter((path) => existsSync(path) && SYSTEM_FOLDERS.some((top) => isInside(path, top)));
  const variables = { PATH: searchPath(runCase), HOME: '/halo/home', TMPDIR: '/tmp' };
  const enclosed = (writable: string[], paths: string[], own: string[]): string[] =>
    [
      [bwrap, ...ISOLATION, ...(runCase.network ? ['--share-net'] : []), ...systemFolders()],
      hidden.flatMap((path) => ['--tmpfs', path]),
      writable,
      ['--ro-bind', LAUNCHER, '/halo/launch.mjs'],
      paths.flatMap((path) => ['--ro-bind', realpathSync(path), path]),
      own,
      // A write anywhere else would be gone by the next session, and pass for a system that forgets.
      ['--remount-ro', '/'],
      ['--', process.execPath, '/halo/launch.mjs'],
    ].flat();
  return {
    sandboxed: true,
    tree: runCase.tree,
    launcher: (root) =>
      enclosed(
        [
          ['--bind', join(root, 'tmp'), '/tmp', '--bind', join(root, 'home'), '/halo/home'],
          ['--ro-bind', dirname(join(root, SOCKET.outside)), dirname(SOCKET.inside)],
        ].flat(),
        shown,
        ['--bind', join(root, 'copy'), place, ...packages, '--chdir', place],
      ),
    inCopy: (text) => text,
    variables: () => variables,
    program(command) {
      const { folder } = runCase;
      const wanted = [
        ...runtimesOn(searchPath(runCase), command.slice(0, 1)),
        ...packagesOf(runCase).flatMap(environmentOf),
        ...shownTo(command, runCase),
      ];
      const env = { ...variablesOfCase(runCase), ...variables };
      const writable = ['--tmpfs', '/tmp', '--tmpfs', '/halo/home', '--dir', folder];
      return {
        line: enclosed(writable, readable(runCase, wanted), ['--chdir', folder]),
        env: { HALO_LAUNCH: JSON.stringify({ command, env, sandboxed: true }) },
      };
    },
  };
}

function systemFolders(): string[] {
  const mount = (path: string): string[] =>
    lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path];
  return [...SYSTEM_FOLDERS.filter(existsSync).flatMap(mount), '--proc', '/proc', '--dev', '/dev'];
}

function seenByPlays(runCase: RunCase): string[] {
  const { command, identity, mounts, system, tree } = runCase;
  const programs = [...command.slice(0, 1), ...(identity?.reset?.slice(0, 1) ?? [])];
  const packages = [...tree.values()].flatMap((entry) => {
    if (entry.kind === 'outward link') return holdsPackages(entry.target) ? entry.target : [];
    return entry.kind === 'packages' ? entry.from : [];
  });
  return [
    ...runtimesOn(searchPath(runCase), programs),
    ...[...mounts, ...packages].flatMap(environmentOf),
    ...(system ? packagesAbove(system) : []),
  ];
}

/** What to mount beside the system folders and those in `mounted`, with none inside another. */
function readable({ network }: RunCase, seen: string[], mounted: string[] = []): string[] {
  const wanted = [
    process.execPath,
    ...runtimesOn('', [process.execPath]),
    ...seen,
    // It is often a link into /run.
    ...(network ? ['/etc/resolv.conf'] : []),
  ].filter(isSafeToShow);
  const covered = [...SYSTEM_FOLDERS, ...mounted];
  const paths = [...new Set(wanted.flatMap((path) => [path, realpathSync(path)]))];
  return paths.filter(
    (path) =>
      path !== '/tmp' &&
      !covered.some((folder) => isInside(path, folder)) &&
      !paths.some((other) => other !== path && other !== '/tmp' && isInside(path, other)),
  );
}

/** Bubblewrap is often installed where it cannot work, as in a container with no user namespaces. */
function probe(): string {
  const refuse = (cause: string): never => {
    throw new InputError(`There is no sandbox here: ${cause}. To run the case with your own rights, add --no-sandbox.`);
  };
  const bins = (process.env.PATH ?? '').split(':').filter(isAbsolute);
  const bwrap = bins.map((bin) => join(bin, 'bwrap')).find(isFile) ?? refuse('bubblewrap (bwrap) is not installed');
  const { status, stderr, error } = spawnSync(bwrap, [...ISOLATION, ...systemFolders(), '--', '/bin/sh', '-c', ':'], {
    encoding: 'utf8',
    env: {},
    timeout: 20_000,
  });
  return status === 0 ? bwrap : refuse(`bubblewrap does not work (${error?.message ?? stderr.trim().slice(0, 200)})`);
}
