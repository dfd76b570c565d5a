import { type Audit, routesOf } from '../../audit/index.ts';
import { blocks, code, fields, text } from '../document/markdown.ts';
import { evidenceMarks, mismatchMarks, userVerdict } from '../marks.ts';
import { operationStatus } from '../observed.ts';
import { capitalise, distinct, series } from '../text.ts';
import { MISMATCH_TITLE } from '../wording.ts';
import { observedOnly } from './beside.ts';
import { routeSupport } from './causal.ts';
import { refs, sourced } from './cite.ts';
import { credit, judged, withDisputes } from './contributions.ts';
import { controlLedger } from './controls.ts';
import { ends, horizon, isModel, isStore, namePart, places } from './phrases.ts';
import { FULL } from './room.ts';
import { activation, effect, evaluator, legsInto, legsOut, limits, targetsOf, UNTRACED } from './route-fields.ts';
import type { Leg, RouteRecord } from './select-routes.ts';
import type { Selection } from './selection.ts';

function functionOf({ cells }: RouteRecord): string {
  const has = (...some: string[]): boolean => cells.some((cell) => some.includes(cell));
  if (has('revision')) return 'behavior/policy adaptation';
  if (has('S->M', 'A->M', 'record', 'outcome')) return 'retention';
  return has('A->S', 'attribution') ? 'check/evidence production' : 'operational admission/selection/consumption';
}

function relation({ parts }: Selection, { legs, cells, subject }: RouteRecord): string {
  if (cells.includes('revision'))
    return `non-truth-apt policy/content update: ${legs.find(({ changes }) => changes)?.changes ?? 'mechanism'}`;
  const starts = legs.flatMap(({ from, through }) => [from, ...through]).map((id) => parts.get(id));
  if (isModel(subject) || starts.some(isModel)) return 'truth-apt transformation: indeterminate';
  return starts.every(isStore) ? 'no content change' : 'truth-apt transformation: acquisition/import';
}

/** A model may ignore its prompt; code does what it is given. */
function force({ parts }: Selection, record: RouteRecord): string {
  const targets = legsOut(record).map(({ to }) => parts.get(to));
  if (targets.some((target) => !isModel(target))) return 'enforcing';
  return isStore(record.subject) && targets.length === 0 ? 'permissive' : 'advisory';
}

function transition(selection: Selection, record: RouteRecord): string {
  const { subject, basis, anchors } = record;
  if (!subject) return distinct(ends(selection, record).slice(0, basis === 'user' ? anchors.length : 2)).join(' → ');
  const starts = distinct(legsInto(record).map((leg) => ends(selection, leg)[0]));
  return [series(starts, selection.room.items), namePart(subject), targetsOf(selection, record)]
    .filter(Boolean)
    .join(' → ');
}

function authority({ room }: Selection, record: RouteRecord): string {
  const [writes, reads] = [legsInto(record), legsOut(record)].map((legs) =>
    places(
      legs.flatMap(({ anchors }) => anchors.slice(-1)),
      room.items,
    ),
  );
  if (isStore(record.subject))
    return [writes && `${writes} may write`, reads && `it changes what ${reads} is given`].filter(Boolean).join('; ');
  return reads ? `the answer directs ${reads}` : 'it changes what the model is asked';
}

/** Consumer, channel, force and horizon. */
function authorityPath(selection: Selection, record: RouteRecord): string {
  const { subject, anchors } = record;
  const consumer = places((legsOut(record)[0]?.anchors ?? anchors).slice(-1));
  const strength = force(selection, record);
  const channel = isStore(subject)
    ? code(subject.name)
    : strength === 'enforcing'
      ? 'an argument or condition'
      : 'the prompt';
  return [consumer, channel, strength, isStore(subject) ? horizon(subject) : 'this interaction'].join('; ');
}

/** The cells of a route, marked where a model proposed it or the user reviewed it. */
export function cellsOf({ cells, by, user }: Leg): string[] {
  return cells.map((id) => code(id) + evidenceMarks({ by, user }));
}

export const titleOf = ({ subject, anchors }: RouteRecord): string =>
  subject ? capitalise(namePart(subject)) : `At ${places(anchors)}`;

/** A route's status, with the reviews that proposed it and those that dispute it. */
export function routeStatus(audit: Audit, route: Leg, status: string): string {
  const { by, cells, aliases } = route;
  const credits = [status, by && credit('proposed', by), userVerdict(route, text)];
  return withDisputes(audit, credits.filter(Boolean).join('; '), cells, aliases);
}

function entry(selection: Selection, route: RouteRecord): string {
  const { audit, objects, claims, room } = selection;
  const said = claims.filter(({ cells }) => cells.some((cell) => route.cells.includes(cell)));
  const markers = audit.mismatches
    .filter(({ routes }) => routes.some((id) => route.aliases.includes(id)))
    .map((mismatch) => MISMATCH_TITLE[mismatch.kind] + mismatchMarks(audit, mismatch));
  const seen = audit.trace ? `; in a run: ${operationStatus(audit, route.cells, code)}` : '';
  const added = route.basis === 'user';
  const traced = (words: string): string => (added ? UNTRACED : words);
  const landings = route.legs.flatMap(({ anchors }) => (added ? anchors : anchors.slice(-1)));
  return blocks(
    `### ${titleOf(route)}: ${cellsOf(route).join(', ')}`,
    fields([
      ['Route ID', refs('RTE', [route])],
      ['Route function', functionOf(route)],
      ['Architectural status', routeStatus(audit, route, 'implemented')],
      [
        'Object/candidate ID',
        refs(
          'OBJ',
          objects.filter((part) => part === route.subject),
        ),
      ],
      [
        'Content/update relation',
        judged(audit, route.aliases, 'content-relation', added ? undefined : relation(selection, route)),
      ],
      ['Transition or check target', transition(selection, route)],
      ['Evaluator/condition and domain', traced(evaluator(selection, route))],
      ['Activation and timing', traced(activation(selection, route))],
      [
        'Possible or observed result',
        traced(`possible: ${effect(selection, route)}`) + seen + routeSupport(audit, route),
      ],
      ['Implemented force', traced(force(selection, route))],
      ['Epistemic authority and scope', judged(audit, route.aliases, 'epistemic-authority')],
      ['Operational authority', traced(authority(selection, route))],
      ['Behavioral-authority path', traced(authorityPath(selection, route))],
      ['Evidence source ID and local anchor', sourced(audit, landings, room.items)],
      ['Claim IDs', refs('CLM', said.slice(0, room.items))],
      ['Mismatch marker', distinct(markers).join(', ') || 'none'],
      ['Gap/limit', limits(selection, route)],
    ]),
  );
}

export function ledger(selection: Selection): string {
  const { audit, routes, room } = selection;
  const more =
    audit.cells.flatMap(routesOf).length - routes.flatMap(({ legs }) => legs.flatMap(({ aliases }) => aliases)).length;
  return blocks(
    '## Authority-route ledger',
    routes.length === 0 && 'no route found within boundary',
    more > 0 && `One record stands for each memory or decision. \`--full\` adds ${more} more of their routes.`,
    ...routes.map((route) => entry(selection, route)),
    ...observedOnly(audit),
    room === FULL && controlLedger(selection),
  );
}
