import { routesOf } from '../../audit/index.ts';
import { words } from '../../core/index.ts';
import { code, text } from '../document/markdown.ts';
import { capitalise, series } from '../text.ts';
import { link, refs } from './cite.ts';
import { backing } from './comparison.ts';
import { isModel, isStore, namePart, places } from './phrases.ts';
import { factsOn, legsInto, legsOut } from './route-fields.ts';
import type { Selection } from './selection.ts';
import { handedOver } from './stores.ts';

/** Where a model's output is kept or carried out, and whether code tests it first. */
export function reliance(selection: Selection): string[] {
  const { routes, parts, room } = selection;
  return routes.slice(0, room.items + 1).flatMap((record) => {
    const { subject, by } = record;
    const legs = (isStore(subject) ? legsInto(record) : legsOut(record)).filter(
      ({ from, facts }) => facts && isModel(parts.get(from)),
    );
    if (!subject || by || legs.length === 0) return [];
    const testers = places(factsOn(selection, legs, 'reject', 'check').map(({ anchor }) => anchor));
    const tested = testers
      ? `Tests in ${testers} stand between; whether they judge its truth is uninspected.`
      : 'No test of its truth was traced on the way.';
    const at = refs('RTE', [record]);
    if (!isStore(subject))
      return `The answer of ${namePart(subject)} chooses what is looked up or run (${at}). ${tested}`;
    const returns = legsOut(record).length > 0 ? ', and so can shape a later one' : '';
    return `A model's answer is kept in ${code(subject.name)}${returns} (${at}). ${tested}`;
  });
}

/** What the system changes in itself, and whether code loads that again. */
export function revisions({ audit, routes }: Selection): string[] {
  const told = routes.flatMap((record) => {
    const changes = record.legs.find((leg) => leg.changes)?.changes;
    if (!record.cells.includes('revision') || !changes || !isStore(record.subject)) return [];
    const then = record.cells.includes('later_use') ? 'and it is loaded again' : 'but no cited route loads it as such';
    return `The system can write its own ${changes} to ${code(record.subject.name)} (${refs('RTE', [record])}), ${then}.`;
  });
  const isPromised = audit.cells.some(({ id, status }) => id === 'revision' && status === 'claimed');
  return isPromised && routes.length > 0
    ? ['No route was traced by which it changes its own prompts, rules, skills, code or weights.']
    : told;
}

/** What is handed to somebody else, with the claim that goes on from there. */
export function handovers({ audit, claims, room }: Selection): string[] {
  const open = new Set(audit.cells.flatMap(({ id, status }) => (status === 'claimed' ? id : [])));
  return handedOver(audit)
    .slice(0, room.items)
    .flatMap(({ name, writers: [written] }) => {
      const stem = words(name.replace(/\.\w+$/, '')).join(' ');
      const going = claims.filter(
        ({ cells, anchors }) =>
          cells.some((cell) => open.has(cell)) && ` ${words(anchors[0]?.quote ?? '').join(' ')} `.includes(` ${stem} `),
      );
      if (going.length === 0 || !written) return [];
      return `${code(name)} is written (${link(audit, written)}) and leaves the boundary. The prose goes on from it in ${refs('CLM', going)}: that is the work of whoever gets the file, and no code for it was traced here.`;
    });
}

/** How the slogans and the reported results stand. */
export function promises(selection: Selection): string[] {
  const { audit, claims } = selection;
  const slogans = claims.flatMap((claim) => {
    const { slogan } = claim;
    if (!slogan) return [];
    const missing = audit.cells.filter((cell) => claim.cells.includes(cell.id) && routesOf(cell).length === 0);
    const said = `“${text(slogan)}” (${refs('CLM', [claim])})`;
    if (missing.length === 0) return `${said} has the routes that it needs.`;
    const isAccused = audit.mismatches.some(
      ({ kind, claims: ids }) => kind === 'headline-without-route' && ids.includes(claim.passage),
    );
    return `${said} is ${isAccused ? 'not borne out by traced code' : 'not established'}: no route was traced for ${series(missing.map(({ id }) => code(id)))}.`;
  });
  const results = claims.filter(({ kind }) => kind === 'result');
  const [first] = results;
  if (!first) return slogans;
  const { made, kept } = backing(selection, first);
  return [
    ...slogans,
    `The results in ${refs('CLM', results)} are the authors' own. ${capitalise(made)}, and ${kept}. Nothing inspected shows which part of the system gave them.`,
  ];
}

export function defaults({ routes, parts }: Selection): string[] {
  return routes.flatMap((record) => {
    const leg = record.legs.find(({ flag }) => flag);
    const end = leg && parts.get(leg.to);
    return leg?.flag && end
      ? `The route to ${namePart(end)} is off unless ${code(leg.flag.name)} is turned on (${refs('RTE', [record])}).`
      : [];
  });
}
