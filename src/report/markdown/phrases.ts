import type { Anchor, RouteEvidence } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { code, text } from '../document/markdown.ts';
import { capitalise, distinct, series } from '../text.ts';
import { snippet } from './cite.ts';
import type { Model, Part, Selection, Store } from './selection.ts';

const MEDIUM: Record<Store['medium'], string> = {
  file: 'file',
  database: 'database store',
  vector: 'vector store',
  'key-value': 'key-value store',
  'memory-service': 'memory service',
  checkpoint: 'checkpoint',
  weights: 'weights',
  variable: 'variable',
};
const ACTION = { fetch: 'lookup', execute: 'command', ask: 'question', send: 'message', tool: 'tool' };
const INPUT: Record<string, string> = { arguments: 'command-line input', process: "a process's output" };
const CONTENT = { sensed: 'input', decided: 'model output', outcome: 'outcomes of actions' };

export function isStore(part: Part | undefined): part is Store {
  return part !== undefined && 'medium' in part;
}

export function isModel(part: Part | undefined): part is Model {
  return part !== undefined && 'role' in part;
}

function within({ symbol }: Anchor): string {
  return symbol ? ` in ${code(symbol)}` : '';
}

/** The functions that hold these anchors, or their files where they stand at the top level. */
export function places(anchors: Anchor[], max = 3): string {
  return series(distinct(anchors.map(({ symbol, path }) => code(symbol ?? path))), max);
}

export function holdings({ holds }: Store): string {
  return series(holds.map((kind) => CONTENT[kind]));
}

export function horizon({ lifetime }: Store): string {
  return lifetime === 'durable' ? 'across sessions' : 'until the session ends';
}

export function namePart(part: Part): string {
  const name = code(part.name);
  if (isStore(part)) return `the ${part.lifetime === 'session' ? 'session ' : ''}${MEDIUM[part.medium]} ${name}`;
  const where = part.anchor.symbol === part.name ? '' : within(part.anchor);
  if (isModel(part)) return `the ${part.role === 'deciding' ? '' : `${part.role} `}model call ${name}${where}`;
  if ('does' in part) return `the ${ACTION[part.does]} ${name}${where}`;
  return `${INPUT[part.from] ?? `${text(part.from)} input`} from ${name}${where}`;
}

/** What a route starts from, and what it lands in. An end that is no listed part is named by its line. */
export function ends({ parts }: Selection, { from, to, anchors }: RouteEvidence): [string, string] {
  const name = (part: Part | undefined, anchor: Anchor | undefined): string =>
    part ? namePart(part) : anchor ? `${snippet(anchor)}${within(anchor)}` : 'a value';
  const start = parts.get(from);
  const lead = isModel(start) ? 'the output of ' : start && 'does' in start ? 'the result of ' : '';
  return [lead + name(start, anchors[0]), name(parts.get(to), anchors.at(-1))];
}

const VERB: Record<CellId, string> = {
  'S->A': 'reaches',
  'S->M': 'is kept in',
  'M->A': 'is read for',
  'A->S': 'steers',
  'M->S': 'steers',
  'A->M': 'is kept in',
  record: 'is recorded in',
  outcome: 'is kept as an outcome in',
  attribution: 'goes back for a check or correction to',
  revision: 'is written to',
  later_use: 'is loaded for',
};

/** One sentence on a route, in the code's own names. */
export function tellRoute(selection: Selection, cell: CellId, route: RouteEvidence): string {
  if (route.basis === 'user') return `Not traced; the user points to ${places(route.anchors)}.`;
  const [from, to] = ends(selection, route);
  const change = route.changes ? `, as the system's ${route.changes}` : '';
  const flag = route.flag ? `, only with ${code(route.flag.name)} on` : '';
  return `${capitalise(from)} ${VERB[cell]} ${to}${change}${flag}.`;
}

export function restsOn({ basis, library }: { basis: Part['basis'] | 'user'; library?: string }): string {
  if (basis === 'user') return 'added by the user, and not traced';
  if (basis === 'shape') return 'inferred from the shape of the code';
  return `known from the catalogue${library ? ` (${text(library)})` : ''}`;
}
