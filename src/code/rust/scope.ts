import { madeUpName, members, variable } from '../build.ts';
import type { Expr, Lines, TypeNames } from '../ir.ts';
import { BaseScope, type Sink } from '../scope.ts';
import type { Node } from '../tree.ts';

/** What is known of the whole file. */
interface FileScope {
  /** The full path of each name that a `use` brings in. */
  uses: Map<string, string[]>;
  /** The modules and crates at which its paths start. */
  roots: Set<string>;
  /** Modules written inside the file, whose items are lowered as the file's own. */
  inline: Set<string>;
  /** Names of items, which a variable must not take over. */
  items: Set<string>;
}

interface Local {
  name: string;
  /** Values whose methods or iteration mean something else than a list's do. */
  holds?: 'path' | 'receiver';
}

export class Scope extends BaseScope<Scope, Local> {
  readonly file: FileScope = { uses: new Map(), roots: new Set(), inline: new Set(), items: new Set() };
  /** The type that `Self` stands for. */
  owner?: string[];
  /** The bounds of each type parameter. */
  readonly generics = new Map<string, TypeNames>();
  /** Inside an inline module, `super` is the file itself. */
  nested?: boolean;
  /** Takes the value of a `break`. */
  broken?: Sink;
}

/** The IR scopes variables by function, so one that shadows another gets a name of its own. */
export function bindLocal(node: Node, scope: Scope): Expr {
  const shadows = scope.parent?.meaning(node.text) || scope.file.items.has(node.text);
  const name = scope.names.get(node.text)?.name ?? (shadows ? madeUpName(node, node.text) : node.text);
  scope.names.set(node.text, { name });
  return variable(node, name);
}

export function noteHeld(pattern: Node | undefined, holds: Local['holds'], scope: Scope): void {
  const local = scope.names.get(pattern?.text.replace(/^mut\s+/, '') ?? '');
  if (local) local.holds = holds;
}

export const isTypeName = (name: string | undefined): boolean => /^[A-Z]/.test(name ?? '');

/** The segments of a path, less its type arguments. */
export function segmentsOf(node: Node | undefined): string[] {
  if (!node) return [];
  if (node.type.startsWith('scoped_')) return [...segmentsOf(node.field('path')), ...segmentsOf(node.field('name'))];
  if (node.children.length === 0) return [node.text];
  return segmentsOf(node.field('type') ?? node.field('function') ?? node.children[0]);
}

/** Spells a path from the top of the file. */
export function fromFile(path: string[], { file, nested }: Scope): string[] {
  const [first = '', ...rest] = path;
  const isHere = rest.length > 0 && (file.inline.has(first) || (nested && first === 'super'));
  return isHere ? ['self', ...rest] : path;
}

/** Modules and values have separate namespaces, so a module is held in a variable that no source can spell. */
export const rootVariable = (root: string): string => `${root}%0`;

/** A path as a variable and the members that lead on from it. */
export function resolvePath(path: string[], scope: Scope): string[] {
  const [first = '', ...rest] = path;
  const { uses, roots } = scope.file;
  if (first === 'Self') return [...(scope.owner ?? [first]), ...rest];
  if (rest.length === 0 || isTypeName(first)) return path;
  const full = fromFile([...(uses.get(first) ?? [first]), ...rest], scope);
  const length = Math.max(
    1,
    full.findIndex((segment) => segment !== 'super'),
  );
  const root = full.slice(0, length).join('::');
  roots.add(root);
  return [rootVariable(root), ...full.slice(length)];
}

export function pathValue(at: Lines, path: string[], scope: Scope): Expr {
  const [first = '', ...rest] = resolvePath(path, scope);
  const local = path.length === 1 ? scope.meaning(first) : undefined;
  if (!local) scope.file.items.add(first);
  return members(at, variable(at, local?.name ?? first), rest);
}

/** The enum and variant that a path names, if it names one. */
export function variantOf(path: string[], scope: Scope): { type: string[]; name: string } | undefined {
  const full = (path.length === 1 && scope.file.uses.get(path[0] ?? '')) || path;
  const name = full.at(-1) ?? '';
  return isTypeName(name) && isTypeName(full.at(-2)) ? { type: full.slice(0, -1), name } : undefined;
}

/** A variant's values are fields of its enum. */
export const variantField = (variant: string, position: number): string =>
  position === 0 ? variant : `${variant}_${position}`;

/** Variants that only wrap a value, and are lowered to that value. */
export const isWrapper = (path: string[]): boolean =>
  /(^|\.)(Some|Ok|(Value|Cow|Poll)\.[A-Z]\w*)$/.test(path.join('.'));

/** With no arguments these usually open a lock, and so need a name apart from the methods that do I/O. */
export const methodName = (name: string, arity: number): string =>
  arity === 0 && (name === 'read' || name === 'write') ? `${name}()` : name;
