import { routesOf } from '../../audit/cells.ts';
import type { Audit } from '../../audit/schema.ts';
import type { CellId } from '../../core/cells.ts';
import { dagger, mismatchMark } from '../panel.ts';
import { distinct, plural, series } from '../text.ts';
import { MISMATCH_TITLE } from '../wording.ts';
import { link, refs, sourced } from './cite.ts';
import { credit, judged, withDisputes } from './contributions.ts';
import { conditions, ends, horizon, isModel, isStore, namePart, places, restsOn } from './phrases.ts';
import type { Part, Selection, ShownRoute } from './selection.ts';
import { blocks, code, fields, sentence, text } from './syntax.ts';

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

const TRIGGER = {
  program: 'on a run of',
  library: 'on a call of',
  request: 'on a request to',
  message: 'on a message to',
  command: 'on the command',
  schedule: 'on the schedule of',
  event: 'on an event for',
};

function relation({ parts }: Selection, { cell, from, through, changes }: ShownRoute): string {
  if (cell === 'revision') return `non-truth-apt policy/content update: ${changes ?? 'mechanism'}`;
  const start = parts.get(from);
  const models = [start, ...through.map((id) => parts.get(id))].filter(isModel).map(({ name }) => code(name));
  if (models.length > 0) return `truth-apt transformation: indeterminate (by ${series(distinct(models))})`;
  return isStore(start) ? 'no content change' : 'truth-apt transformation: acquisition/import';
}

export function activation({ audit }: Selection, route: ShownRoute): string {
  const entry = audit.entries.find(({ id }) => id === route.entry);
  if (!entry) return `whenever ${places(route.anchors.slice(0, 1))} runs`;
  return `${TRIGGER[entry.trigger]} ${code(entry.name)} (${link(audit, entry.anchor)})`;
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

export function limits({ parts }: Selection, route: ShownRoute): string {
  const known = distinct([route.from, route.to]).flatMap((id) => parts.get(id) ?? []);
  const inferred = known.filter(({ basis }) => basis === 'shape');
  const libraries = series(distinct(known.flatMap(({ library }) => library ?? [])).map(text));
  const basis = inferred.map((part) => `${code(part.name)} is ${restsOn(part)}`);
  if (libraries) basis.push(`takes the catalogue's word for ${libraries}`);
  const between = route.basis === 'shape' && inferred.length === 0 ? [`a step between is ${restsOn(route)}`] : [];
  const omitted = route.omittedSteps ? [`${plural(route.omittedSteps, 'middle step')} not shown`] : [];
  return [...basis, ...between, ...omitted].join('; ') || restsOn(route);
}

/** The cells of a route, marked where a model proposed it. */
export function cellsOf({ cells, by }: ShownRoute): string[] {
  return cells.map((id) => code(id) + dagger(by));
}

/** A route's status, with the reviews that proposed it and those that dispute it. */
export function routeStatus(audit: Audit, { by, cells, aliases }: ShownRoute, status: string): string {
  return withDisputes(audit, by ? `${status}; ${credit('proposed', by)}` : status, cells, aliases);
}

function entry(selection: Selection, route: ShownRoute): string {
  const { audit, parts, objects, claims } = selection;
  const [from, to] = ends(selection, route);
  const end = parts.get(route.to);
  const touched = objects.filter(({ id }) => [route.from, route.to, ...route.through].includes(id));
  const said = claims.filter(({ cells }) => cells.some((cell) => route.cells.includes(cell)));
  const markers = audit.mismatches
    .filter(({ routes }) => routes.some((id) => route.aliases.includes(id)))
    .map((mismatch) => MISMATCH_TITLE[mismatch.kind] + mismatchMark(audit, mismatch));
  const names = [route.from, route.to].map((id) => code(parts.get(id)?.name ?? id));
  const landing = route.anchors.at(-1)?.note;
  return blocks(
    `### ${cellsOf(route).join(', ')}: ${names.join(' to ')}`,
    fields([
      ['Route ID', refs('RTE', [route])],
      ['Route function', FUNCTION[route.cell]],
      ['Architectural status', routeStatus(audit, route, 'implemented')],
      ['Object/candidate ID', refs('OBJ', touched)],
      ['Content/update relation', judged(audit, route.aliases, 'content-relation', relation(selection, route))],
      ['Transition or check target', `${from} → ${to}`],
      ['Evaluator/condition and domain', conditions(selection, route) || 'no condition traced'],
      ['Activation and timing', activation(selection, route)],
      ['Possible or observed result', landing ? `possible: ${sentence(landing)}` : 'uninspected'],
      ['Implemented force', force(end)],
      ['Epistemic authority and scope', judged(audit, route.aliases, 'epistemic-authority')],
      ['Operational authority', authority(end, to)],
      ['Behavioral-authority path', authorityPath(selection, route)],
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
      `These are the best routes of each cell${audit.panel ? ', and any that a model judged or disputes' : ''}. The JSON holds ${more} more.`,
    ...routes.map((route) => entry(selection, route)),
  );
}
