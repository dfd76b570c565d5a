/**
 * The language-neutral IR: a small tree of plain records that keeps only what moves a value.
 * Every language lowers to it, and the tracer sees nothing else.
 */

/** First and last line of a construct, from 1. */
export interface Lines {
  line: number;
  end: number;
}

export type Literal = string | number | boolean | null;

/**
 * A declared type, as the dotted names that a value of it may be or hold. Wrappers, unions and containers are
 * flattened: `Optional[list[db.Row]]` is `['db.Row']`. Primitives are left out, so `str` is `[]`.
 */
export type TypeNames = string[];

export interface Argument {
  value: Expr;
  /** A keyword or label. */
  name?: string;
  /** `*xs` or `...xs` is `list`; `**kw` is `record`. */
  spread?: 'list' | 'record';
}

/** A record entry. A computed key has `computed` in place of `key`; a spread has neither. */
export interface Entry {
  key?: string;
  computed?: Expr;
  value: Expr;
}

/**
 * - `add`, `divide`, `pipe`: `+`, `/` and `|`, which libraries overload for text, paths and chains
 * - `and`, `or`: give one of their operands (`??` is `or`)
 * - `equal`, `unequal`: two operands (`is`, `===`); `compare` is any other test, such as `<`, `in` or `instanceof`
 * - `other`: any other operator; the result depends on every operand
 */
export type Operator = 'add' | 'divide' | 'pipe' | 'and' | 'or' | 'not' | 'equal' | 'unequal' | 'compare' | 'other';

/** `await`, parentheses, `&x`, `*p`, `x!` and `x?` lower to their operand. `None`, `nil` and `undefined` are `null`. */
export type Expr = Lines &
  (
    | { kind: 'literal'; value: Literal }
    | { kind: 'name'; name: string }
    /** `self`, `this`, `cls` or a Go receiver. Inside a closure it is the enclosing method's. */
    | { kind: 'self' }
    /** `super` or `super()`. A call of the parent's constructor is a `call` whose callee is `super`. */
    | { kind: 'super' }
    | { kind: 'member'; object: Expr; name: string }
    /** `x["k"]` and `x[0]` included. A slice has no key. */
    | { kind: 'index'; object: Expr; key?: Expr }
    /** Construction too: `new A(x)` is a call of `A`, and `<A b={c} />` is a call of `A` on a record. */
    | { kind: 'call'; callee: Expr; args: Argument[] }
    /** A template or formatted string: its literal and computed parts, in order. */
    | { kind: 'text'; parts: Expr[] }
    | { kind: 'operation'; operator: Operator; operands: Expr[] }
    | { kind: 'choice'; test: Expr; yes: Expr; no: Expr }
    /** A list or set. A spread item is just an item, since the tracer does not tell a list from its elements. */
    | { kind: 'list'; items: Expr[] /** No item is spread, so each has its position. */; exact?: boolean }
    /** Told apart by position: a Python or Rust tuple, Go's several results, or a JS array that is returned. */
    | { kind: 'tuple'; items: Expr[] }
    /** A dict, object or map; with `type`, a struct literal. */
    | { kind: 'record'; entries: Entry[]; type?: string }
    | { kind: 'function'; function: FunctionDef }
    | { kind: 'class'; class: ClassDef }
    /** With `entered`, it is what a `with` statement gets from the value. */
    | { kind: 'cast'; value: Expr; types: TypeNames; entered?: boolean }
    /** `require('x')`, `import('x')` or `importlib.import_module('x')` with a constant name. */
    | { kind: 'module'; specifier: string }
    /** Statements that give a value: a comprehension, an assignment used as a value, a `match` expression. */
    | { kind: 'block'; body: Stmt[]; result: Expr }
  );

/** What an assignment writes: a `name`, `member` or `index`, or a pattern that takes the value apart. */
export type Target = Expr | Pattern;

/** `a, b = …` has the keys `'0'` and `'1'`. A part with no key (a rest element) gets what has no name among the others. */
export interface Pattern {
  kind: 'pattern';
  parts: { key?: string; target: Target; fallback?: Expr }[];
}

