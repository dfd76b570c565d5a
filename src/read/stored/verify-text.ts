import type { Anchor } from '../../audit/index.ts';
import { locator, oneLine, plural, shorten } from '../../report/index.ts';
import type { Verification } from './verify.ts';

export function renderVerification({ sources, checked, problems }: Verification): string {
  const where = (place: Omit<Anchor, 'quote'>): string => {
    const line = place.page === undefined ? '' : `, line ${place.startLine} of its text`;
    const cell = place.notebookCell === undefined ? '' : `, cell ${place.notebookCell}`;
    return `${sources.length > 1 ? `${place.source} ` : ''}${locator(place)}${line}${cell}`;
  };
  const told = problems.flatMap((problem) => {
    const { state, anchor } = problem;
    const others = state === 'moved' && problem.alternatives > 0 && plural(problem.alternatives, 'other place');
    const fate =
      state === 'moved' ? ` to ${where(problem.to)}${others ? ` (or ${others})` : ''}` : `: ${problem.reason}`;
    return [oneLine(`${state} ${where(anchor)}${fate}`), `  ${shorten(oneLine(anchor.quote), 100)}`];
  });
  const counts = ['moved', 'vanished', 'unread'].flatMap((kind) => {
    const { length } = problems.filter(({ state }) => state === kind);
    return length > 0 ? `, ${length} ${kind}` : [];
  });
  const read = sources.map(({ id, location, changed }) =>
    oneLine(`${id}: ${location}, ${changed ? 'changed since the audit' : 'as it was audited'}`),
  );
  const total = `${plural(checked, 'quote')} checked: ${checked - problems.length} in place${counts.join('')}.`;
  return `${[...read, ...told, total].join('\n')}\n`;
}
