import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { z } from 'zod';
import { InputError, isInside, readDocument, realPath } from '../../core/index.ts';
import type { Input, JudgeSpec } from '../types.ts';
import { type Arm, armsOf, type Cut, loadCuts, testsOf } from './cuts.ts';
import { within, wordsOf } from './field.ts';
import { loadInputs } from './inputs.ts';
import { fromCase } from './paths.ts';
import { runCaseSchema } from './schema.ts';
import { clearWay, holdsPackages, list, type Tree } from './tree.ts';

type Written = z.output<typeof runCaseSchema>;
type Kept = 'name' | 'env' | 'network' | 'samples' | 'timeout' | 'rubric' | 'compare' | 'budget';

/** A case that has passed every check which needs no process. Its paths are absolute, except `file`. */
export interface RunCase extends Pick<Written, Kept> {
  file: string;
  folder: string;
  system?: string;
  /** The files and folders of `add`. */
  added: string[];
  mounts: string[];
  /** `run.yaml`, the inputs and the patches. */
  ownFiles: string[];
  tree: Tree;
  command: string[];
  passEnv: string[];
  inputs: Input[];
  model?: { upstream: string; keyEnv?: string } | { script: string[] };
  judge: JudgeSpec;
  identity?: { name: string; perArm: boolean; reset?: string[] };
  cuts: Cut[];
  tests: string[][];
  /** The original, the control, and one for each test. */
  arms: Arm[];
}

const FORMAT = { kind: 'case', version: 1, schema: runCaseSchema };

/** Takes a case's folder or its `run.yaml`. A replay needs no keys. */
export async function loadRunCase(path: string, { replay = false }: { replay?: boolean } = {}): Promise<RunCase> {
  const file = caseFile(path);
  const written = await readDocument(file, FORMAT);
  return within(file, async () => {
    const folder = realpathSync(dirname(file));
    const cuts = await loadCuts(written, folder);
    const tests = testsOf(written.tests, cuts);
    const inputs = await within('inputs', () => loadInputs(written.inputs, folder));
    const { name, env, passEnv, network, samples, timeout, rubric, compare, budget } = written;
    const settings = { name, env, passEnv, network, samples, timeout, rubric, compare, budget };
    const programs = programsOf(written);
    const files = await filesOf(written, folder, basename(file));
    const arms = await armsOf(cuts, tests, files.tree, files.system ?? folder);
    checkOwnVariables(written);
    if (!replay) checkKeys(written);
    return { file, folder, ...settings, ...programs, ...files, inputs, cuts, tests, arms };
  });
}

function caseFile(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory()) return path;
  const found = ['run.yaml', 'run.yml'].map((name) => join(path, name)).find(existsSync);
  if (!found) throw new InputError(`${path}: holds no run.yaml. Write one with \`halo run init <repo>\`.`);
  return found;
}

function programsOf({
  command,
  model,
  judge,
  identity,
}: Written): Pick<RunCase, 'command' | 'model' | 'judge' | 'identity'> {
  if (identity && !identity.perArm && !identity.reset) {
    throw new InputError('identity: one play would remember another. Set perArm, or give a reset command.');
  }
  if (model && 'upstream' in model && !(/^https?:\/\//i.test(model.upstream) && URL.canParse(model.upstream))) {
    throw new InputError('model.upstream: is not a URL. Start it with https:// or http://.');
  }
  return {
    command: wordsOf(command, 'command'),
    model: model && 'script' in model ? { script: wordsOf(model.script, 'model.script') } : model,
    judge: judgeOf(judge),
    identity: identity && {
      ...identity,
      reset: identity.reset ? wordsOf(identity.reset, 'identity.reset') : undefined,
    },
  };
}

function judgeOf(judge: Written['judge']): JudgeSpec {
  if (judge === 'exact') return { kind: 'exact' };
  if ('command' in judge) return { kind: 'command', command: wordsOf(judge.command, 'judge.command') };
  return 'metric' in judge ? { kind: 'metric', ...judge } : { kind: 'model', ...judge };
}

function checkOwnVariables({ env, passEnv, cuts }: Written): void {
  const switches = Object.entries(cuts).map(([name, cut]) => [
    `cuts.${name}.boundary`,
    Object.keys(cut.boundary ?? {}),
  ]);
  const fields: Record<string, string[]> = { env: Object.keys(env), passEnv, ...Object.fromEntries(switches) };
  for (const [field, names] of Object.entries(fields)) {
    const taken = names.find((name) => ['HOME', 'TMPDIR', 'HALO_IDENTITY', 'HALO_SAMPLE'].includes(name));
    if (taken) throw new InputError(`${field}: each play gets its own ${taken}. Remove it.`);
  }
}

function checkKeys({ model, passEnv }: Written): void {
  if (model && 'keyEnv' in model && model.keyEnv && !process.env[model.keyEnv]) {
    throw new InputError(`model.keyEnv: ${model.keyEnv} is not set. Export it, or use --replay.`);
  }
  const unset = passEnv.find((name) => process.env[name] === undefined);
  if (unset) throw new InputError(`passEnv: ${unset} is not set. Export it, or remove it from the list.`);
}

async function filesOf(
  written: Written,
  folder: string,
  fileName: string,
): Promise<Pick<RunCase, 'system' | 'added' | 'mounts' | 'ownFiles' | 'tree'>> {
  const existing = (field: string, path: string): string => {
    const found = fromCase(folder, path);
    if (!existsSync(found)) throw new InputError(`${field}: there is no ${found}. Give a path relative to the case.`);
    if (isInside(realPath(homedir()), realpathSync(found))) {
      throw new InputError(`${field}: ${found} holds your whole home folder. Name only what the system needs.`);
    }
    return found;
  };
  const system = written.system && realpathSync(existing('system', written.system));
  if (system && !statSync(system).isDirectory()) throw new InputError(`system: ${system} is a file. Name its folder.`);
  const mounts = written.mounts.map((path) => existing('mounts', path));
  const isShared = (path: string): boolean => holdsPackages(path) || mounts.some((mount) => realPath(mount) === path);
  const ownFiles = [fileName, written.inputs, ...Object.values(written.cuts).map(({ patch }) => patch)].flatMap(
    (path) => (typeof path === 'string' ? resolve(folder, path) : []),
  );
  const tree: Tree = new Map();
  if (system) {
    await within('system', () => list(tree, system, '', { root: system, isShared }));
    // A case may live in the system's folder. The arms have no use for it, and a new judge is not a new system.
    for (const path of ownFiles) tree.delete(relative(system, path));
  }
  const added = written.add.map((path) => existing('add', path));
  for (const from of added) {
    const at = isInside(from, folder) ? relative(folder, from) : basename(from);
    await within('add', () => {
      clearWay(tree, at, system ?? folder);
      list(tree, realpathSync(from), at, { root: folder, isShared });
    });
  }
  return { system, added, mounts, ownFiles, tree };
}
