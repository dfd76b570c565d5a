import type { Audit } from '../../audit/index.ts';
import { type Block, code, grid, joined, listed, note, paragraph, phrase } from '../document/tree.ts';
import { plural } from '../text.ts';

const NARROWED = {
  include: 'only the paths',
  exclude: 'without the paths',
  includeHeadings: 'only prose under',
  excludeHeadings: 'without prose under',
};

/** What the audit was narrowed to, and what it read. */
export function sources({ scope = {}, sources: all }: Audit): Block {
  const limits = Object.entries(scope).flatMap(([key, values]) =>
    values?.length ? [[NARROWED[key as keyof typeof NARROWED], ' ', listed(values.map(code))]] : [],
  );
  const rows = all.map(({ id, kind, location, revision }) => [id, kind, code(location), code(revision)]);
  return [
    limits.length > 0 &&
      paragraph(phrase`Narrowed: ${joined(limits, '; ')}. No conclusion holds for what that leaves out.`),
    grid(['Source', 'Kind', 'Location', 'Revision'], rows),
  ];
}

export function droppedQuotes({ coverage }: Audit): Block {
  const { anchors, routes, claims } = coverage.dropped;
  const lost = `${plural(routes, 'route')} and ${plural(claims, 'claim')}`;
  return (
    anchors > 0 &&
    note(`${plural(anchors, 'citation')} failed the quote check, which removed ${lost} from this report.`)
  );
}
