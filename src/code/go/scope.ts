import { madeUpName, member, self, variable } from '../build.ts';
import type { Expr, Lines } from '../ir.ts';
import { BaseScope, type Lowering } from '../scope.ts';
import type { Node } from '../tree.ts';

export interface Imported {
  path: string;
  /** The variable that holds the package. */
  local: string;
}

/** What is known of a file before it is lowered. */
export interface FileFacts {
  /** By the name that the file uses. */
  imports: Map<string, Imported>;
  /** Names whose address is taken, so that they may change with no assignment. */
  addressed: Set<string>;
  /** Variables, parameters and fields that are declared as channels. */
  channels: Set<string>;
  /** The types that its structs embed. */
  embedded: Set<string>;
  /** Its structs that are gRPC servers. */
  servers: Set<string>;
}

/** What the function being lowered gives. */
export interface Results {
  types: (Node | undefined)[];
  /** The variables of named results. */
  names: string[];
}

interface Binding {
  name: string;
  /** The type's name, where the declaration shows it. */
  type?: string | undefined;
}

const RECEIVER = '%receiver';

/** A block. The IR's variables belong to whole functions, so one that hides another gets a name of its own. */
export class Scope extends BaseScope<Scope, Binding> {
  readonly results: Results = { types: [], names: [] };
  /** Names that are taken: above all the package-level ones that the enclosing declaration has used so far. */
  readonly outer = new Set<string>();
  /** Whether a bare `break` leaves a `switch` or `select`, and not a loop. */
  readonly inSwitch: boolean = false;

  constructor(
    lowering: Lowering<Scope>,
    readonly file: FileFacts,
  ) {
    super(lowering);
  }

  get isPackage(): boolean {
    return !this.parent;
  }

  function(results: Results): Scope {
    return this.inner({ results, outer: this.isPackage ? new Set() : this.outer, inSwitch: false });
  }

  declare(node: Node, type?: string): string {
    if (this.isPackage) return node.text;
    const hides = this.isLocal(node.text) || this.outer.has(node.text);
    const name = hides ? madeUpName(node, node.text) : node.text;
    this.names.set(node.text, { name, type });
    return name;
  }

  /** Keeps later declarations from taking this name. */
  reserve(name: string): void {
    this.outer.add(name);
  }

  /** A parameter is there from the function's start, so it can keep its name. */
  parameter(name: string, type?: string): void {
    this.names.set(name, { name, type });
  }

  receiver(name: string): void {
    this.names.set(name, { name: RECEIVER });
  }

  isLocal(name: string): boolean {
    return this.meaning(name) !== undefined;
  }

  typeOf(name: string): string | undefined {
    return this.meaning(name)?.type;
  }

  read(at: Lines, name: string): Expr {
    const found = this.meaning(name)?.name;
    if (found === RECEIVER) return self(at);
    if (!found) this.outer.add(name);
    return variable(at, found ?? this.file.imports.get(name)?.local ?? name);
  }

  /** For `pkg.Name`, as a value or a type, the import path and the name: `net/http.Client`. */
  qualified(node: Node | undefined): string | undefined {
    if (node?.type !== 'selector_expression' && node?.type !== 'qualified_type') return undefined;
    const [from, name] = node.children;
    const path = from && !this.isLocal(from.text) ? this.file.imports.get(from.text)?.path : undefined;
    return path && `${path}.${name?.text}`;
  }

  /** A member of the imported package whose path matches, if the file has one. */
  fromPackage(at: Lines, path: RegExp, name: string): Expr | undefined {
    const found = [...this.file.imports.values()].find((one) => path.test(one.path));
    return found && member(at, variable(at, found.local), name);
  }
}
