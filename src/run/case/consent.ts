import { homedir, tmpdir } from 'node:os';
import { isAbsolute, relative, resolve } from 'node:path';
import { quote } from 'shell-quote';
import { InputError, isInside, keyVariable, realPath } from '../../core/index.ts';
import { runtimesOn } from '../arms/runtimes.ts';
import { isUnder, neededToCall } from './destinations.ts';
import type { RunCase } from './index.ts';
import { fromCase } from './paths.ts';
import { filesNamedBy, programsOf } from './programs.ts';
import { holdsPackages } from './tree.ts';

interface Consent {
  /** Variables, addresses, paths and the word `network`. */
  allow?: string[];
  replay?: boolean;
  sandbox?: boolean;
}

interface Need {
  /** What the case would do, in words for the user. */
  deed: string;
  /** Each must be allowed. */
  names: string[];
}

function callsOf({ model, judge }: RunCase): Need[] {
  const call = (address: string, variable?: string): Need => ({
    deed: variable ? `send ${variable} to ${address}` : `call ${address}`,
    names: neededToCall(address, variable),
  });
  const judgeKey = process.env[keyVariable()]?.trim() ? keyVariable() : undefined;
  const needs = model && 'upstream' in model ? [call(model.upstream, model.keyEnv)] : [];
  if (judge.kind !== 'model' || !judge.baseUrl || !URL.canParse(judge.baseUrl)) return needs;
  // Headers of the environment may hold a key too, so no other provider's address will do.
  const names = neededToCall(judge.baseUrl, keyVariable()).filter((name) => judgeKey || name === judge.baseUrl);
  return [...needs, { ...call(judge.baseUrl, judgeKey), names }];
}

/** The folders that a sandbox would show for the case's own PATH and programs, and not for the user's PATH. */
function runtimesOf(runCase: RunCase): string[] {
  const { command, identity, env } = runCase;
  const programs = [command, identity?.reset ?? [], ...programsOf(runCase)].flatMap((words) => words.slice(0, 1));
  const path = process.env.PATH ?? '';
  const usual = runtimesOn(path, [process.execPath, ...programs.filter((program) => !program.includes('/'))]);
  const known = ['/usr', '/bin', '/sbin', ...usual].map(realPath);
  return runtimesOn(env.PATH ?? path, programs).filter((each) => !known.some((top) => isInside(realPath(each), top)));
}

/** What would open the sandbox. A file or a variable is safe in it while nothing there has a way out. */
function openingsOf(runCase: RunCase, replay: boolean): Need[] {
  const { folder, system, added, mounts, network, passEnv, model } = runCase;
  const home = realPath(homedir());
  const outside = (paths: string[], own: string[]): string[] => {
    const tops = own.filter((top) => !isInside(home, top) && !isInside(realPath(tmpdir()), top));
    return paths.map(realPath).filter((path) => !tops.some((top) => isInside(path, top)) && !holdsPackages(path));
  };
  const systems = system ? [system] : [];
  // `~/.ssh` and `~/.config` are no system, whatever a case calls them.
  const plain = systems.filter((path) => !/^\.(?!\.(\/|$))/.test(relative(home, path)));
  const named = programsOf(runCase).flatMap((command) => filesNamedBy(command, folder));
  const hasWayOut = network || (!replay && model !== undefined && 'upstream' in model);
  const paths = [
    // A folder that is mounted may hold a socket, which is itself a way out.
    ...outside([...mounts, ...runtimesOf(runCase)], [folder]),
    ...(hasWayOut ? outside([...systems, ...added, ...named], [folder, ...plain]) : []),
  ];
  return [
    ...(network ? [{ deed: 'use the network', names: ['network'] }] : []),
    ...(hasWayOut ? passEnv : []).map((name) => ({ deed: `read ${name}`, names: [name] })),
    ...paths.map((path) => ({ deed: `read ${path}`, names: [path] })),
  ];
}

/** A case may come from a stranger, so only the user can let it out of the sandbox or choose where a key goes. */
export function checkConsent(runCase: RunCase, { allow = [], replay = false, sandbox = true }: Consent): void {
  const covers = (given: string, name: string): boolean => {
    if (isAbsolute(name)) return given !== '' && isInside(name, realPath(fromCase(resolve(), given)));
    return given === name || isUnder(name, given);
  };
  const isMissing = (name: string): boolean => !allow.some((given) => covers(given, name));
  const needs = [...(replay ? [] : callsOf(runCase)), ...(sandbox ? openingsOf(runCase, replay) : [])];
  const unmet = needs.filter(({ names }) => names.some(isMissing));
  if (unmet.length === 0) return;
  const deeds = new Set(unmet.map(({ deed }) => deed));
  const names = new Set(unmet.flatMap(({ names }) => names.filter(isMissing)));
  const flags = [...names].map((name) => `--allow ${/^[\w:/.-]+$/.test(name) ? name : quote([name])}`);
  throw new InputError(
    `${runCase.file}: the case would ${[...deeds].join(', and ')}. If you trust it with that, add ${flags.join(' ')}`,
  );
}
