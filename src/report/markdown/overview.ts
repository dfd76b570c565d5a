import { type Cell, routesOf, statementsOf } from '../../audit/index.ts';
import { besideWords } from '../beside.ts';
import { blocks, code, inline, sentence, table, text, toMarkdown } from '../document/markdown.ts';
import { cellMarks, userVerdict, withoutUser } from '../marks.ts';
import { DAGGER, dagger, withoutModels } from '../panel.ts';
import { rowTable } from '../row.ts';
import { besideSections, layersTable } from '../sections/beside.ts';
import { tellDispute } from '../sections/cite.ts';
import { level } from '../sections/level.ts';
import { mismatches } from '../sections/mismatches.ts';
import { modelAccount } from '../sections/model-account.ts';
import { modelReview } from '../sections/model-review.ts';
import type { System } from '../sections/system.ts';
import { capitalise, distinct, series } from '../text.ts';
import { tellOverruled, USER_MARK } from '../user-review.ts';
import { bestAnchor, MEANING, statusWords, unreadShare } from '../wording.ts';
import { besideWarnings } from './beside.ts';
import { link, links, recordId, refs } from './cite.ts';
import { creditAfter } from './contributions.ts';
import { drawLoop } from './loop.ts';
import { isStore, tellRoute } from './phrases.ts';
import type { Selection } from './selection.ts';

/** Why the cell is left open. A cell with no other evidence has the line in its own column. */
function tellDoubt({ audit }: Selection, { id, doubt, evidence }: Cell): string {
  if (!doubt) return '';
  const first = audit.cells.find((cell) => cell.doubt?.why === doubt.why);
  if (first && first.id !== id) return `Left open as ${code(first.id)} is.`;
  const isApart = evidence.length > 0 && doubt.ground !== 'loose-claim';
  return sentence(doubt.why) + (isApart && doubt.anchor ? ` See ${link(audit, doubt.anchor)}.` : '');
}

/** The memories beside that of the best route. Without them, one route would read as the only one. */
function otherMemories({ parts, room }: Selection, cell: Cell): string {
  const [best = [], ...others] = routesOf(cell).map(({ from, to, by }) =>
    [parts.get(from), parts.get(to)].filter(isStore).map(({ name }) => code(name) + dagger(by)),
  );
  const names = distinct(others.flat()).filter((name) => !best.includes(name));
  return names.length > 0 ? ` Also ${series(names, 2 * room.items)}.` : '';
}

function finding(selection: Selection, cell: Cell): string {
  if (cell.reason === 'overruled') return text(tellOverruled(selection.audit, cell) ?? '');
  const [best] = cell.evidence;
  if (best?.kind === 'route')
    return tellRoute(selection, cell.id, best) + creditAfter('Proposed', best.by) + otherMemories(selection, cell);
  const open = tellDoubt(selection, cell);
  if (best) {
    const record = selection.claims.find(({ passage, kind }) => passage === best.id && kind === best.kind);
    const said = `${best.kind === 'denial' ? 'Denied' : 'Said'} in ${record ? refs('CLM', [{ id: record.id }]) : 'the prose'}`;
    if (best.kind === 'denial') return `${said}.${creditAfter('Found', best.by)}`;
    const [denial] = statementsOf(cell, 'denial');
    const dispute = denial ? ` Denied at ${links(selection.audit, denial.anchors, 1)}${dagger(denial.by)}.` : '';
    return `${said}, with no route traced.${creditAfter('Found', best.by)}${dispute}${open && ` ${open}`}`;
  }
  if (open) return open;
  const lead = selection.audit.leads.find((candidate) => candidate.cell === cell.id);
  if (lead) return `A partial route stops short.${creditAfter('Proposed', lead.by)} ${sentence(capitalise(lead.ends))}`;
  return cell.reason === 'not-analysed' ? 'Nothing in what was read; the rest could decide it.' : 'No route or claim.';
}

function cellRow(selection: Selection, cell: Cell): string[] {
  const { audit, routes } = selection;
  const anchor =
    bestAnchor(cell) ?? cell.doubt?.anchor ?? audit.leads.find((lead) => lead.cell === cell.id)?.anchors.at(-1);
  const record = routes.find(({ aliases }) => aliases.includes(routesOf(cell)[0]?.id ?? ''));
  const status = record ? `[**wired**](#${recordId('RTE', record.id).toLowerCase()})` : statusWords(cell);
  const disputes = (cell.disputes ?? []).map((dispute) => `${inline(tellDispute(audit, dispute))}.`);
  const verdict = userVerdict(cell.evidence[0] ?? {}, text);
  const reviewed = [withoutModels(audit, cell), verdict && capitalise(verdict), withoutUser(audit, cell)];
  return [
    `${code(cell.id)} ${MEANING[cell.id]}`,
    status + cellMarks(audit, cell) + besideWords(audit, cell) + (disputes.length > 0 ? ', disputed' : ''),
    [finding(selection, cell), ...reviewed, ...disputes].filter(Boolean).join(' '),
    anchor ? link(audit, anchor) : '',
  ];
}

/** The summary that stands under the title. */
export function overview(selection: Selection, system: System): string {
  const { audit } = selection;
  const unread = unreadShare(audit);
  const hidden = distinct(audit.coverage.skipped.filter(({ hides }) => hides).map(({ path }) => code(path)));
  return blocks(
    '## Summary',
    toMarkdown(modelAccount(audit), 3),
    rowTable(audit),
    '● reported, – insufficient, ✕ absent; ■ stated, · not stated. S is sensing, M memory and A action.',
    audit.panel && `${DAGGER} marks what a model reviewer contributed, and what rests on it.`,
    audit.userReview && `${USER_MARK} marks what the user's review changed, accepted or added.`,
    unread && `**${unread} was not analysed** (${series(hidden, 2)}), so open cells may hold more than is shown.`,
    besideWarnings(audit),
    toMarkdown(layersTable(system)),
    table(
      ['Cell', 'Status', 'Finding', 'Best anchor'],
      audit.cells.map((cell) => cellRow(selection, cell)),
    ),
    toMarkdown([mismatches(system, selection.quoted.say), besideSections(system)], 3),
    '### Loop',
    drawLoop(selection),
    toMarkdown([level(system), modelReview(system)], 3),
  );
}
