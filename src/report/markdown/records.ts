import type { Anchor, Audit } from '../../audit/schema.ts';
import { series } from '../text.ts';
import { link, links, recordId } from './cite.ts';
import { stance } from './comparison.ts';
import { credit, judged } from './contributions.ts';
import { readBack } from './inventory.ts';
import { activation, cellsOf, limits, routeStatus } from './ledger.ts';
import { conditions, horizon, isModel, isStore, namePart, places, tellRoute } from './phrases.ts';
import type { Model, Selection, ShownClaim, ShownRoute, Store } from './selection.ts';
import { blocks, code, fenced, fields, sentence, text } from './syntax.ts';

function dedent(quote: string): string {
  const lines = quote.split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent)).join('\n');
}

function attribution(audit: Audit, anchor: Anchor): string {
  return `--- ${link(audit, anchor)}${anchor.shortened ? ' (the start of a longer passage)' : ''}`;
}

function codeQuote(audit: Audit, anchor: Anchor): string {
  return blocks(fenced(dedent(anchor.quote), /\.([a-z]{1,6})$/.exec(anchor.path)?.[1]), attribution(audit, anchor));
}

function objectRecord({ audit }: Selection, part: Store | Model): string {
  const heading = `#### ${recordId('OBJ', part.id)}`;
  if (isModel(part)) return blocks(heading, `Label: output of ${namePart(part)}`, codeQuote(audit, part.anchor));
  const [first] = [...part.writers, ...part.readers];
  const account = [
    part.writers.length > 0 ? `Written at ${links(audit, part.writers)}.` : 'No write is cited.',
    part.readers.length > 0 ? `Read at ${links(audit, part.readers)}.` : 'No read is cited.',
  ];
  return blocks(heading, `Label: ${namePart(part)}`, account.join(' '), first && codeQuote(audit, first));
}

function routeRecord(selection: Selection, route: ShownRoute): string {
  const { audit, parts } = selection;
  const end = parts.get(route.to);
  const store = [end, parts.get(route.from)].find(isStore);
  const unkept = 'inapplicable, as neither end is a store';
  const untraced = audit.panel ? 'not traced' : 'uninspected';
  const landing = places(route.anchors.slice(-1));
  const steps = route.anchors.map((anchor, index) =>
    blocks(`**Step ${index + 1}.** ${sentence(anchor.note ?? '')}`.trimEnd(), codeQuote(audit, anchor)),
  );
  return blocks(
    `#### ${recordId('RTE', route.id)}`,
    `Label: ${series(cellsOf(route))}. ${tellRoute(selection, route.cell, route)}`,
    ...steps,
    fields([
      ['Implementation conclusion status', routeStatus(audit, route, 'wired')],
      ['Operation conclusion status', 'uninspected'],
      ['Immediate return', isStore(end) ? `inapplicable, as ${landing} stores the value` : `used in ${landing}`],
      ['Later read-back', store ? `${code(store.name)}: ${readBack(store)}` : unkept],
      ['Delegated visibility', judged(audit, route.aliases, 'delegated-visibility')],
      ['Selection predicate', conditions(selection, route) || 'none traced'],
      [
        'Invalidation or expiry',
        judged(
          audit,
          route.aliases,
          'invalidation',
          store ? `${code(store.name)} lasts ${horizon(store)}; deletion is ${untraced}` : unkept,
        ),
      ],
      ['Activation or effect', activation(selection, route)],
      ['Evidence limits', limits(selection, route)],
    ]),
  );
}

function claimRecord({ audit }: Selection, claim: ShownClaim): string {
  return blocks(
    `#### ${recordId('CLM', claim.id)}`,
    `Label: a sentence that ${stance(claim)}${claim.by ? `; ${credit('found', claim.by)}` : ''}`,
    ...claim.anchors.flatMap((anchor) => [`> ${text(anchor.quote)}`, attribution(audit, anchor)]),
  );
}

export function records(selection: Selection): string {
  const kind = (title: string, items: string[]): string =>
    blocks(`### ${title}`, blocks(...items) || 'none declared in this member');
  const { objects, routes, claims } = selection;
  return blocks(
    '## Shared records',
    kind(
      'Operative objects',
      objects.map((part) => objectRecord(selection, part)),
    ),
    kind(
      'Routes',
      routes.map((route) => routeRecord(selection, route)),
    ),
    kind(
      'Claims',
      claims.map((claim) => claimRecord(selection, claim)),
    ),
  );
}
