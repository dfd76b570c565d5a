import { type Anchor, type Audit, type Cell, type RouteEvidence, routesOf, statementsOf } from '../audit/index.ts';
import type { CellId } from '../core/index.ts';
import { besideWords, groundsOf } from './beside.ts';
import { conditionsOf } from './conditions.ts';
import { cellMark, DAGGER, withoutModels } from './panel.ts';
import { capitalise, dedent, distinct, locator, oneLine, series } from './text.ts';
import { cellUserMark, userVerdict, withoutUser } from './user-marks.ts';
import { USER_MARK } from './user-review.ts';
import { MEANING, statusWords, unreadShare } from './wording.ts';

/** One cell for a terminal: its routes step by step or, with none, the partial routes that come nearest. */
export function renderExplanation(audit: Audit, id: CellId): string {
  const cell = audit.cells.find((one) => one.id === id);
  if (!cell) throw new Error(`The audit has no cell ${id}.`);
  const routes = routesOf(cell);
  const unread = unreadShare(audit);
  const offline = withoutModels(audit, cell);
  const blocks = [
    [
      `${id} (${MEANING[id]}): ${statusWords(cell)}${cellMark(audit, cell)}${cellUserMark(audit, cell)}${besideWords(audit, cell)}`,
      ...[offline, withoutUser(audit, cell)].flatMap((line) => (line ? [`  ${line}`] : [])),
      ...rejectionLines(audit, cell),
      ...disputeLines(cell),
    ],
    ...groundsOf(audit, cell).map(({ title, lines }) => [`${title}:`, ...lines.map((line) => `  ${line}`)]),
    ...routes.map((route, index) => routeBlock(audit, route, `Route ${index + 1} of ${routes.length}`)),
    doubtLines(cell),
    ...leadBlocks(audit, cell),
    statementsOf(cell)
      .filter(({ by, user }, index) => by || user || index < 3)
      .flatMap(({ kind, anchors, by, user }) =>
        anchors.map((at) =>
          oneLine(
            `${kind === 'claim' ? 'Claimed' : 'Denied'} at ${locator(at)}: "${at.quote}"${credit('found', by)}${user ? ` (${userVerdict({ user }, oneLine)})` : ''}`,
          ),
        ),
      ),
    unread ? [`Not analysed: ${unread}. \`halo read\` lists the gaps.`] : [],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? [`${lines.join('\n')}\n`] : [])).join('\n');
}

function credit(verb: string, by: string[] | undefined): string {
  return by ? ` (${verb} by model review ${oneLine(series(by))}${DAGGER})` : '';
}

function doubtLines({ doubt }: Cell): string[] {
  return doubt ? [`Left open: ${oneLine(doubt.why)}`, ...(doubt.anchor ? stepLines(doubt.anchor, 0) : [])] : [];
}

function rejectionLines({ userReview }: Audit, { id }: Cell): string[] {
  return (userReview?.decisions ?? []).flatMap(({ removed, reason }) =>
    removed
      .filter(({ cell }) => cell === id)
      .map(({ kind, anchors }) => {
        const at = series(anchors.slice(-1).map(locator));
        return `  ${oneLine(`The ${kind} at ${at} was ruled out by the user${USER_MARK}: “${reason}”`)}`;
      }),
  );
}

function disputeLines(cell: Cell): string[] {
  return (cell.disputes ?? []).map(({ by, evidence, reason, anchors }) => {
    const route = routesOf(cell).findIndex(({ id }) => id === evidence);
    const said = statementsOf(cell).find(({ id }) => id === evidence);
    const passage = said ? `The ${said.kind} at ${series(said.anchors.map(locator))}` : 'A finding';
    const what = route >= 0 ? `Route ${route + 1}` : passage;
    return `  ${oneLine(`${what} is disputed by model review ${by}${DAGGER}: "${reason}" (${series(anchors.map(locator))})`)}`;
  });
}

function routeBlock(audit: Audit, route: RouteEvidence, title: string): string[] {
  const { from, to, through, flag, changes, anchors } = route;
  const verdict = userVerdict(route, oneLine);
  if (route.basis === 'user') return [`${title}: not traced, ${verdict}`, ...anchors.flatMap(stepLines)];
  const parts = [...audit.inputs, ...audit.models, ...audit.stores, ...audit.actions];
  const name = (id: string): string => parts.find((part) => part.id === id)?.name ?? id;
  const passed = parts.filter(({ id }) => [from, to, ...through].includes(id));
  const libraries = series(distinct(passed.flatMap(({ library }) => library ?? [])));
  const inferred = series(distinct(passed.filter(({ basis }) => basis === 'shape').map((part) => part.name)));
  const entry = audit.entries.find(({ id }) => id === route.entry);
  const tests = conditionsOf(route);
  const facts = [
    route.basis === 'catalogue'
      ? `Rests on the catalogue: ${libraries}`
      : `Rests on shape: ${inferred || 'a call on the way'}${libraries && `; and on the catalogue: ${libraries}`}`,
    entry && `Reached from ${entry.name} (${entry.trigger}) at ${locator(entry.anchor)}`,
    flag && `Off by default: needs ${flag.name}${flag.anchor ? ` (${locator(flag.anchor)})` : ''}`,
    tests.length > 0 && `Lands under the conditions at ${series(distinct(tests.map(locator)))}`,
    changes && `Changes: ${changes}`,
    verdict && capitalise(verdict),
  ];
  return [
    oneLine(`${title}: from ${name(from)} to ${name(to)}${credit('proposed', route.by)}`),
    ...facts.flatMap((fact) => (fact ? [`  ${oneLine(fact)}`] : [])),
    ...anchors.flatMap(stepLines),
  ];
}

function leadBlocks({ leads, models }: Audit, cell: Cell): string[][] {
  const wired = routesOf(cell).length > 0;
  const own = leads.filter((lead) => lead.cell === cell.id && (lead.by || !wired));
  if (own.length === 0 && !wired)
    return [[models.length === 0 ? 'No route: no call of a model was found.' : 'No route, and no partial route.']];
  return own.map(({ anchors, ends, by }, index) => [
    `${index > 0 ? 'Another' : wired ? 'A' : 'No route. The nearest'} partial route${credit('proposed', by)}:`,
    ...anchors.flatMap(stepLines),
    '',
    `  Ends here: ${oneLine(ends)}`,
  ]);
}

function stepLines(anchor: Anchor, index: number): string[] {
  const { quote, startLine, endLine, symbol, note } = anchor;
  const width = String(endLine).length;
  return [
    '',
    `  ${oneLine(`${index + 1}. ${locator(anchor)}${symbol ? ` in ${symbol}` : ''}${note ? `: ${note}` : ''}`)}`,
    ...dedent(quote).map((line, at) => `     ${String(startLine + at).padStart(width)} | ${line}`.trimEnd()),
  ];
}
