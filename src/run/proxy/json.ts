import { type Node as Parsed, parseTree } from 'jsonc-parser';
import { quietly } from '../../core/index.ts';

/** A JSON value and its place in the text, so that a cut can leave every other byte as it was. */
export interface Node {
  start: number;
  end: number;
  /** Where its name starts in an object, and otherwise `start`. */
  lead: number;
  name?: string;
  string?: string;
  items?: Node[];
  fields?: Node[];
}

export type Edit = [start: number, end: number, replacement?: string];

const MOST_DEPTH = 500;

/** Gives nothing where the text is not JSON, or nests too deeply to walk. */
export function locate(text: string): Node | undefined {
  return quietly(() => {
    // The library forgives faults that a model's API does not.
    JSON.parse(text);
    return placed(parseTree(text), 0);
  });
}

function placed(parsed: Parsed | undefined, depth: number): Node {
  if (!parsed || depth > MOST_DEPTH) throw new RangeError('Too deep');
  const { type, offset, length, value, children = [] } = parsed;
  if (type === 'property') return { ...placed(children[1], depth), name: children[0]?.value, lead: offset };
  const node = { start: offset, lead: offset, end: offset + length };
  const inner = children.map((child) => placed(child, depth + 1));
  if (type === 'array') return { ...node, items: inner };
  if (type === 'object') return { ...node, fields: inner };
  return type === 'string' ? { ...node, string: value } : node;
}

export function field(node: Node | undefined, name: string): Node | undefined {
  return node?.fields?.findLast((child) => child.name === name);
}

/** One spelling whatever the order of names, the spacing and the escapes. Numbers keep all their digits. */
export function canonical(node: Node, text: string): string {
  if (node.string !== undefined) return JSON.stringify(node.string);
  if (node.items) return `[${node.items.map((item) => canonical(item, text)).join()}]`;
  if (!node.fields) return text.slice(node.start, node.end);
  const fields = node.fields.toSorted(({ name: a = '' }, { name: b = '' }) => Number(a > b) - Number(a < b));
  return `{${fields.map((child) => `${JSON.stringify(child.name)}:${canonical(child, text)}`).join()}}`;
}

/** Turns offsets into a string's value into offsets into the text. They must be asked for in rising order. */
export function offsetsIn(node: Node, text: string): (offset: number) => number {
  let at = node.start + 1;
  let passed = 0;
  return (offset) => {
    for (; passed < offset; passed++) at += text[at] !== '\\' ? 1 : text[at + 1] === 'u' ? 6 : 2;
    return at;
  };
}

/** Takes children out of a list or an object, each with one comma. */
export function without(children: Node[], gone: Set<Node>): Edit[] {
  const lastKept = children.findLastIndex((child) => !gone.has(child));
  return children.flatMap((child, at): Edit[] => {
    if (!gone.has(child)) return [];
    if (at < lastKept) return [[child.lead, children[at + 1]?.lead ?? child.end]];
    return [[children[at - 1]?.end ?? child.lead, child.end]];
  });
}

/** An edit that lies within another is left out. */
export function applyEdits(text: string, edits: Edit[]): string {
  let result = '';
  let at = 0;
  for (const [start, end, replacement = ''] of edits.toSorted((a, b) => a[0] - b[0] || b[1] - a[1])) {
    if (start < at) continue;
    result += text.slice(at, start) + replacement;
    at = end;
  }
  return result + text.slice(at);
}
