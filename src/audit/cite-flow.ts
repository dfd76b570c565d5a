import type { CellId } from '../core/index.ts';
import type { Fact, Flow, Site, Step } from '../flow/index.ts';
import type { Gate } from './gate.ts';
import { slug, uniqueIds } from './ids.ts';
import { type Anchor, type Audit, type CitedFact, MAX_ANCHORS, type Parts, type RouteEvidence } from './schema.ts';

export interface CitedFlow {
  parts: Parts;
  routes: { cell: CellId; evidence: RouteEvidence }[];
  leads: Audit['leads'];
  unrequested: Anchor[];
  approvals: Anchor[];
}

/** All the steps or none. A long chain keeps both ends and loses its middle. */
function citeSteps(steps: Step[], gate: Gate): Anchor[] | undefined {
  const anchors = steps.flatMap((step) => gate.code(step) ?? []);
  if (anchors.length === 0 || anchors.length < steps.length) return undefined;
  return anchors.filter((_, index) => index < MAX_ANCHORS / 2 || index >= anchors.length - MAX_ANCHORS / 2);
}

function citeFacts(facts: Fact[] | undefined, gate: Gate): { facts?: CitedFact[] } {
  const cited = (facts ?? []).flatMap(({ is, shows, ...step }) => {
    const anchor = gate.code(step);
    return anchor && (shows?.test(anchor.quote) ?? true) ? [{ is, anchor }] : [];
  });
  return cited.length > 0 ? { facts: cited } : {};
}

/** An id is a slug of a part's name or function, in which a secret can no longer be recognised. It is made anew. */
function renameSecretIds({ entries, inputs, models, stores, actions }: Flow, { redact }: Gate): Map<string, string> {
  const parts = [...entries, ...inputs, ...models, ...stores, ...actions];
  const unique = uniqueIds();
  for (const { id } of parts) unique(id);
  return new Map(
    parts.flatMap((part): [string, string][] => {
      const exposed = [part.name, 'site' in part ? part.site.symbol : ''].find((name) => redact(name) !== name);
      return exposed ? [[part.id, unique(slug(redact(exposed)))]] : [];
    }),
  );
}

export function citeDeclared({ unplaced, struck }: NonNullable<Flow['declared']>, { redact }: Gate): Audit['declared'] {
  const safe = <One extends (typeof struck)[number]>(one: One): One => ({
    ...one,
    ...(one.name && { name: redact(one.name) }),
    ...(one.at && { at: { ...one.at, path: redact(one.at.path) } }),
  });
  return { unplaced: unplaced.map(safe), struck: struck.map(safe) };
}

/** Passes every place that the tracer names through the gate. */
export function citeFlow(flow: Flow, gate: Gate): CitedFlow {
  const { redact } = gate;
  const renamed = renameSecretIds(flow, gate);
  const safe = (id: string): string => renamed.get(id) ?? id;
  const citeAll = (sites: Site[]): Anchor[] => sites.flatMap((site) => gate.code(site) ?? []);
  const citeParts = <Part extends { id: string; name: string; site: Site }>(parts: Part[]) =>
    parts.flatMap(({ site, ...part }) =>
      citeAll([site]).map((anchor) => ({ ...part, id: safe(part.id), name: redact(part.name), anchor })),
    );

  const unique = uniqueIds();
  const routes = flow.routes.flatMap(({ cell, steps, flag, entry, changes, by, ...route }) => {
    const anchors = citeSteps(steps, gate);
    if (!anchors) return [];
    const [from, to] = [safe(route.from), safe(route.to)];
    const exposed = [route.from, route.to, entry ?? '', ...route.through].some((id) => renamed.has(id));
    const evidence: RouteEvidence = {
      kind: 'route',
      id: unique(exposed ? slug(`${cell} ${from} to ${to}`) : route.id),
      anchors,
      ...(steps.length > anchors.length && { omittedSteps: steps.length - anchors.length }),
      basis: route.basis,
      from,
      to,
      through: route.through.map(safe),
      ...(entry !== undefined && { entry: safe(entry) }),
      ...(route.assumptions && { assumptions: citeAll(route.assumptions) }),
      guards: citeAll(route.guards),
      ...citeFacts(route.facts, gate),
      ...(flag && { flag: { name: redact(flag.name), anchor: gate.code(flag.site) } }),
      ...(changes && { changes }),
      ...(by && { by }),
    };
    return [{ cell, evidence }];
  });

  return {
    parts: {
      entries: citeParts(flow.entries),
      inputs: citeParts(flow.inputs),
      models: citeParts(flow.models).map(({ output, format, tools, ...model }) => ({
        ...model,
        ...(output && { output: redact(output) }),
        ...(format && { format: redact(format) }),
        ...(tools && { tools: tools.map(redact) }),
      })),
      actions: citeParts(flow.actions),
      stores: flow.stores.map(({ facts, content, seenBy, ...store }) => ({
        ...store,
        id: safe(store.id),
        name: redact(store.name),
        writers: citeAll(store.writers),
        readers: citeAll(store.readers),
        ...(content && { content: content.map(redact) }),
        ...(seenBy && { seenBy: seenBy.map(safe) }),
        ...citeFacts(facts, gate),
      })),
    },
    routes,
    leads: flow.leads.flatMap(({ cell, steps, ends, by }) => {
      const anchors = citeSteps(steps, gate);
      return anchors ? [{ cell, anchors, ends: redact(ends), ...(by && { by }) }] : [];
    }),
    unrequested: citeAll(flow.unrequested),
    approvals: citeAll(flow.approvals),
  };
}
