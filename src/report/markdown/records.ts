import { blocks, code, fields, sentence, text } from '../document/markdown.ts';
import { userVerdict } from '../marks.ts';
import { operationStatus } from '../observed.ts';
import { series } from '../text.ts';
import { routeSupport } from './causal.ts';
import { attribution, codeQuote, recordId, refs, sharedRecords } from './cite.ts';
import { stance } from './comparison.ts';
import { credit, judged } from './contributions.ts';
import { factsOf, tellFacts } from './facts.ts';
import { neighbours, tellOutput } from './inventory.ts';
import { cellsOf, routeStatus } from './ledger.ts';
import { isModel, namePart, tellRoute } from './phrases.ts';
import {
  activation,
  effect,
  immediateReturn,
  laterReadBack,
  limits,
  selectionPredicate,
  storeOn,
  UNTRACED,
  visibility,
} from './route-fields.ts';
import type { Model, Selection, ShownClaim, ShownRoute, Store } from './selection.ts';
import { accesses, contentNames, invalidation, notMemory } from './stores.ts';

function modelAccount(selection: Selection, model: Model): string[] {
  const { given, feeds } = neighbours(selection, model);
  return [`${tellOutput(model)}.`, given && `It is given ${given}.`, feeds && `It feeds ${feeds}.`];
}

function storeAccount({ audit }: Selection, store: Store): string[] {
  const names = contentNames(store, 12);
  return [
    names && `It is given ${names}.`,
    store.writers.length > 0 ? `Written by ${accesses(audit, store.writers, 4)}.` : 'No write is cited.',
    store.readers.length > 0 ? `Read by ${accesses(audit, store.readers, 4)}.` : 'No read is cited.',
    `${invalidation(audit, store)}.`,
  ];
}

function objectRecord(selection: Selection, part: Store | Model): string {
  const on = selection.routes.filter(({ from, to, through }) => [from, to, ...through].includes(part.id));
  const account = isModel(part) ? modelAccount(selection, part) : storeAccount(selection, part);
  const quoted = isModel(part) ? part.anchor : [...part.writers, ...part.readers][0];
  return blocks(
    `#### ${recordId('OBJ', part.id)}`,
    `Label: ${isModel(part) ? 'output of ' : ''}${namePart(part)}`,
    !isModel(part) && notMemory(selection.audit, part),
    [...account, on.length > 0 && `Routes: ${refs('RTE', on)}.`].filter(Boolean).join(' '),
    quoted && codeQuote(selection.audit, quoted),
  );
}

function routeRecord(selection: Selection, route: ShownRoute): string {
  const { audit } = selection;
  const store = storeOn(selection, route);
  const added = route.basis === 'user';
  const traced = (words: string): string => (added ? UNTRACED : words);
  const lasts = store ? invalidation(audit, store) : 'inapplicable, as neither end is a store';
  const effects = [activation(selection, route), effect(selection, route), tellFacts(audit, factsOf(route, 'recover'))];
  const steps = route.anchors.map((anchor, index) =>
    blocks(`**Step ${index + 1}.** ${sentence(anchor.note ?? '')}`.trimEnd(), codeQuote(audit, anchor)),
  );
  return blocks(
    `#### ${recordId('RTE', route.id)}`,
    `Label: ${series(cellsOf(route))}. ${tellRoute(selection, route.cell, route)}`,
    ...steps,
    fields([
      ['Implementation conclusion status', routeStatus(audit, route, 'wired')],
      ['Operation conclusion status', operationStatus(audit, route.cells, code)],
      ['Immediate return', traced(immediateReturn(selection, route))],
      ['Later read-back', traced(laterReadBack(selection, route))],
      [
        'Delegated visibility',
        judged(audit, route.aliases, 'delegated-visibility', added ? undefined : visibility(selection, route)),
      ],
      ['Selection predicate', traced(selectionPredicate(selection, route))],
      ['Invalidation or expiry', judged(audit, route.aliases, 'invalidation', added ? undefined : lasts)],
      ['Activation or effect', traced(effects.filter(Boolean).join('; ')) + routeSupport(audit, route)],
      ['Evidence limits', limits(selection, route)],
    ]),
  );
}

function claimRecord({ audit }: Selection, claim: ShownClaim): string {
  return blocks(
    `#### ${recordId('CLM', claim.id)}`,
    `Label: a sentence that ${stance(claim)}${claim.by ? `; ${credit('found', claim.by)}` : ''}${claim.user ? `; ${userVerdict(claim, text)}` : ''}`,
    ...claim.anchors.flatMap((anchor) => [`> ${text(anchor.quote)}`, attribution(audit, anchor)]),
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
