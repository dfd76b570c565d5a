import type { Anchor, Audit, RouteEvidence } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { code, text } from '../document/markdown.ts';
import { capitalise, distinct, series } from '../text.ts';
import { snippet } from './cite.ts';

export type Store = Audit['stores'][number];
export type Model = Audit['models'][number];
export type Part = Store | Model | Audit['inputs'][number] | Audit['actions'][number];
type Parts = { parts: Map<string, Part> };

const MEDIUM: Record<Store['medium'], string> = {
  file: 'file',
  database: 'table',
  vector: 'vector store',
  'key-value': 'key',
  'memory-service': 'memory service',
  checkpoint: 'checkpoint',
  weights: 'weights',
  variable: 'variable',
};
const ACTION = { fetch: 'lookup', execute: 'command', ask: 'question', send: 'message', tool: 'tool' };
const INPUT: Record<string, string> = {
  user: "the user's input in",
  arguments: 'the command line of',
  command: 'the arguments of the command',
  request: 'a request to',
  message: 'a message to',
  event: 'what comes in to',
  caller: 'what a caller passes to',
  dataset: 'a data set that is read in',
  file: 'a file that is read in',
  web: 'what is fetched in',
  process: 'the output of a program that is run in',
};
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

/** A private or stock name does not say where a thing is, and its file does. */
export const homeOf = ({ symbol, path }: Anchor): string =>
  code(!symbol || /^(_|(main|run|call|handler|default)$)/.test(symbol) ? path : symbol);

/** A part by the names that its maintainer gave: those of functions and files, and not of a library's methods. */
export function namePart(part: Part): string {
  if (isStore(part))
    return `the ${part.lifetime === 'session' ? 'session ' : ''}${MEDIUM[part.medium]} ${code(part.name)}`;
  const { symbol, path } = part.anchor;
  const isConfigured = /\.(mdc?|json|ya?ml|toml)$/.test(path);
  const home = isConfigured ? code(part.name) : homeOf(part.anchor);
  if (isModel(part))
    return `the ${part.role === 'deciding' ? '' : `${part.role} `}model ${isConfigured ? 'of' : 'in'} ${home}`;
  if ('does' in part) {
    if (part.name.startsWith('_')) return `a ${ACTION[part.does]} in ${home}`;
    const isNamed = isConfigured || symbol === part.name;
    return `the ${ACTION[part.does]} ${code(part.name)}${isNamed ? '' : ` in ${home}`}`;
  }
  if (isConfigured) return `${part.from === 'dataset' ? 'the data' : 'the message'} that ${home} gets`;
  return `${INPUT[part.from] ?? `the ${text(part.from)} in`} ${part.from === 'arguments' ? code(path) : home}`;
}

/** What a route starts from, and what it lands in. An end that is no listed part is named by its line. */
export function ends({ parts }: Parts, { from, to, anchors }: RouteEvidence): [string, string] {
  const name = (part: Part | undefined, anchor: Anchor | undefined): string =>
    part ? namePart(part) : anchor ? `${snippet(anchor)}${within(anchor)}` : 'a value';
  const start = parts.get(from);
  const lead = isModel(start) ? 'the answer of ' : start && 'does' in start ? 'the result of ' : '';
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
export function tellRoute(selection: Parts, cell: CellId, route: RouteEvidence): string {
  if (route.basis === 'user') return `Not traced; the user points to ${places(route.anchors)}.`;
  const [from, to] = ends(selection, route);
  const change = route.changes ? `, as the system's ${route.changes}` : '';
  const flag = route.flag ? `, only with ${code(route.flag.name)} on` : '';
  return `${capitalise(from)} ${VERB[cell]} ${to}${change}${flag}.`;
}

/** What is uncertain about a part that no catalogue entry vouches for. */
export function doubtOf(part: Part): string | false {
  if (part.namedBy?.some((name) => name !== 'halo')) return false;
  const sure =
    part.confidence !== undefined && part.confidence < 0.9 && `${Math.round(100 * part.confidence)}% likely to be`;
  if (isStore(part)) return !!sure && part.use === 'memory' && `${code(part.name)} is judged ${sure} memory`;
  return part.basis === 'shape' && isModel(part) && `${code(part.name)} is inferred from the shape of the code`;
}
