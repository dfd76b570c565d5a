import { type Anchor, type Audit, type Cell, type RouteEvidence, routesOf, statementsOf } from '../audit/index.ts';
import type { CellId } from '../core/index.ts';
import { groundsOf } from './beside.ts';
import { toPlain } from './document/plain.ts';
import { type Block, type Inline, list, listing, paragraph, phrase, quote, section } from './document/tree.ts';
import { fullStatus, userVerdict, withoutUser } from './marks.ts';
import { isReached } from './named.ts';
import { withoutModels } from './panel.ts';
import { cited, credit, link, links } from './sections/cite.ts';
import { declarations, whyCounted } from './sections/parts.ts';
import { routeEnds, routeFacts } from './sections/route.ts';
import { capitalise, dedent } from './text.ts';
import { tellOverruled, USER_MARK } from './user-review.ts';
import { leadsOf, MEANING, unreadShare } from './wording.ts';

/** One cell for a terminal: its routes step by step or, with none, the partial routes that come nearest. */
export function renderExplanation(audit: Audit, id: CellId): string {
  const cell = audit.cells.find((one) => one.id === id);
  if (!cell) throw new Error(`The audit has no cell ${id}.`);
  const { doubt } = cell;
  const routes = routesOf(cell);
  const unread = unreadShare(audit);
  const before = [withoutModels(audit, cell), withoutUser(audit, cell)].filter(Boolean);
  const overruled = tellOverruled(audit, cell);
  const reviewed = list([...before, ...(overruled ? [overruled] : rejections(audit, cell)), ...disputes(audit, cell)]);
  return toPlain([
    section(`${id} (${MEANING[id]}): ${fullStatus(audit, cell)}`, reviewed),
    groundsOf(audit, cell).map(({ title, lines }) => section(`${title}:`, list(lines))),
    routes.map((route, index) => routeBlock(audit, route, `Route ${index + 1} of ${routes.length}`)),
    doubt && section(`Left open: ${doubt.why}`, doubt.anchor && steps(audit, [doubt.anchor])),
    !overruled && leadBlocks(audit, cell),
    list(statements(audit, cell)),
    declarations(audit),
    !!unread && paragraph(`Not analysed: ${unread}. \`halo read\` lists the gaps.`),
  ]);
}

const credited = (verb: string, by: string[] | undefined): Inline => by && phrase` (${credit(verb, by)})`;

function statements(audit: Audit, cell: Cell): Inline[] {
  const shown = statementsOf(cell).filter(({ by, user }, index) => by || user || index < 3);
  return shown.flatMap(({ kind, anchors, by, user }) =>
    anchors.map((at) => [
      phrase`${kind === 'claim' ? 'Claimed' : 'Denied'} at ${link(audit, at)}: "${at.quote.trim()}"`,
      credited('found', by),
      user && ` (${userVerdict({ user }, String)})`,
    ]),
  );
}

function rejections(audit: Audit, { id }: Cell): Inline[] {
  return (audit.userReview?.decisions ?? []).flatMap(({ removed, reason }) =>
    removed
      .filter(({ cell }) => cell === id)
      .map(({ kind, anchors }) => [
        phrase`The ${kind} at ${links(audit, anchors.slice(-1))} was ruled out by the user${USER_MARK}: `,
        quote(reason),
      ]),
  );
}

function disputes(audit: Audit, cell: Cell): Inline[] {
  return (cell.disputes ?? []).map(({ by, evidence, reason, anchors }) => {
    const route = routesOf(cell).findIndex(({ id }) => id === evidence);
    const said = statementsOf(cell).find(({ id }) => id === evidence);
    const passage = said ? phrase`The ${said.kind} at ${links(audit, said.anchors)}` : 'A finding';
    const what = route >= 0 ? `Route ${route + 1}` : passage;
    return cited(audit, phrase`${what} is ${credit('disputed', [by])}: "${reason}"`, anchors);
  });
}

function routeBlock(audit: Audit, route: RouteEvidence, title: string): Block {
  const verdict = userVerdict(route, String);
  if (route.basis === 'user') return section(`${title}: not traced, ${verdict}`, steps(audit, route.anchors));
  return section(
    phrase`${title}: from ${routeEnds(audit, route, Infinity)}${credited('proposed', route.by)}`,
    routeFacts(audit, route),
    whyCounted(audit, route),
    !!verdict && paragraph(capitalise(verdict)),
    steps(audit, route.anchors),
  );
}

function leadBlocks(audit: Audit, cell: Cell): Block {
  const wired = routesOf(cell).length > 0;
  const leads = leadsOf(audit, cell);
  if (leads.length === 0 && !wired) {
    return paragraph(
      !audit.models.some(isReached) ? 'No route: no call of a model was found.' : 'No route, and no partial route.',
    );
  }
  return leads.map(({ anchors, ends, by }, index) => {
    const which = index > 0 ? 'Another' : wired ? 'A' : 'No route. The nearest';
    const title = phrase`${which} partial route${credited('proposed', by)}:`;
    return section(title, steps(audit, anchors), list(['', `Ends here: ${ends}`]));
  });
}

function steps(audit: Audit, anchors: Anchor[]): Block {
  return anchors.map((anchor, index) => {
    const { startLine, endLine, symbol, note } = anchor;
    const width = String(endLine).length + 1;
    const lines = dedent(anchor.quote).map((line, at) =>
      `${String(startLine + at).padStart(width)} | ${line}`.trimEnd(),
    );
    const title = phrase`${index + 1}. ${link(audit, anchor)}${symbol && ` in ${symbol}`}${note && `: ${note}`}`;
    return [paragraph(''), section(title, listing(lines.join('\n')))];
  });
}
