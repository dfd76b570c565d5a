import { assign, block, call, declare, lines, list, literal, madeUpName, member, record, variable } from '../build.ts';
import type { Argument, Expr, Stmt, TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';
import { expression, suffixOf, typeExpression } from './expressions.ts';
import { identifier, type Scope } from './scope.ts';
import { isImplicitMember } from './syntax.ts';

interface Written {
  name: string | undefined;
  node: Node | undefined;
}

/** Views that take a person's input. Reading one is a call, since what it gives is data and no part of the view. */
const CONTROLS = /^(TextField|TextEditor|PhotosPicker|searchable)$/;

export function lowerCall(node: Node, scope: Scope, expected: TypeNames): Expr {
  const [head] = node.children;
  if (!head) return literal(node, null);
  const { target, written } = flatten(node, head);
  const args = written.map(
    ({ name, node: value }): Argument => ({
      value: value ? expression(value, scope) : literal(node, null),
      ...(name && { name }),
    }),
  );
  if (isSubscript(node)) return { kind: 'index', object: expression(head, scope), key: args[0]?.value, ...lines(node) };
  if (/^(array|dictionary)_/.test(target.type))
    return list(
      node,
      args.map(({ value }) => value),
    );
  if (isImplicitMember(target)) return implicitCall(node, identifier(target.children.at(-1)), args, expected);
  const callee = calleeOf(target, scope);
  const [entity] = target.type === 'user_type' ? scope.types(target.child('type_arguments')) : [];
  if (entity && /^(FetchDescriptor|NSFetchRequest)\b/.test(target.text)) return fetchRequest(node, entity);
  const made = (callee.kind === 'member' && idiom(node, callee, args, written)) || call(node, callee, args);
  const writes = written.flatMap((argument) => writeBack(callee, argument, scope));
  if (writes.length === 0) return made;
  const held = variable(node, madeUpName(node, 'view'));
  return block(node, [declare(node, held, made), ...writes], held);
}

const isSubscript = (node: Node): boolean => node.children.at(-1)?.text[0] === '[';

/** The grammar sometimes reads `f(a) { … }` as a call of `f(a)`. */
function flatten(node: Node, head: Node): { target: Node; written: Written[] } {
  const suffix = node.children.at(-1)?.children ?? [];
  const written = suffix.flatMap((part, at): Written[] => {
    const before = suffix[at - 1];
    if (part.type === 'lambda_literal')
      return [{ name: before?.role === 'name' ? before.text : undefined, node: part }];
    return part.all('value_argument').map((one) => ({ name: one.field('name')?.text, node: one.field('value') }));
  });
  const [inner] = head.children;
  const continues = /^(call|constructor)_expression$/.test(head.type) && suffix[0]?.type === 'lambda_literal';
  if (!inner || !continues || isSubscript(head)) return { target: head, written };
  const first = flatten(head, inner);
  return { target: first.target, written: [...first.written, ...written] };
}

function calleeOf(target: Node, scope: Scope): Expr {
  if (target.type !== 'navigation_expression') return expression(target, scope);
  const object = expression(target.children[0], scope);
  const name = suffixOf(target);
  if (name !== 'init') return member(target, object, name);
  return object.kind === 'self' && scope.owner ? variable(target, scope.owner) : object;
}

/** With no type to look it up in, `.init(a: x)` is a record and `.success(x)` is its payload. */
function implicitCall(node: Node, name: string, args: Argument[], [type]: TypeNames): Expr {
  if (type && name !== 'success' && name !== 'failure') {
    const owner = typeExpression(node, type);
    return call(node, name === 'init' ? owner : member(node, owner, name), args);
  }
  if (name === 'init' && args.every((arg) => arg.name))
    return record(
      node,
      args.map(({ name: key, value }) => ({ key, value })),
    );
  return list(
    node,
    args.map(({ value }) => value),
  );
}

function fetchRequest(node: Node, entity: string): Expr {
  return call(node, variable(node, 'FetchDescriptor'), [{ value: literal(node, entity) }]);
}

function idiom(node: Node, callee: Expr & { kind: 'member' }, args: Argument[], written: Written[]): Expr | undefined {
  const { object, name } = callee;
  if (name === 'enumerated') return { kind: 'tuple', items: [literal(node, null), object], ...lines(node) };
  if (name === 'fetchRequest' && object.kind === 'name') return fetchRequest(node, object.name);
  // With a test, it leaves the rest in place.
  if (name === 'removeAll' && args[0]?.value.kind === 'function')
    return call(node, member(node, object, 'filter'), args);
  const type = /^\[?([\w.]+?)\]?\.self$/.exec(written[0]?.node?.text ?? '')?.[1];
  if (name !== 'decode' || !type) return undefined;
  const types = [args[0]?.value.kind === 'name' ? args[0].value.name : type];
  return { kind: 'cast', value: call(node, callee, args), types, ...lines(node) };
}

/** A view that is given `text: $draft` may set it, so `draft` takes whatever that view's `text` holds. */
function writeBack(callee: Expr, { name, node }: Written, scope: Scope): Stmt[] {
  if (!node || !/^(self\.)?\$[a-z_][\w.]*$/i.test(node.text)) return [];
  const view = callee.kind === 'member' ? member(node, variable(node, 'View'), callee.name) : callee;
  if (callee.kind !== 'member' && callee.kind !== 'name') return [];
  if (!name) return [];
  const held = member(node, view, name);
  return [assign(node, expression(node, scope), CONTROLS.test(callee.name) ? call(node, held, []) : held)];
}
