import { createHash } from 'node:crypto';
import type { CodeFlow, ReportingDescriptor, Result } from 'sarif';
import {
  type Anchor,
  type Audit,
  type Cell,
  type Mismatch,
  type RouteEvidence,
  routesOf,
  statementsOf,
} from '../../audit/index.ts';
import { cellMarks, evidenceMarks, legend, mismatchMarks } from '../marks.ts';
import { capitalise, series } from '../text.ts';
import { MEANING, MISMATCH_TITLE } from '../wording.ts';
import { locationOf, message } from './syntax.ts';

type Level = NonNullable<Result['level']>;

export interface Finding {
  rule: ReportingDescriptor;
  result: Result;
}

interface Draft {
  rule: ReportingDescriptor;
  /** What tells it from the rule's other results, in any run. */
  id?: string;
  text: string;
  marks?: string;
  anchors: Anchor[];
  flows?: CodeFlow[];
}

const MISMATCHES: Record<Mismatch['kind'], [Level, string]> = {
  'denied-but-wired': ['error', 'The prose denies something for which the code has a route.'],
  'headline-without-route': ['warning', 'A headline promises something for which no route was found in the code.'],
  'claimed-not-wired': ['warning', 'The prose claims something for which no route was found in the code.'],
  'written-never-read': ['warning', 'The code writes to a store, and nothing was found that reads it.'],
  'off-by-default': ['note', 'A route runs only under a setting that is off by default.'],
  'wired-undocumented': ['note', 'The code has a route that no prose was found to mention.'],
};

function ruleOf(id: string, level: Level, title: string, description: string): ReportingDescriptor {
  return {
    id,
    shortDescription: message(capitalise(title)),
    fullDescription: message(description),
    help: message(`${description} Findings come from reading the sources, and not from running them.`),
    defaultConfiguration: { level },
  };
}

const cellName = ({ id }: Cell): string => id.replace('->', '-to-');

function flowOf(audit: Audit, title: string, anchors: Anchor[]): CodeFlow {
  const locations = anchors.map((anchor) => ({ location: locationOf(audit, anchor, anchor.note ?? anchor.quote) }));
  return { message: message(title), threadFlows: [{ locations }] };
}

function routeFlow(audit: Audit, route: RouteEvidence): CodeFlow {
  const { id, basis, flag, omittedSteps, anchors } = route;
  const remarks = [
    basis === 'user' && 'added by the user, and not traced',
    flag && `off by default, under ${flag.name}`,
    omittedSteps && `steps left out of the middle: ${omittedSteps}`,
  ];
  return flowOf(audit, [`Route ${id}${evidenceMarks(route)}`, ...remarks].filter(Boolean).join('; '), anchors);
}

function ofCell(audit: Audit, cell: Cell): Draft[] {
  const meaning = MEANING[cell.id];
  const routes = routesOf(cell);
  const marks = cellMarks(audit, cell);
  const wired: Draft = {
    rule: ruleOf(`wired/${cellName(cell)}`, 'none', `Wired: ${meaning}`, `The code has a route in which ${meaning}.`),
    text: `${cell.id} is wired${marks}: ${meaning}.`,
    marks: marks + routes.map(evidenceMarks).join(''),
    anchors: routes[0]?.anchors.slice(-1) ?? [],
    flows: routes.map((route) => routeFlow(audit, route)),
  };
  const said = statementsOf(cell).map((statement): Draft => {
    const { kind, id, anchors } = statement;
    const description = `The prose ${kind === 'claim' ? 'says' : 'denies'} that ${meaning}.`;
    return {
      rule: ruleOf(`${kind}/${cellName(cell)}`, 'none', `${kind}: ${meaning}`, description),
      id,
      text: `A ${kind}${evidenceMarks(statement)} of ${cell.id}, which is ${cell.status}${marks}: "${anchors[0]?.quote}"`,
      marks: marks + evidenceMarks(statement),
      anchors,
    };
  });
  return cell.status === 'wired' ? [wired, ...said] : said;
}

function ofMismatch(audit: Audit, mismatch: Mismatch): Draft {
  const { id, kind, cells, subject, anchors } = mismatch;
  const [level, description] = MISMATCHES[kind];
  const marks = mismatchMarks(audit, mismatch);
  const about = [subject && `"${subject}"`, series(cells)].filter(Boolean).join(', ');
  const routes = audit.cells.filter((cell) => cells.includes(cell.id)).flatMap((cell) => routesOf(cell));
  return {
    rule: ruleOf(`mismatch/${kind}`, level, MISMATCH_TITLE[kind], description),
    id,
    text: `${capitalise(MISMATCH_TITLE[kind])}${marks}: ${about}. ${description}`,
    marks,
    anchors,
    flows: routes.filter((route) => mismatch.routes.includes(route.id)).map((route) => routeFlow(audit, route)),
  };
}

function ofRubrics(audit: Audit): Draft[] {
  return (audit.rubrics ?? []).flatMap((rubric) =>
    rubric.items.map(({ id, title, question, status, evidence }) => {
      const routes = evidence.filter(({ kind }) => kind === 'route');
      const isDenied = status === 'uninspected' && evidence.some(({ kind }) => kind === 'denial');
      return {
        rule: ruleOf(`rubric/${rubric.id}/${id}`, 'none', title, question),
        text: `${rubric.title}: "${title}" is ${isDenied ? 'denied' : status}. ${question}`,
        anchors: evidence.flatMap(({ kind, anchors }) => (kind === 'route' ? anchors.slice(-1) : anchors)),
        flows: routes.map((route) => flowOf(audit, `Route ${route.id}`, route.anchors)),
      };
    }),
  );
}

/** What has no place in the sources is no result, since code scanning refuses a result with no location. */
export function findingsOf(audit: Audit): Finding[] {
  const drafts = [
    ...audit.mismatches.map((mismatch) => ofMismatch(audit, mismatch)),
    ...audit.cells.flatMap((cell) => ofCell(audit, cell)),
    ...ofRubrics(audit),
  ];
  const seen = new Map<string, number>();
  return drafts.flatMap(({ rule, id = '', text, marks = '', anchors: [first, ...others], flows = [] }) => {
    if (!first) return [];
    const level = rule.defaultConfiguration?.level;
    const hash = createHash('sha256').update(`${rule.id}\0${id}`).digest('hex').slice(0, 32);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    const related = others.map((anchor, at) => ({ id: at + 1, ...locationOf(audit, anchor, anchor.quote) }));
    const result: Result = {
      ruleId: rule.id,
      kind: level === 'none' ? 'informational' : 'fail',
      level,
      message: message([text, ...legend(marks)].join(' ')),
      locations: [locationOf(audit, first)],
      ...(related.length > 0 && { relatedLocations: related }),
      ...(flows.length > 0 && { codeFlows: flows }),
      partialFingerprints: { 'haloFinding/v1': `${hash}:${seen.get(hash)}` },
    };
    return [{ rule, result }];
  });
}
