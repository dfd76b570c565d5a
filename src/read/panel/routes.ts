import { isPositive, type Label } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import type { Confirmation, Flow, Lead, Proposal, Route } from '../../flow/index.ts';
import type { Checked } from './check.ts';

/** Asks the code about proposed routes. */
export type Confirm = (proposals: Proposal[]) => Promise<Confirmation>;

type Proposed = Checked['proposals'][number] & { by: string[] };

const MOST_A_REVIEW = 22;

function distinctProposals(reviews: Checked[]): Proposed[] {
  const distinct = new Map<string, Proposed>();
  for (const { id, proposals } of reviews) {
    for (const proposal of proposals.slice(0, MOST_A_REVIEW)) {
      const key = JSON.stringify(proposal);
      distinct.set(key, { ...proposal, by: [...new Set([...(distinct.get(key)?.by ?? []), id])] });
    }
  }
  return [...distinct.values()];
}

/** The known parts, with those that the new routes name. A store that such a route reads is described anew. */
function withParts<Part extends { id: string }>(known: Part[], found: Part[], named: Set<string | undefined>): Part[] {
  const parts = [...known, ...found.filter(({ id }) => named.has(id))];
  return [...new Map(parts.map((part) => [part.id, part])).values()];
}

/** The flow with each proposal in it: as a route where both the code and the vote bear it out, else as a lead. */
export async function withProposals(
  flow: Flow,
  reviews: Checked[],
  votes: Map<CellId, Label>,
  confirm: Confirm,
): Promise<Flow> {
  const proposals = distinctProposals(reviews);
  const whole = proposals.filter(({ broken }) => !broken);
  const confirmation = whole.length > 0 ? await confirm(whole) : undefined;
  const routes = new Map<string, Route>();
  const leads: Lead[] = [];
  for (const proposal of proposals) {
    const { cell, steps, by } = proposal;
    const lead = (ends: string): number =>
      leads.push({ cell, steps: steps.map((step) => ({ ...step, symbol: '', note: '' })), ends, by });
    const verdict = confirmation?.verdicts[whole.indexOf(proposal)];
    if (!verdict || 'ends' in verdict) {
      lead(verdict?.ends ?? 'One of its steps quotes what is not in the sources.');
      continue;
    }
    const route = confirmation?.flow.routes.find(({ id }) => id === verdict.route);
    const isKnown = flow.routes.some((each) => each.cell === cell && each.from === route?.from && each.to === route.to);
    if (!route || isKnown) continue;
    if (!isPositive(votes.get(cell) ?? 'not_stated')) lead('Its steps are linked, but the vote is against the cell.');
    else routes.set(route.id, { ...route, by: [...new Set([...(routes.get(route.id)?.by ?? []), ...by])] });
  }

  const found = confirmation?.flow ?? flow;
  const named = new Set([...routes.values()].flatMap(({ from, to, through, entry }) => [from, to, entry, ...through]));
  return {
    ...flow,
    entries: withParts(flow.entries, found.entries, named),
    inputs: withParts(flow.inputs, found.inputs, named),
    models: withParts(flow.models, found.models, named),
    stores: withParts(flow.stores, found.stores, named),
    actions: withParts(flow.actions, found.actions, named),
    routes: [...flow.routes, ...routes.values()],
    leads: [...flow.leads, ...leads],
  };
}
