import type { z } from 'zod';
import { InputError, readText } from '../../core/index.ts';
import type { Patch } from '../arms/patch.ts';
import { armName, CONTROL, ORIGINAL, type Removal } from '../types.ts';
import { repeated, within } from './field.ts';
import { fromCase } from './paths.ts';
import type { runCaseSchema } from './schema.ts';
import { patchTree, type Tree } from './tree.ts';

type Written = z.output<typeof runCaseSchema>;

export interface Cut extends Omit<Written['cuts'][string], 'patch'> {
  name: string;
  kind: 'code' | 'model' | 'boundary';
  patch?: Patch;
}

/** The original, the control or a test, with all that sets it apart. */
export interface Arm {
  name: string;
  cuts: string[];
  files: Map<string, Buffer>;
  removals: { name: string; removal: Removal }[];
  switches: Record<string, string>;
}

export async function loadCuts(written: Written, folder: string): Promise<Cut[]> {
  const cuts: Cut[] = [];
  for (const [name, { patch, ...cut }] of Object.entries(written.cuts)) {
    await within(`cuts.${name}`, async () => {
      const refuse = (cause: string): never => {
        throw new InputError(cause);
      };
      if (name === ORIGINAL || name === CONTROL) refuse('is the name of an arm with no cut. Choose another.');
      if ([patch, cut.prompt, cut.boundary].filter(Boolean).length !== 1) {
        refuse('needs exactly one of patch, prompt and boundary. To combine kinds, list two cuts in one test.');
      }
      if (cut.prompt && !written.model) refuse('a prompt is cut by the proxy, and the case has no model. Add model.');
      if (cut.boundary && !written.identity) refuse('a cut at a boundary needs a test account. Add identity.');
      if (cut.boundary && Object.keys(cut.boundary).length === 0) refuse('boundary is empty. Name a variable.');
      if (!patch) return void cuts.push({ ...cut, name, kind: cut.prompt ? 'model' : 'boundary' });
      const text = await readText(fromCase(folder, patch), 'patch');
      cuts.push({ ...cut, name, kind: 'code', patch: { name: patch, text } });
    });
  }
  if (cuts.length === 0) throw new InputError('cuts: is empty. Add a cut.');
  return cuts;
}

export function testsOf(written: Written['tests'], cuts: Cut[]): string[][] {
  const names = cuts.map(({ name }) => name);
  if (!written) {
    const cells = [...new Set(cuts.flatMap(({ cell }) => cell ?? []))];
    const groups = cells.map((cell) => cuts.filter((cut) => cut.cell === cell).map(({ name }) => name));
    return [...names.map((name) => [name]), ...groups.filter((group) => group.length > 1)];
  }
  const tests = written.map((test) => [test].flat());
  for (const [at, test] of tests.entries()) {
    const unknown = test.find((name) => !names.includes(name));
    if (unknown) throw new InputError(`tests[${at}]: there is no cut "${unknown}". Use one of ${names.join(', ')}.`);
    const twice = repeated(test);
    if (twice) throw new InputError(`tests[${at}]: names "${twice[0]}" twice. Remove one.`);
  }
  const twice = repeated(tests.map(armName));
  if (twice) throw new InputError(`tests[${twice[1]}]: repeats the test ${twice[0]}. Remove it.`);
  return tests;
}

/** Every patch is tried alone first, so that a fault of its own is not blamed on a test. */
export async function armsOf(cuts: Cut[], tests: string[][], tree: Tree, root: string): Promise<Arm[]> {
  for (const { name, patch } of cuts) {
    if (patch) await within(`cuts.${name}.patch`, () => patchTree(tree, root, [patch]));
  }
  const arm = (name: string, names: string[]): Arm => {
    const own = names.toSorted().flatMap((each) => cuts.filter((cut) => cut.name === each));
    const patches = own.flatMap(({ patch }) => patch ?? []);
    const removals = own.flatMap((cut) => (cut.prompt ? { name: cut.name, removal: cut.prompt } : []));
    return { name, cuts: names, files: patchTree(tree, root, patches), removals, switches: switchesOf(own) };
  };
  const arms = [arm(ORIGINAL, []), arm(CONTROL, [])];
  for (const test of tests) arms.push(await within(`tests: ${armName(test)}`, () => arm(armName(test), test)));
  return arms;
}

function switchesOf(cuts: Cut[]): Record<string, string> {
  const switches = new Map<string, string>();
  for (const [name, value] of cuts.flatMap(({ boundary = {} }) => Object.entries(boundary))) {
    if ((switches.get(name) ?? value) !== value) {
      throw new InputError(`its cuts give ${name} different values. Give each cut its own variable.`);
    }
    switches.set(name, value);
  }
  return Object.fromEntries(switches);
}
