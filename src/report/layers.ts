import { type Audit, type Cell, doubtAbout, routesOf, statementsOf } from '../audit/index.ts';
import { rungsOf, type Verdict, verdictsOf } from './beside.ts';
import { dagger } from './panel.ts';
import { userMark } from './user-marks.ts';

interface Layers {
  headings: string[];
  rows: { cell: Cell; verdicts: Verdict[] }[];
}

function found(words: string, evidence: Cell['evidence'], partial: boolean): Verdict {
  if (evidence.length === 0) return { words: partial ? 'not analysed' : 'not found', holds: false };
  const marks = dagger(evidence.every(({ by }) => by)) + userMark(evidence.every(({ user }) => user));
  return { words: words + marks, holds: true };
}

/** Each kind of evidence for each cell, where the audit has a run. A status alone hides a claim behind a route. */
export function layersOf(audit: Audit): Layers | undefined {
  if (!audit.run) return undefined;
  const { prose } = audit.coverage;
  const row = (cell: Cell): Layers['rows'][number] => {
    const claimed = found('claimed', statementsOf(cell, 'claim'), prose.partial);
    const denied = found('denied', statementsOf(cell, 'denial'), prose.partial);
    const said = claimed.holds ? { ...claimed, caveat: denied.words } : { ...denied, holds: false };
    const wired = found('wired', routesOf(cell), !!doubtAbout({ route: cell.id }, audit));
    return { cell, verdicts: [denied.holds ? said : claimed, wired, ...verdictsOf(audit, cell)] };
  };
  return {
    headings: ['Claimed', 'Wired', ...rungsOf(audit).map(({ heading }) => heading)],
    rows: audit.cells.map(row),
  };
}
