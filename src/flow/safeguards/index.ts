import type { Analysis } from '../analysis.ts';
import { type Finding, nearest } from '../cells/finding.ts';
import { code, siteOf } from '../describe/steps.ts';
import type { Route, Step } from '../types.ts';
import { findBackups } from './backups.ts';
import { findCaps } from './caps.ts';
import { findApproval, findTests } from './gates.ts';
import { Landing } from './landing.ts';
import { type Proof, stepAt } from './proof.ts';
import { findScope } from './scope.ts';
import { CODE_SAFEGUARDS, type SafeguardFinding } from './types.ts';

const FINDERS: Record<SafeguardFinding['kind'], (landing: Landing) => Proof[]> = {
  verified: findTests,
  enforced: findApproval,
  capped: findCaps,
  reversible: findBackups,
  scoped: findScope,
};
const MOST_WRITES = 8;

/** The route's own write, then the others by which the same model's output reaches the same store. */
function landingsOf(analysis: Analysis, route: Route): Landing[] {
  const { parts, inventory, findings, reach } = analysis;
  const end = route.steps.at(-1);
  const isDescribed = ({ cell, store, hops }: Finding): boolean => {
    if (cell !== 'revision' || !store || inventory.store(store).id !== route.to) return false;
    const model = parts.models.all.find(({ output }) => output === hops[0]?.node);
    const { path, startLine } = siteOf(parts.network.graph.value(hops.at(-1)?.node ?? 1));
    return !!model && inventory.model(model).id === route.from && path === end?.path && startLine === end.startLine;
  };
  const { store, hops = [] } = findings.find(isDescribed) ?? {};
  const own = hops.at(-1)?.node;
  if (!store || !own) return [];
  const others = store.writes.flatMap((node) => {
    const state = node === own ? undefined : nearest(reach.generated, [node]);
    const way = state ? reach.generated.route(state) : [];
    return way[0]?.node === hops[0]?.node ? [{ node, way }] : [];
  });
  if (others.length >= MOST_WRITES) return [];
  return [{ node: own, way: hops }, ...others].map(({ node, way }) => new Landing(analysis, store, way, node));
}

const isFirstOnLine = (step: Step, at: number, steps: Step[]): boolean =>
  steps.findIndex(({ path, startLine }) => path === step.path && startLine === step.startLine) === at;

/** The gates, caps, backups and allow-lists on each revision's route. One that another write gets round is left out. */
export function findSafeguards(analysis: Analysis): SafeguardFinding[] {
  return analysis.routes.flatMap((route) => {
    const [landing, ...others] = route.cell === 'revision' ? landingsOf(analysis, route) : [];
    if (!landing) return [];
    const write = stepAt(
      landing.write,
      `The change is written to ${code(analysis.inventory.store(landing.store).name)}`,
    );
    return CODE_SAFEGUARDS.flatMap((kind) => {
      const proofs = FINDERS[kind](landing);
      const elsewhere = proofs.length > 0 ? others.map((other) => FINDERS[kind](other)[0]) : [];
      if (elsewhere.includes(undefined)) return [];
      return proofs.map(({ steps, provided }) => ({
        kind,
        on: route.id,
        steps: [...steps.filter(isFirstOnLine), write],
        provided: [...provided, ...elsewhere.flatMap((proof) => proof?.provided ?? [])],
      }));
    });
  });
}
