import type { CitedFact } from '../../audit/index.ts';
import { code, sentence } from '../document/markdown.ts';
import { distinct, series } from '../text.ts';
import { link, refs, snippet } from './cite.ts';
import { factsOf, tellFacts, telling } from './facts.ts';
import { doubtOf, isModel, isStore, namePart, places } from './phrases.ts';
import { FULL } from './room.ts';
import type { Leg, RouteRecord } from './select-routes.ts';
import type { Selection } from './selection.ts';
import { audience } from './stores.ts';

/** For any field that only tracing could fill, on a route that the user added. */
export const UNTRACED = 'uninspected';

const TRIGGER = {
  program: 'on a run of',
  library: 'on a call of',
  request: 'on a request to',
  message: 'on a message to',
  command: 'on the command',
  schedule: 'on the schedule of',
  event: 'on an event for',
};

export const clauses = (...parts: (string | false | undefined)[]): string => distinct(parts.filter(Boolean)).join('; ');

export const legsInto = ({ legs, subject }: RouteRecord): Leg[] => legs.filter(({ to }) => to === subject?.id);
export const legsOut = ({ legs, subject }: RouteRecord): Leg[] => legs.filter(({ to }) => to !== subject?.id);

/** A record's facts of some kinds, each once, as far as there is room. */
export function factsOn({ room }: Selection, legs: Leg[], ...kinds: CitedFact['is'][]): CitedFact[] {
  const all = kinds.flatMap((kind) => legs.flatMap((leg) => factsOf(leg, kind)));
  const byLine = new Map(
    (room === FULL ? all : telling(all)).map((fact) => [`${fact.anchor.path}:${fact.anchor.startLine}`, fact]),
  );
  return [...byLine.values()].slice(0, room.items);
}

/** The tests that decide whether a value arrives. */
export function evaluator(selection: Selection, { legs, facts, guards }: RouteRecord): string {
  const { audit } = selection;
  const flags = legs.map(({ flag }) => flag && `needs ${code(flag.name)}, which is off by default`);
  const tests = factsOn(selection, legs, 'reject', 'condition', 'check').map(
    (fact) => `${fact.is === 'condition' ? 'it lands only ' : ''}${tellFacts(audit, [fact])}`,
  );
  // The audits of the first release have guards, and no facts.
  const bare = facts ? [] : guards.map((guard) => `${snippet(guard)} (${link(audit, guard)})`);
  return clauses(...flags, ...tests, ...bare) || 'no test of the content was traced';
}

export function activation({ audit, room }: Selection, { legs }: RouteRecord): string {
  const told = legs.map(({ entry: id, anchors }) => {
    const entry = audit.entries.find((one) => one.id === id);
    return entry ? `${TRIGGER[entry.trigger]} ${code(entry.name)}` : `whenever ${places(anchors.slice(0, 1))} runs`;
  });
  return distinct(told).slice(0, room.items).join('; ');
}

/** What a decision sets off, or who gets a memory. */
export function targetsOf({ parts, room }: Selection, record: RouteRecord): string {
  const ends = legsOut(record).flatMap(({ to }) => parts.get(to) ?? []);
  return series(distinct(ends.map(namePart)), room.items);
}

export function effect(selection: Selection, record: RouteRecord): string {
  const { subject } = record;
  if (isStore(subject)) return `a later answer draws on ${code(subject.name)}`;
  const targets = targetsOf(selection, record);
  const answer = subject?.output ? `the answer becomes ${code(subject.output)}` : 'the model answers';
  return targets ? `${answer}, and steers ${targets}` : answer;
}

export function laterReadBack({ routes, parts, room }: Selection, record: RouteRecord): string {
  const { subject } = record;
  if (isStore(subject)) {
    const reads = [...legsOut(record).flatMap(({ anchors }) => anchors.slice(0, 1)), ...subject.readers];
    return reads.length > 0
      ? `${places(reads, room.items)} read${distinct(reads.map(({ symbol }) => symbol)).length > 1 ? '' : 's'} ${code(subject.name)}`
      : 'none was traced';
  }
  const keeping = routes.filter(({ legs }) =>
    legs.some(({ from, to }) => from === subject?.id && isStore(parts.get(to))),
  );
  return keeping.length > 0
    ? `through ${refs('RTE', keeping.slice(0, room.items))}`
    : 'inapplicable, as no route shown keeps its answer';
}

/** Which models get to see the value, and through which tools. */
export function visibility(selection: Selection, { subject, legs }: RouteRecord): string {
  const { audit, parts, room } = selection;
  const relays = distinct(legs.flatMap(({ through }) => through))
    .map((id) => parts.get(id))
    .filter(isModel);
  const tools = isModel(subject) && subject.tools && `its tools are ${series(subject.tools.map(code), 8 * room.items)}`;
  return (
    clauses(
      isStore(subject) && audience(selection, subject),
      tools || tellFacts(audit, factsOn(selection, legs, 'delegate')),
      relays.length > 0 && `on the way, ${series(relays.map(namePart), room.items)}`,
    ) || 'no other model or tool was traced'
  );
}

/** What is uncertain about a record's routes. */
export function limits({ audit, parts, room }: Selection, { basis, legs }: RouteRecord): string {
  if (basis === 'user') return 'added by the user: the quotes were checked, but no flow between them was traced';
  const known = distinct(legs.flatMap(({ from, to }) => [from, to])).flatMap((id) => parts.get(id) ?? []);
  const assumed = legs.flatMap(({ assumptions = [] }) => assumptions).slice(0, Math.max(1, room.items - 1));
  return (
    clauses(
      ...assumed.map((anchor) => `assumed: ${sentence(anchor.note ?? 'a step')} (${link(audit, anchor)})`),
      ...known.map(doubtOf),
      legs.some(({ through }) => through.length > 0) && 'a model on the way may drop the content',
    ) || 'none'
  );
}
