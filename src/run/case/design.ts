import { basename, relative } from 'node:path';
import { InputError, isInside, redact } from '../../core/index.ts';
import { loadSources } from '../../sources/index.ts';
import type { Design, JudgeSpec } from '../types.ts';
import type { RunCase } from './index.ts';

const NOTES = {
  scripted:
    'The model is scripted. The verdicts show how the system is wired, and nothing of how a real model behaves.',
  own: 'The system reaches its own model, so its replies are not recorded and its tokens are not counted.',
  boundary: 'A cut at a boundary ran on a test identity. It tests the mechanism, not what was learned about a user.',
  unsandboxed: "Plays ran without a sandbox (--no-sandbox), and could reach the network and the user's files.",
};

/** The revision is the one that `halo read` gives the folder, so that the two can be matched. */
export async function systemOf({ system }: RunCase, hash: string): Promise<Design['system']> {
  if (!system) return undefined;
  // A way up and down again would spell out the user's folders.
  const location = isInside(system, process.cwd()) ? relative(process.cwd(), system) || '.' : basename(system);
  const sources = await loadSources([system], { offline: true }).catch((error) => {
    // A folder with nothing that halo reads, such as one program, can be run all the same.
    if (error instanceof InputError) return [];
    throw error;
  });
  return { location, revision: sources[0]?.revision ?? `sha256:${hash}` };
}

function modelOf({ model }: RunCase): Design['model'] {
  if (!model) return { kind: 'own', about: "the system's own" };
  if ('script' in model) return { kind: 'scripted', about: redact(`scripted: ${model.script.join(' ')}`) };
  const { origin, pathname } = new URL(model.upstream);
  return { kind: 'upstream', about: redact(origin + pathname.replace(/\/$/, '')) };
}

function aboutJudge(judge: JudgeSpec): string {
  if (judge.kind === 'exact') return 'exact difference';
  if (judge.kind === 'command') return redact(judge.command.join(' '));
  return judge.kind === 'metric' ? judge.metric : judge.model;
}

export function designOf(runCase: RunCase, run: Pick<Design, 'name' | 'system'>, sandboxed: boolean): Design {
  const { inputs, samples, compare, tests, judge, identity } = runCase;
  const cuts = runCase.cuts.filter(({ name }) => tests.flat().includes(name));
  const model = modelOf(runCase);
  return {
    case: runCase.name,
    ...run,
    inputs,
    samples,
    compare,
    tests,
    model,
    judge: { kind: judge.kind, about: aboutJudge(judge) },
    ...(identity && { identity: identity.name }),
    cuts: cuts.map(({ name, kind, cell, routes, about }) => ({
      name,
      kind,
      ...(cell && { cell }),
      routes,
      ...(about && { about }),
    })),
    notes: [
      ...(model.kind === 'upstream' ? [] : [NOTES[model.kind]]),
      ...(cuts.some(({ kind }) => kind === 'boundary') ? [NOTES.boundary] : []),
      ...(sandboxed ? [] : [NOTES.unsandboxed]),
    ],
  };
}
