import { assign, block, callOf, declare, evaluate, lines, list, literal, members, variable } from '../build.ts';
import type { Expr, Lines, Stmt } from '../ir.ts';
import { BaseScope, type Lowering, type Sink } from '../scope.ts';
import { type Node, UnreadableCode } from '../tree.ts';

/** The member of `$` that stands for a script's standard input where the script only hands it on. */
export const INHERITED = 'inherited';
/** The parameter of a function that holds its standard input. */
export const PIPED = 'piped%';

/** A member of `$`, which holds all that the shell offers. No variable of a script can have that name. */
export const offered = (at: Lines, ...names: string[]): Expr => members(at, variable(at, '$'), names);

/** What is known of the whole text, as far as it has been lowered. */
export class Script {
  readonly functions = new Set<string>();
  /** The functions that read their standard input. */
  readonly readers = new Set<string>();
  readonly variables = new Set<string>();
  /** The files that were written, as they are spelt. */
  readonly written = new Set<string>();
  readonly imports: Stmt[] = [];
  count = 0;
  /** What a model fills in. */
  words: Expr | undefined;

  /** `at` is where all of a text stands that is no file of its own. */
  constructor(
    private readonly parser: (text: string) => Node,
    readonly at?: Lines,
  ) {}

  /** The tree of a text within the script, if it parses. */
  parse(text: string): Node | undefined {
    try {
      return this.parser(text);
    } catch (error) {
      if (error instanceof UnreadableCode) return undefined;
      throw error;
    }
  }

  addFunctions(node: Node): void {
    if (node.type === 'function_definition') this.functions.add(node.field('name')?.text ?? '');
    else for (const child of node.children) this.addFunctions(child);
  }
}

/** A standard input. With no `value`, it is that of the script. */
export interface Stream {
  value?: Expr;
  isRead?: boolean;
}

/** A function that is being lowered. */
export interface Frame {
  locals: Set<string>;
  /** The highest position among the arguments that it names. */
  arity: number;
}

/** Where a command's input comes from, and where its output goes. */
export class Scope extends BaseScope<Scope> {
  stdin: Stream = {};
  out: Sink = (value) => evaluate(callOf(value, offered(value, 'print'), value));
  errors: Sink = (value) => evaluate(callOf(value, offered(value, 'stderr'), value));
  frame: Frame | undefined;
  /** After a `shift`, any argument may stand at any position. */
  shifts = false;
  /** An `exit` ends only the subshell that it is in. */
  isSubshell = false;
  inLoop = false;
  /** In the body of `sh -c`: where all of it stands, its arguments from `$0` on, and the values put into its text. */
  inline: { at: Lines; args: Expr[]; filled: Map<string, Expr> } | undefined;

  constructor(
    lowering: Lowering<Scope>,
    readonly script: Script,
  ) {
    super(lowering);
  }

  at(node: Lines): Lines {
    return lines(this.script.at ?? this.inline?.at ?? node);
  }

  fresh(at: Lines, stem: string): Expr {
    return variable(at, `${stem}%${this.script.count++}`);
  }

  read(at: Lines): Expr {
    this.stdin.isRead = true;
    return this.stdin.value ?? offered(at, 'stdin');
  }

  /** The input of a program that may not read it. Nothing is left of one that was read before. */
  handOn(at: Lines): Expr {
    return this.stdin.isRead ? literal(at, '') : (this.stdin.value ?? offered(at, INHERITED));
  }

  set(at: Lines, name: string, value: Expr): Stmt {
    if (!this.frame?.locals.has(name)) this.script.variables.add(name);
    return assign(at, variable(at, name), value);
  }

  /** All that some statements print. */
  capture(at: Lines, lower: (scope: Scope) => Stmt[], isSubshell = true): Expr {
    const printed = this.fresh(at, 'printed');
    const values = new Map<Stmt, Expr>();
    const out: Sink = (value) => {
      // A sum would run the names of several files together.
      const stmt = assign(value, printed, list(value, [printed, value]));
      values.set(stmt, value);
      return stmt;
    };
    const body = lower(this.with({ out, isSubshell: isSubshell || this.isSubshell }));
    const last = body.at(-1);
    const only = values.size === 1 && last ? values.get(last) : undefined;
    if (only) return body.length === 1 ? only : block(at, body.slice(0, -1), only);
    return block(at, [declare(at, printed, literal(at, '')), ...body], printed);
  }
}
