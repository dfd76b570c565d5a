import { literal } from './build.ts';
import type { Expr, Lines, Stmt, TypeNames } from './ir.ts';
import type { Node } from './tree.ts';

/** Takes the value with which a body ends. */
export type Sink = (value: Expr) => Stmt;

/**
 * A language's two entry points. Expressions hold statements and statements hold expressions, so its other files
 * reach both through the scope, and only its index imports them.
 */
export interface Lowering<Scope, Tail = Sink> {
  expression(node: Node, scope: Scope, expected?: TypeNames): Expr;
  /** `tail` tells what becomes of the statement's value, in a language where it has one. */
  statement(node: Node, scope: Scope, tail?: Tail): Stmt[];
}

const FIRST_LINE: Lines = { line: 1, end: 1 };

/** A block and what its names mean. Each language adds what else it must know of the code around. */
export abstract class BaseScope<Self extends BaseScope<Self, Meaning, Tail>, Meaning = string, Tail = Sink> {
  readonly names = new Map<string, Meaning>();
  readonly parent: Self | undefined;

  constructor(protected readonly lowering: Lowering<Self, Tail>) {}

  /** The same block, with some facts changed. */
  with(changes?: Partial<Self>): Self {
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, changes);
  }

  /** A block within this one, which starts with the same facts. */
  inner(changes?: Partial<Self>): Self {
    return Object.assign(this.with(changes), { parent: this, names: new Map() });
  }

  meaning(name: string): Meaning | undefined {
    return this.names.get(name) ?? this.parent?.meaning(name);
  }

  /** A part that a syntax error took away is a null that stands at `at`. */
  expression(this: Self, node: Node | undefined, at = FIRST_LINE, expected?: TypeNames): Expr {
    return node ? this.lowering.expression(node, this, expected) : literal(at, null);
  }

  expressions(this: Self, nodes: Node[] = []): Expr[] {
    return nodes.map((node) => this.lowering.expression(node, this));
  }

  statement(this: Self, node: Node | undefined, tail?: Tail): Stmt[] {
    return node ? this.lowering.statement(node, this, tail) : [];
  }

  /** `tail` is for the last of them. */
  statements(this: Self, nodes: (Node | undefined)[] = [], tail?: Tail): Stmt[] {
    return nodes.flatMap((node, at) => this.statement(node, at === nodes.length - 1 ? tail : undefined));
  }
}
