import type { Audit, RouteEvidence } from '../../audit/index.ts';
import { type Block, code, folded, grid, type Inline, joined, list, note, phrase, section } from '../document/tree.ts';
import { isReached, isRecalled, namers, type Part, tellMention, UNREACHED } from '../named.ts';
import { plural } from '../text.ts';
import { USER_MARK, whyNotMemory } from '../user-review.ts';
import { link, links } from './cite.ts';
import { part, type System } from './system.ts';

type Store = Audit['stores'][number];

const MOST_ROWS = 12;
const MOST_MEMORIES = 30;
const USE = { memory: 'memory', unused: 'read, not as memory', 'write-only': 'no read traced' };

export function useOf(audit: Audit, store: Store): string {
  if (whyNotMemory(audit, store.id) !== undefined) return `not memory${USER_MARK}`;
  if (!isReached(store)) return `likely memory; ${UNREACHED}`;
  return store.use === 'memory' && !isRecalled(audit, store) ? 'likely memory; no route to a model' : USE[store.use];
}

/** Those that reach a model first, and those in unreached code last. */
export function memoryStores(audit: Audit): Store[] {
  const rank = (store: Store): number => (isRecalled(audit, store) ? 0 : isReached(store) ? 1 : 2);
  return audit.stores.filter(({ use }) => use === 'memory').sort((a, b) => rank(a) - rank(b));
}

/** The table of memories, for a format that cannot fold the other stores. */
export function memoryTable(audit: Audit): Block {
  const shown = memoryStores(audit).slice(0, MOST_MEMORIES);
  const rows = shown.map((store) => [
    code(store.name),
    `${store.lifetime} ${store.medium}`,
    useOf(audit, store),
    links(audit, store.writers, 1),
    links(audit, store.readers, 1),
    namers(store),
  ]);
  const rest = audit.stores.length - shown.length;
  return [
    rows.length > 0 && grid(['Memory', 'Kind', 'Use', 'Written at', 'Read at', 'Named by'], rows),
    rest > 0 && note(`The JSON lists ${plural(rest, 'other store')}.`),
  ];
}

/** Model calls and inputs, those that somebody else named first. */
export function callTable(audit: Audit, canFold: boolean): Block {
  const rank = (one: Part): number => (one.namedBy?.some((name) => name !== 'halo') ? 0 : isReached(one) ? 1 : 2);
  const rows = [...audit.models, ...audit.inputs]
    .sort((a, b) => rank(a) - rank(b))
    .map((one) => {
      const kind =
        'from' in one
          ? `input: ${one.from}`
          : `model: ${isReached(one) ? (one.roles ?? [one.role]).join(', ') : UNREACHED}`;
      return [code(one.name), kind, link(audit, one.anchor), namers(one)];
    });
  const table = (some: Inline[][]): Block => some.length > 0 && grid(['Call or input', 'Kind', 'At', 'Named by'], some);
  const rest = rows.slice(MOST_ROWS);
  const more = canFold ? folded(`${rest.length} more`, table(rest)) : note(`The JSON lists ${rest.length} more.`);
  return [table(rows.slice(0, MOST_ROWS)), rest.length > 0 && more];
}

/** What was struck, and the places that fit nothing. */
export function declarations(audit: Audit): Block {
  const { struck = [], unplaced = [] } = audit.declared ?? {};
  return list(
    [
      ...struck.map((one) => phrase`${tellMention(audit, one)} was struck by ${namers({ namedBy: one.by })}.`),
      ...unplaced.map(
        (one) => phrase`${tellMention(audit, one)}, named by ${namers({ namedBy: one.by })}, fits nothing: ${one.why}.`,
      ),
    ],
    { most: MOST_MEMORIES },
  );
}

export function callsSection(system: System): Block {
  const { audit } = system;
  const hasAny = audit.models.length + audit.inputs.length > 0 || !!audit.declared;
  return hasAny && part(system, 'calls', 'Model calls and inputs', callTable(audit, true), declarations(audit));
}

/** Who named each part of a route, and what the scorer weighed. */
export function whyCounted(audit: Audit, { from, to, through }: RouteEvidence): Block {
  const all: Part[] = [...audit.inputs, ...audit.models, ...audit.stores];
  const lines = [...new Set([from, ...through, to])].flatMap((id): Inline[] => {
    const one = all.find((each) => each.id === id);
    if (!one) return [];
    const kind = 'medium' in one ? 'a memory' : 'role' in one ? 'a model call' : 'an input';
    const weighed = (one.evidence ?? []).map(({ feature, weight }) => `${feature} (${weight > 0 ? '+' : ''}${weight})`);
    const sure = one.confidence !== undefined && `; ${Math.round(100 * one.confidence)}% likely ${kind}`;
    return [[code(one.name), ', named by ', namers(one), sure, weighed.length > 0 && [': ', joined(weighed)]]];
  });
  return lines.length > 0 && section('Why its parts count:', list(lines));
}
