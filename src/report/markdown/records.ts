import type { Anchor } from '../../audit/index.ts';
import { blocks, code, fields, sentence, text } from '../document/markdown.ts';
import { userVerdict } from '../marks.ts';
import { operationStatus } from '../observed.ts';
import { series } from '../text.ts';
import { routeSupport } from './causal.ts';
import { attribution, link, recordId, refs, sharedRecords } from './cite.ts';
import { stance } from './comparison.ts';
import { credit, judged } from './contributions.ts';
import { tellFacts } from './facts.ts';
import { cellsOf, routeStatus, titleOf } from './ledger.ts';
import { isModel, isStore, type Model, namePart, places, type Store } from './phrases.ts';
import { FULL } from './room.ts';
import { clauses, effect, factsOn, laterReadBack, legsOut, limits, UNTRACED, visibility } from './route-fields.ts';
import type { ShownClaim } from './select-claims.ts';
import type { Leg, RouteRecord } from './select-routes.ts';
import type { Selection } from './selection.ts';
import { accesses, invalidation, notMemory } from './stores.ts';

function objectRecord({ audit, routes, room, quoted }: Selection, part: Store | Model): string {
  const on = routes.filter(({ subject }) => subject === part);
  const tell = (anchors: Anchor[]): string =>
    room === FULL ? accesses(audit, anchors, room.items) : places(anchors, room.items);
  const account = isModel(part)
    ? [`It calls ${code(part.name)}${part.library ? ` of ${text(part.library)}` : ''}.`]
    : [
        part.writers.length > 0 && `Written by ${tell(part.writers)}.`,
        part.readers.length > 0 && `Read by ${tell(part.readers)}.`,
      ];
  return blocks(
    `#### ${recordId('OBJ', part.id)}`,
    `Label: ${isModel(part) ? 'the answer of ' : ''}${namePart(part)}`,
    !isModel(part) && notMemory(audit, part),
    [...account, on.length > 0 && `Routes: ${refs('RTE', on)}.`].filter(Boolean).join(' '),
    quoted.code(isModel(part) ? part.anchor : [...part.writers, ...part.readers][0]),
  );
}

/** Both ends, and evenly spaced steps between. */
function spaced(anchors: Anchor[], most: number): Anchor[] {
  if (anchors.length <= most) return anchors;
  return Array.from(
    { length: most },
    (_, at) => anchors[Math.round((at * (anchors.length - 1)) / (most - 1))] as Anchor,
  );
}

/** A leg's steps, and the code at the end that is not the record's subject. */
function tellLeg({ audit, room, quoted }: Selection, { subject }: RouteRecord, leg: Leg): string {
  const shown = spaced(leg.anchors, room.steps);
  const step = (anchor: Anchor): string => `${sentence(anchor.note ?? 'It passes here')} (${link(audit, anchor)})`;
  const left = leg.anchors.length - shown.length + (leg.omittedSteps ?? 0);
  const title = `**${series(cellsOf(leg))}**${room === FULL ? ` (${leg.aliases.map(code).join(', ')})` : ''}`;
  if (room === FULL || leg.basis === 'user')
    return blocks(
      title,
      ...leg.anchors.map((anchor, at) => blocks(`Step ${at + 1}. ${step(anchor)}`, quoted.code(anchor))),
    );
  const far = isStore(subject) && leg.from === subject.id ? 0 : isStore(subject) ? -1 : leg.to === subject?.id ? 0 : -1;
  return blocks(
    shown.length > 0 && `${title}${left > 0 ? `, in ${shown.length} of its ${shown.length + left} steps` : ''}:`,
    shown.map((anchor, at) => `${at + 1}. ${step(anchor)}`).join('\n'),
    quoted.code(leg.anchors.at(far)),
  );
}

function routeRecord(selection: Selection, route: RouteRecord): string {
  const { audit } = selection;
  const { subject, legs, aliases } = route;
  const added = route.basis === 'user';
  const traced = (words: string): string => (added ? UNTRACED : words);
  const told = (some: Leg[], kind: 'return' | 'select' | 'recover' | 'loop', most?: number): string =>
    tellFacts(audit, factsOn(selection, some, kind).slice(0, most));
  const lasts = isStore(subject) ? invalidation(selection, subject) : 'inapplicable, as it is no store';
  return blocks(
    `#### ${recordId('RTE', route.id)}`,
    `Label: ${titleOf(route)}`,
    ...legs.map((leg) => tellLeg(selection, route, leg)),
    fields([
      ['Implementation conclusion status', routeStatus(audit, route, 'wired')],
      ['Operation conclusion status', operationStatus(audit, route.cells, code)],
      ['Immediate return', traced(told(legs, 'return', 1) || 'none was traced')],
      ['Later read-back', traced(laterReadBack(selection, route))],
      [
        'Delegated visibility',
        judged(audit, aliases, 'delegated-visibility', added ? undefined : visibility(selection, route)),
      ],
      [
        'Selection predicate',
        traced(told(isStore(subject) ? legsOut(route) : legs, 'select') || 'no filter, slice or limit was traced'),
      ],
      ['Invalidation or expiry', judged(audit, aliases, 'invalidation', added ? undefined : lasts)],
      [
        'Activation or effect',
        traced(clauses(told(legs, 'loop', 1), told(legs, 'recover', 1)) || effect(selection, route)) +
          routeSupport(audit, route),
      ],
      ['Evidence limits', limits(selection, route) === 'none' ? 'none' : 'as in the ledger'],
    ]),
  );
}

/** The sentence itself stands in the comparison. */
function claimRecord({ audit }: Selection, claim: ShownClaim): string {
  return blocks(
    `#### ${recordId('CLM', claim.id)}`,
    `Label: a sentence that ${stance(claim)}${claim.by ? `; ${credit('found', claim.by)}` : ''}${claim.user ? `; ${userVerdict(claim, text)}` : ''}`,
    ...claim.anchors.map((anchor) => `Quoted above ${attribution(audit, anchor)}`),
  );
}

export function records(selection: Selection): string {
  const { objects, routes, claims } = selection;
  return sharedRecords({
    'Operative objects': objects.map((part) => objectRecord(selection, part)),
    Routes: routes.map((route) => routeRecord(selection, route)),
    Claims: claims.map((claim) => claimRecord(selection, claim)),
  });
}
