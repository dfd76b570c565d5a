import type { SourceFile } from '../../../core/index.ts';
import type { Lines } from '../../ir.ts';
import { type Found, find, firstAt, isContainer, textAt, valuesAt } from './data.ts';
import type { Document } from './document.ts';
import type { Parser } from './parse.ts';
import type { Layout, WorkflowHost } from './schema.ts';

export interface Node {
  id: string;
  /** As its maintainer calls it. */
  name: string;
  type: string;
  at: Lines;
  parameters: unknown;
  disabled: boolean;
  /** The id of the loop that holds it, or else empty. */
  parent: string;
  raw: unknown;
}

export interface Edge {
  from: string;
  to: string;
  /** Where it enters its target. */
  port: string;
}

/** A workflow of any host. */
export interface Workflow {
  host: WorkflowHost;
  file: SourceFile;
  title: string;
  id: string;
  nodes: Node[];
  edges: Edge[];
  raw: unknown;
}

/** How deep in a wrapper, such as a backup or a gallery's answer, a workflow is looked for. */
const MOST_WRAPPERS = 5;
/** How many lines an anchor shows after its first. */
const SHOWN = 10;
const LONGEST_NAME = 80;

export const isMarked = ({ marks }: WorkflowHost, text: string): boolean =>
  marks.some((all) => all.every((mark) => text.includes(mark)));

function nodeOf(document: Document, { node: fields }: Layout, raw: unknown): Node | [] {
  const [id, type] = [textAt(raw, fields.id), textAt(raw, fields.type)];
  if (!id || !type) return [];
  const lineOf = (found: Found | undefined): number => document.linesOf(found?.holder, found?.key).line;
  const typed = lineOf(firstAt(raw, fields.type));
  const named = firstAt(raw, fields.name) ? lineOf(firstAt(raw, fields.name)) : typed;
  const line = named < typed && typed - named <= SHOWN ? named : typed;
  return {
    id,
    name: (textAt(raw, fields.name).replace(/\s+/g, ' ').trim() || type).slice(0, LONGEST_NAME),
    type,
    at: { line, end: Math.max(line, document.linesOf(raw).end) },
    parameters: valuesAt(raw, [fields.parameters])[0],
    disabled: textAt(raw, fields.disabled) === 'true',
    parent: textAt(raw, fields.parent),
    raw,
  };
}

function edgesOf({ edges }: Layout, raw: unknown): Edge[] {
  if (!edges) return [];
  return find(raw, edges.each).map(({ value, bound }) => {
    const field = (paths: string[]): string => bound[paths[0] ?? ''] ?? textAt(value, paths);
    return { from: field(edges.from), to: field(edges.to), port: field(edges.port) };
  });
}

/** The workflows of a file, wherever they lie in it. Gives nothing if it, or a workflow in a string, does not parse. */
export function workflowsIn(file: SourceFile, host: WorkflowHost, parse: Parser): Workflow[] | undefined {
  const workflows: Workflow[] = [];
  const seen = new Set<unknown>();
  let isBroken = false;
  const open = (text: string, depth: number, title: string, fixed?: Lines): void => {
    const document = parse(text, fixed);
    if (document) search(document, document.root, depth, title);
    else isBroken = true;
  };
  const search = (document: Document, raw: unknown, depth: number, outer: string): void => {
    if (!isContainer(raw) || depth > MOST_WRAPPERS || seen.has(raw)) return;
    seen.add(raw);
    for (const layout of host.layouts) {
      if (!layout.has.every((path) => find(raw, path).length > 0)) continue;
      const nodes = valuesAt(raw, [layout.nodes]).flatMap((node) => nodeOf(document, layout, node));
      if (nodes.length === 0) continue;
      const title = (textAt(raw, layout.title) || outer).slice(0, LONGEST_NAME);
      workflows.push({ host, file, title, id: textAt(raw, layout.known), nodes, edges: edgesOf(layout, raw), raw });
      return;
    }
    const title = textAt(raw, ['name']) || outer;
    for (const [key, value] of Object.entries(raw)) {
      if (typeof value !== 'string') search(document, value, depth + 1, title);
      else if (/^\s*\{/.test(value) && isMarked(host, value)) {
        const { line } = document.linesOf(raw, key);
        open(value, depth + 1, title, { line, end: line });
      }
    }
  };
  open(file.text, 0, file.path.replace(/^.*\/|\.\w+$/g, ''));
  return isBroken && workflows.length === 0 ? undefined : workflows;
}
