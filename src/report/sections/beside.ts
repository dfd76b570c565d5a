import { type Audit, type Cell, doubtAbout, routesOf, statementsOf } from '../../audit/index.ts';
import { accountsOf, rungsOf, type Verdict, verdictsOf, verdictWords } from '../beside.ts';
import { html } from '../document/html.ts';
import {
  type Block,
  figure,
  grid,
  type Inline,
  list,
  listed,
  note,
  paragraph,
  strong,
  styled,
} from '../document/tree.ts';
import { userMark } from '../marks.ts';
import { dagger } from '../panel.ts';
import { capitalise } from '../text.ts';
import { MEANING } from '../wording.ts';
import { cellLink, part, type System } from './system.ts';

function found(words: string, evidence: Cell['evidence'], partial: boolean): Verdict {
  if (evidence.length === 0) return { words: partial ? 'not analysed' : 'not found', holds: false };
  const marks = dagger(evidence.every(({ by }) => by)) + userMark(evidence.every(({ user }) => user));
  return { words: words + marks, holds: true };
}

function layersOf(audit: Audit, cell: Cell): Verdict[] {
  if (cell.reason === 'overruled') {
    const overruled = { words: `overruled${userMark(true)}`, holds: false };
    return [overruled, overruled, ...verdictsOf(audit, cell)];
  }
  const { partial } = audit.coverage.prose;
  const claimed = found('claimed', statementsOf(cell, 'claim'), partial);
  const denied = found('denied', statementsOf(cell, 'denial'), partial);
  const said = claimed.holds ? { ...claimed, caveat: denied.words } : { ...denied, holds: false };
  const wired = found('wired', routesOf(cell), !!doubtAbout({ route: cell.id }, audit));
  return [denied.holds ? said : claimed, wired, ...verdictsOf(audit, cell)];
}

function tell(verdict: Verdict): Inline {
  if (!verdict.holds) return styled(verdict.words.startsWith('not ') ? 'blank' : '', verdictWords(verdict));
  return styled('holds', [figure(() => html`<i aria-hidden="true">● </i>`, '● '), strong(verdictWords(verdict))]);
}

/** Each kind of evidence for each cell, where the audit has a run. A status alone hides a claim behind a route. */
export function layersTable(system: System): Block {
  const { audit } = system;
  if (!audit.run) return undefined;
  const rows = audit.cells.map((cell) => [
    [cellLink(system, cell.id), figure(() => [' ', styled('note', MEANING[cell.id])])],
    ...layersOf(audit, cell).map(tell),
  ]);
  return grid(['Cell', 'Claimed', 'Wired', ...rungsOf(audit).map(({ heading }) => heading)], rows, 'layers');
}

/** A section for each rung that the audit has. */
export function besideSections(system: System): Block {
  const { audit } = system;
  return accountsOf(audit).map(({ id, title, about, lists, notes, rung }) => {
    const items = lists.map((one) => [
      strong(`${capitalise(one.title)}.`),
      ' ',
      listed(one.cells.map((cell) => cellLink(system, cell))),
    ]);
    const rows = audit.cells
      .filter((cell) => rung.isGrounded(audit, cell))
      .flatMap((cell) => rung.grounds(audit, cell).map((line) => [cellLink(system, cell.id), line]));
    // A page has the grounds in each cell's panel.
    const grounds = figure(() => undefined, rows.length > 0 && grid(['Cell', 'Rests on'], rows));
    return part(system, id, title, paragraph([about, '.']), list(items), grounds, note(notes.join(' ')));
  });
}
