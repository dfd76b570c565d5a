import type { Audit, RouteEvidence } from '../../audit/index.ts';
import { conditionsOf } from '../conditions.ts';
import { html } from '../document/html.ts';
import { type Block, code, fields, type Html, type Inline } from '../document/tree.ts';
import { link, links } from '../sections/cite.ts';
import { distinct, plural, shorten } from '../text.ts';

function partsOf({ inputs, models, stores, actions }: Audit): { id: string; name: string; library?: string }[] {
  return [...inputs, ...models, ...stores, ...actions];
}

/** Where a route starts and lands. An end that is no listed part is named by its function or its file. */
export function routeEnds(audit: Audit, { from, to, anchors, basis, changes }: RouteEvidence): Html {
  if (basis === 'user') return html`Added by the user, and not traced`;
  const parts = partsOf(audit);
  const name = (id: string, at: number): Inline => {
    const anchor = anchors.at(at);
    return code(shorten(parts.find((part) => part.id === id)?.name ?? anchor?.symbol ?? anchor?.path ?? id, 48));
  };
  return html`${name(from, 0)} to ${name(to, -1)}${changes && `, as its ${changes}`}`;
}

export function routeFacts(audit: Audit, route: RouteEvidence): Block {
  const { from, to, through, basis, flag, omittedSteps } = route;
  const guards = conditionsOf(route);
  const passed = partsOf(audit).filter(({ id }) => [from, to, ...through].includes(id));
  const libraries = distinct(passed.flatMap(({ library }) => library ?? [])).join(', ');
  const entry = audit.entries.find(({ id }) => id === route.entry);
  const rests = {
    catalogue: `the catalogue${libraries && ` (${libraries})`}`,
    shape: 'the shape of the code',
    user: "the user's word",
  };
  return fields([
    ['Rests on', rests[basis]],
    ['Reached from', entry && html`${code(entry.name)} (${entry.trigger}), ${link(audit, entry.anchor)}`],
    ['Off by default', flag && html`needs ${code(flag.name)} ${flag.anchor && link(audit, flag.anchor)}`],
    ['Conditions', guards.length > 0 && links(audit, guards, guards.length)],
    ['Not shown', omittedSteps && `${plural(omittedSteps, 'step')} in the middle`],
  ]);
}
