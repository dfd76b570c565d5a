import { type Audit, routesOf } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { blocks, code, fields, text } from '../document/markdown.ts';
import { evidenceMarks, mismatchMarks, userVerdict } from '../marks.ts';
import { operationStatus } from '../observed.ts';
import { distinct, series } from '../text.ts';
import { MISMATCH_TITLE } from '../wording.ts';
import { observedOnly } from './beside.ts';
import { routeSupport } from './causal.ts';
import { refs, sourced } from './cite.ts';
import { credit, judged, withDisputes } from './contributions.ts';
import { controlLedger } from './controls.ts';
import { factsOf } from './facts.ts';
import { ends, horizon, isModel, isStore, namePart, places } from './phrases.ts';
import { activation, effect, evaluator, limits, UNTRACED } from './route-fields.ts';
import type { Part, Selection, ShownRoute } from './selection.ts';

const CONSUMPTION = 'operational admission/selection/consumption';

const FUNCTION: Record<CellId, string> = {
  'S->A': CONSUMPTION,
  'S->M': 'retention',
  'M->A': CONSUMPTION,
  'A->S': 'check/evidence production',
  'M->S': CONSUMPTION,
  'A->M': 'retention',
  record: 'retention',
  outcome: 'retention',
  attribution: 'check/evidence production',
  revision: 'behavior/policy adaptation',
  later_use: CONSUMPTION,
};

function relation({ parts }: Selection, route: ShownRoute): string {
  const { cell, from, through, changes } = route;
  if (cell === 'revision') return `non-truth-apt policy/content update: ${changes ?? 'mechanism'}`;
  const start = parts.get(from);
  const models = [start, ...through.map((id) => parts.get(id))].filter(isModel).map(({ name }) => code(name));
  if (models.length > 0) return `truth-apt transformation: indeterminate (by ${series(distinct(models))})`;
  if (!isStore(start)) return 'truth-apt transformation: acquisition/import';
  const narrowed = places(factsOf(route, 'select').map(({ anchor }) => anchor));
  return narrowed
    ? `truth-apt transformation: non-ampliative reshaping (selected in ${narrowed})`
    : 'no content change';
}

/** A model may ignore its prompt; code does what it is given. */
function force(end: Part | undefined): string {
  if (isModel(end)) return 'advisory';
  return isStore(end) ? 'permissive' : 'enforcing';
}

function authority(end: Part | undefined, target: string): string {
  if (isStore(end)) return `changes what ${code(end.name)} gives to ${places(end.readers) || 'a later read'}`;
  return isModel(end) ? `changes what ${code(end.name)} is given` : `sets off or directs ${target}`;
}

/** Consumer, channel, force and horizon. */
function authorityPath({ parts }: Selection, route: ShownRoute): string {
  const end = parts.get(route.to);
  const store = [end, parts.get(route.from)].find(isStore);
  const consumer = places(isStore(end) ? end.readers : route.anchors.slice(-1)) || 'no cited reader';
  const direct = isModel(end) ? 'the prompt' : 'an argument or condition';
  return [consumer, store ? namePart(store) : direct, force(end), store ? horizon(store) : 'this interaction'].join(
    '; ',
  );
}

/** The cells of a route, marked where a model proposed it or the user reviewed it. */
export function cellsOf({ cells, by, user }: ShownRoute): string[] {
  return cells.map((id) => code(id) + evidenceMarks({ by, user }));
}

/** A route's status, with the reviews that proposed it and those that dispute it. */
export function routeStatus(audit: Audit, route: ShownRoute, status: string): string {
  const { by, cells, aliases } = route;
  const credits = [status, by && credit('proposed', by), userVerdict(route, text)];
  return withDisputes(audit, credits.filter(Boolean).join('; '), cells, aliases);
}

function entry(selection: Selection, route: ShownRoute): string {
  const { audit, parts, objects, claims } = selection;
  const [from, to] = ends(selection, route);
  const end = parts.get(route.to);
  const touched = objects.filter(({ id }) => [route.from, route.to, ...route.through].includes(id));
  const said = claims.filter(({ cells }) => cells.some((cell) => route.cells.includes(cell)));
  const markers = audit.mismatches
    .filter(({ routes }) => routes.some((id) => route.aliases.includes(id)))
    .map((mismatch) => MISMATCH_TITLE[mismatch.kind] + mismatchMarks(audit, mismatch));
  const names = [route.from, route.to].map((id) => code(parts.get(id)?.name ?? id));
  const seen = audit.trace ? `; in a run: ${operationStatus(audit, route.cells, code)}` : '';
  const added = route.basis === 'user';
  const traced = (words: string): string => (added ? UNTRACED : words);
  return blocks(
    `### ${cellsOf(route).join(', ')}: ${added ? `added at ${places(route.anchors)}` : names.join(' to ')}`,
    fields([
      ['Route ID', refs('RTE', [route])],
      ['Route function', FUNCTION[route.cell]],
      ['Architectural status', routeStatus(audit, route, 'implemented')],
      ['Object/candidate ID', refs('OBJ', touched)],
      [
        'Content/update relation',
        judged(audit, route.aliases, 'content-relation', added ? undefined : relation(selection, route)),
      ],
      ['Transition or check target', route.anchors.length === 1 && added ? from : `${from} → ${to}`],
      ['Evaluator/condition and domain', traced(evaluator(selection, route))],
      ['Activation and timing', traced(activation(selection, route))],
      [
        'Possible or observed result',
        traced(`possible: ${effect(selection, route)}`) + seen + routeSupport(audit, route),
      ],
      ['Implemented force', traced(force(end))],
      ['Epistemic authority and scope', judged(audit, route.aliases, 'epistemic-authority')],
      ['Operational authority', traced(authority(end, to))],
      ['Behavioral-authority path', traced(authorityPath(selection, route))],
      ['Evidence source ID and local anchor', sourced(audit, route.anchors, route.anchors.length)],
      ['Claim IDs', refs('CLM', said)],
      ['Mismatch marker', distinct(markers).join(', ') || 'none'],
      ['Gap/limit', limits(selection, route)],
    ]),
  );
}

export function ledger(selection: Selection): string {
  const { audit, routes } = selection;
  const more = audit.cells.flatMap(routesOf).length - routes.flatMap(({ aliases }) => aliases).length;
  return blocks(
    '## Authority-route ledger',
    routes.length === 0 && 'no route found within boundary',
    more > 0 &&
      `These are the best routes of each cell${audit.panel ? ', and any that a model judged or disputes' : ''}. The JSON holds ${more} more, whose stores the summary names.`,
    ...routes.map((route) => entry(selection, route)),
    ...observedOnly(audit),
    controlLedger(selection),
  );
}
