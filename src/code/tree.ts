import type { TreeCursor } from 'web-tree-sitter';
import { countBefore, maxNesting } from '../core/index.ts';
import type { Lines } from './ir.ts';
import { openParser, type Parse, type Symbols } from './wasm.ts';

/** A file that cannot be lowered. Its message is the reason that the gap gives. */
export class UnreadableCode extends Error {
  override name = 'UnreadableCode';
}

export interface Grammar {
  /** The module specifier of its `.wasm` file. */
  wasm: string;
  /** Node types that repeat without nesting, as in `a + b + c`. The lowering must walk these in a loop. */
  chains: (parent: Node, child: Node) => boolean;
  /** Node types whose text is all that matters. */
  leaves: ReadonlySet<string>;
}

/** A named syntax node, copied out of WebAssembly once so that reading it is cheap. */
export class Node implements Lines {
  /** Named children, less comments. */
  readonly children: Node[] = [];
  /** Its keywords and operators, such as `static` or `+=`. */
  tokens: string[] | undefined;
  /** The comment just before it. */
  comment: string | undefined;

  constructor(
    readonly type: string,
    /** Its field in the parent. */
    readonly role: string | undefined,
    readonly line: number,
    readonly end: number,
    readonly from: number,
    readonly to: number,
    private readonly source: string,
  ) {}

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  field(role: string): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  fields(role: string): Node[] {
    return this.children.filter((child) => child.role === role);
  }

  child(type: string): Node | undefined {
    return this.children.find((child) => child.type === type);
  }

  all(type: string): Node[] {
    return this.children.filter((child) => child.type === type);
  }

  has(token: string): boolean {
    return this.tokens?.includes(token) ?? false;
  }

  /** A copy with other children, which reaches from the start of `first` to the end of `last`. */
  rebuilt(
    type: string,
    role: string | undefined,
    children: Node[],
    first = children[0] ?? this,
    last: Node = this,
  ): Node {
    const copy = new Node(type, role, first.line, last.end, first.from, last.to, this.source);
    for (const child of children) copy.children.push(child);
    copy.tokens = this.tokens;
    return copy;
  }

  withRole(role: string | undefined): Node {
    return this.rebuilt(this.type, role, this.children, this);
  }
}

export async function parseTree(text: string, grammar: Grammar): Promise<Node> {
  return (await treeParser(grammar))(text);
}

/** For a lowering that meets more text to parse on its way, and cannot wait. */
export async function treeParser(grammar: Grammar): Promise<(text: string) => Node> {
  const parse = await openParser(grammar.wasm);
  return (text) => treeOf(text, grammar, parse);
}

function treeOf(text: string, grammar: Grammar, parse: Parse): Node {
  const root = parse(text, (cursor, symbols) => copyTree(cursor, text, grammar, symbols));
  if (!root) throw new UnreadableCode('parsing ran out of its step budget');
  if (isAllErrors(root)) throw new UnreadableCode('could not be parsed');
  return root;
}

function isAllErrors(root: Node): boolean {
  const parts = root.type === 'ERROR' ? [root] : root.children;
  const isDebris = (part: Node): boolean =>
    part.type === 'ERROR' && part.children.every((child) => child.children.length === 0);
  return parts.length > 0 && parts.every(isDebris);
}

function copyTree(cursor: TreeCursor, text: string, grammar: Grammar, symbols: Symbols): Node {
  const lineAt = lineFinder(text);
  const deepest = maxNesting();
  const root = new Node(
    symbols.of(cursor.nodeTypeId).type,
    undefined,
    1,
    lineAt(text.length - 1),
    0,
    text.length,
    text,
  );
  const stack: { node: Node; depth: number }[] = [];
  let top = { node: root, depth: 0 };
  let comment: string | undefined;
  if (!cursor.gotoFirstChild()) return root;
  for (;;) {
    const { type, kind } = symbols.of(cursor.nodeTypeId);
    if (kind === 'token') {
      top.node.tokens ??= [];
      top.node.tokens.push(type);
    } else if (kind === 'comment') {
      comment = text.slice(cursor.startIndex, cursor.endIndex);
    } else if (kind === 'node') {
      const from = cursor.startIndex;
      const to = cursor.endIndex;
      const role = symbols.fields[cursor.currentFieldId] ?? undefined;
      const node = new Node(type, role, lineAt(from), lineAt(Math.max(from, to - 1)), from, to, text);
      node.comment = comment;
      comment = undefined;
      top.node.children.push(node);
      if (!grammar.leaves.has(type) && cursor.gotoFirstChild()) {
        const depth = grammar.chains(top.node, node) ? top.depth : top.depth + 1;
        if (depth > deepest) throw new UnreadableCode(`nested more than ${deepest} deep`);
        stack.push(top);
        top = { node, depth };
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      const above = stack.pop();
      if (!above) return root;
      cursor.gotoParent();
      top = above;
    }
  }
}

/** Maps an offset to its line, which costs less here than asking the parser. */
function lineFinder(text: string): (offset: number) => number {
  const breaks: number[] = [];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) breaks.push(at);
  let last = 0;
  return (offset) => {
    // Most nodes stand on the line of the one before.
    if (offset <= (breaks[last] ?? text.length) && (last === 0 || offset > (breaks[last - 1] ?? 0))) return last + 1;
    last = countBefore(breaks, (at) => at < offset);
    return last + 1;
  };
}
