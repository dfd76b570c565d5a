import { createHash } from 'node:crypto';
import type { CodeFlow, ReportingDescriptor, Result } from 'sarif';
import { type Audit, type Mismatch, type RouteEvidence, routesOf } from '../../audit/index.ts';
import { evidenceMarks, legend, mismatchMarks } from '../marks.ts';
import { capitalise, series } from '../text.ts';
import { MISMATCH_TITLE } from '../wording.ts';
import { locationOf, message } from './syntax.ts';

type Level = NonNullable<Result['level']>;

interface Finding {
  rule: ReportingDescriptor;
  result: Result;
}

const MISMATCHES: Record<Mismatch['kind'], [Level, string]> = {
  'denied-but-wired': ['error', 'The prose denies something for which the code has a route.'],
  'headline-without-route': ['warning', 'A headline promises something for which no route was found in the code.'],
  'claimed-not-wired': ['warning', 'The prose claims something for which no route was found in the code.'],
  'written-never-read': ['warning', 'The code writes to a store, and nothing was found that reads it.'],
  'off-by-default': ['note', 'A route runs only under a setting that is off by default.'],
  'wired-undocumented': ['note', 'The code has a route that no prose was found to mention.'],
};

function ruleOf(kind: Mismatch['kind']): ReportingDescriptor {
  const [level, description] = MISMATCHES[kind];
  return {
    id: `mismatch/${kind}`,
    shortDescription: message(capitalise(MISMATCH_TITLE[kind])),
    fullDescription: message(description),
    help: message(`${description} Findings come from reading the sources, and not from running them.`),
    defaultConfiguration: { level },
  };
}

function routeFlow(audit: Audit, route: RouteEvidence): CodeFlow {
  const { id, basis, flag, omittedSteps, anchors } = route;
  const title = [
    `Route ${id}${evidenceMarks(route)}`,
    basis === 'user' && 'added by the user, and not traced',
    flag && `off by default, under ${flag.name}`,
    omittedSteps && `steps left out of the middle: ${omittedSteps}`,
  ];
  const locations = anchors.map((anchor) => ({ location: locationOf(audit, anchor, anchor.note ?? anchor.quote) }));
  return { message: message(title.filter(Boolean).join('; ')), threadFlows: [{ locations }] };
}

/** Code scanning opens an alert for every result, whatever its `kind`, and refuses a result with no location. */
export function findingsOf(audit: Audit): Finding[] {
  return audit.mismatches.flatMap((mismatch) => {
    const { id, kind, cells, subject, anchors } = mismatch;
    const [first, ...others] = anchors;
    if (!first) return [];
    const rule = ruleOf(kind);
    const [level, description] = MISMATCHES[kind];
    const marks = mismatchMarks(audit, mismatch);
    const about = [subject && `"${subject}"`, series(cells)].filter(Boolean).join(', ');
    const text = `${capitalise(MISMATCH_TITLE[kind])}${marks}: ${about}. ${description}`;
    const related = others.map((anchor, at) => ({ id: at + 1, ...locationOf(audit, anchor, anchor.quote) }));
    const flows = audit.cells
      .flatMap((cell) => (cells.includes(cell.id) ? routesOf(cell) : []))
      .flatMap((route) => (mismatch.routes.includes(route.id) ? routeFlow(audit, route) : []));
    const fingerprint = `${createHash('sha256').update(`${rule.id}\0${id}`).digest('hex').slice(0, 32)}:1`;
    const result: Result = {
      ruleId: rule.id,
      kind: 'fail',
      level,
      message: message([text, ...legend(marks)].join(' ')),
      locations: [locationOf(audit, first)],
      ...(related.length > 0 && { relatedLocations: related }),
      ...(flows.length > 0 && { codeFlows: flows }),
      // Code scanning reads only the second. Without it, upload-sarif hashes the cited text, and an edit reopens the alert.
      partialFingerprints: { 'haloFinding/v1': fingerprint, primaryLocationLineHash: fingerprint },
    };
    return { rule, result };
  });
}