export type Stmt = Lines &
  (
    | { kind: 'expression'; value: Expr }
    /**
     * `x += y` is `x = x + y`; `with a as b` is `b = a`, then the body; a function or class declaration assigns its
     * name. `declare` marks a new variable (`let`, `:=`, `def`); without it the nearest visible one is written. In
     * Python, where any assignment declares, it is set unless the name is `global` or `nonlocal`.
     * `hoisted` marks a declaration that can be used above its line.
     */
    | { kind: 'assign'; target: Target; value?: Expr; declare?: boolean; hoisted?: boolean; types?: TypeNames }
    /** `yield` is a `return` that `continues`. */
    | { kind: 'return'; value?: Expr; continues?: boolean }
    | { kind: 'throw'; value?: Expr }
    /** `switch` and `match` lower to chains of these, testing with `equal`. */
    | { kind: 'if'; test: Expr; yes: Stmt[]; no: Stmt[] }
    /** With `over`, each element is declared as `each`. With neither `over` nor `test`, it runs until a `break`. */
    | { kind: 'loop'; test?: Expr; over?: Expr; each?: Target; body: Stmt[] }
    | { kind: 'break' }
    | { kind: 'continue' }
    /** A `finally` block follows the statement, as ordinary statements. */
    | { kind: 'try'; body: Stmt[]; handlers: Handler[] }
    /**
     * Binds `local` to the module, or to its member `name` (`default` for a default import). With `all`, every
     * member is bound; with neither `local` nor `all`, the module is only run. `import a.b` binds `a` to module `a`
     * and also runs `a.b`. `exported` makes it a re-export.
     */
    | { kind: 'import'; specifier: string; name?: string; local?: string; all?: boolean; exported?: boolean }
    /**
     * Offers the value under `name`; `default` also stands for `module.exports =`. Languages whose top-level names
     * are all importable need none. An exported declaration is the declaration, then this.
     */
    | { kind: 'export'; name: string; value: Expr }
  );

export interface Handler extends Lines {
  name?: string;
  types: TypeNames;
  body: Stmt[];
}

/** The receiver is not a parameter. A destructured parameter gets a made-up name and an `assign` atop the body. */
export interface Parameter {
  name: string;
  /** The label that callers use, where it is not the name. */
  label?: string;
  types?: TypeNames;
  fallback?: Expr;
  rest?: 'list' | 'record';
}

export interface FunctionDef extends Lines {
  /** Its own name, or that of the variable, key or field that it is assigned to; else empty. */
  name: string;
  parameters: Parameter[];
  returns?: TypeNames;
  /** Empty where there is none, as in an interface. An expression body is a `return`. */
  body: Stmt[];
  decorators?: Expr[];
  /** A docstring or doc comment. */
  doc?: string;
  form?: 'constructor' | 'getter' | 'static';
  /** Not for use from outside the package: `private`, a leading underscore, lower case in Go. */
  hidden?: boolean;
}

export interface Field extends Lines {
  name: string;
  types?: TypeNames;
  value?: Expr;
}

/** Also an interface, struct, trait, protocol, enum or object type. */
export interface ClassDef extends Lines {
  name: string;
  /** What it extends or implements. */
  bases: Expr[];
  /** In order, since a class with no constructor takes them as its arguments. */
  fields: Field[];
  methods: FunctionDef[];
  decorators?: Expr[];
  doc?: string;
  /** An interface or protocol that any class with the same methods satisfies. */
  structural?: boolean;
  /** Adds its members and bases to the class of this name: a Go method, a Rust `impl`, a Swift `extension`. */
  extension?: boolean;
  /** The name stands for the one instance: a Kotlin `object`. */
  singleton?: boolean;
}

/** Languages that can import each other share one, and all configuration is `host`. The catalogue lists packages by it. */
export const ECOSYSTEMS = ['python', 'js', 'go', 'rust', 'jvm', 'swift', 'shell', 'host'] as const;
export type Ecosystem = (typeof ECOSYSTEMS)[number];

/** Where an import leads: to modules of the program, by index, or to a package outside it, by its full name. */
export type Resolution = { modules: number[] } | { external: string };

export interface Module {
  source: string;
  path: string;
  ecosystem: Ecosystem;
  /** From a path that suggests a demo, sample, benchmark or helper script. */
  example: boolean;
  body: Stmt[];
  /** By specifier, for each `import` statement and `module` expression in the file. */
  imports: Map<string, Resolution>;
  /** Modules that are members of this one: the files and folders of a Python package, a Rust `mod`. */
  children?: Map<string, number>;
  /** Modules whose top-level names this one sees with no import: the rest of a Go, JVM or Swift package. */
  siblings?: number[];
}

/** A way in that a manifest or a convention declares. */
export interface DeclaredEntry {
  module: number;
  /** `program` is run, from `symbol` if given. All that a `library` offers can be called from outside. */
  kind: 'program' | 'library';
  symbol?: string;
  /** The command's or package's name. */
  name: string;
}

export interface Program {
  /** Sorted by source, then path. */
  modules: Module[];
  entries: DeclaredEntry[];
}
