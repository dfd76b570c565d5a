import { quote } from 'shell-quote';
import type { Audit } from '../audit/index.ts';
import { toPlain } from './document/plain.ts';
import { code, type Inline, listed, paragraph, phrase } from './document/tree.ts';
import { plural } from './text.ts';

const MAX_LISTED = 6;

/** Which projects of a monorepo the audit mixes, and how to choose one. Nothing, where there is only one. */
export function tellProjects({ projects = [], system }: Audit): Inline[] | undefined {
  const [first] = projects;
  if (!first) return undefined;
  const each = projects.map(({ folder, include, models, routes }) => {
    const holds = [models > 0 && plural(models, 'model call'), routes > 0 && plural(routes, 'route')];
    const name =
      folder === '.'
        ? phrase`the root's ${listed(
            include.map((path) => code(path)),
            MAX_LISTED,
          )}`
        : code(folder);
    return phrase`${name} (${holds.filter(Boolean).join(', ')})`;
  });
  const how = system.variant
    ? phrase`give a variant ${code(`include: ${JSON.stringify(first.include)}`)}`
    : phrase`add ${code(quote(first.include.flatMap((path) => ['--include', path])))}`;
  return [
    `This audit mixes ${projects.length} projects: `,
    listed(each, MAX_LISTED),
    '. To audit only the first, ',
    how,
    '; for another, give its folder.',
  ];
}

/** The same in plain words, for stderr. */
export function projectNotes(audit: Audit): string[] {
  const told = tellProjects(audit);
  return told ? [toPlain(paragraph(told)).trim()] : [];
}
