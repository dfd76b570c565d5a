import * as ir from '../build.ts';
import type { ClassDef, Expr, Field, FunctionDef } from '../ir.ts';
import type { Node } from '../tree.ts';
import { propertyKey } from './assignments.ts';
import { documented, functionDef, isParameterProperty } from './functions.ts';
import type { Scope } from './scope.ts';
import { typeNames } from './types.ts';

export function classValue(node: Node, scope: Scope): Expr {
  const bases = (node.child('class_heritage')?.children ?? []).flatMap((clause) => {
    if (clause.type === 'implements_clause') return clause.children.flatMap(typeReference);
    return scope.expression(clause.type === 'extends_clause' ? (clause.field('value') ?? clause) : clause);
  });
  const lowered = classDef(node, bases, node.field('body')?.children ?? [], scope);
  const decorators = scope.expressions(node.all('decorator'));
  if (decorators.length > 0) lowered.decorators = decorators;
  return { kind: 'class', class: lowered, ...ir.lines(node) };
}

/** An interface or a type alias. An alias has the types that it names as bases; one of primitives alone is nothing. */
export function typeValue(node: Node, scope: Scope): Expr | undefined {
  const bases: Expr[] = [];
  const shapes: Node[] = [];
  const pending = node.children.filter((child) => child.role !== 'name');
  for (const type of pending) {
    if (type.type === 'object_type' || type.type === 'interface_body') shapes.push(type);
    else if (/^(union_type|intersection_type|parenthesized_type|extends_type_clause)$/.test(type.type)) {
      for (const child of type.children) pending.push(child);
    } else bases.push(...typeReference(type));
  }
  if (shapes.length === 0 && bases.length === 0) return undefined;
  const members = shapes.flatMap((shape) => shape.children);
  return { kind: 'class', class: { ...classDef(node, bases, members, scope), structural: true }, ...ir.lines(node) };
}

function typeReference(node: Node): Expr[] {
  return (typeNames(node) ?? []).slice(0, 1).map((path) => ir.dotted(node, path, 32));
}

function classDef(node: Node, bases: Expr[], members: Node[], scope: Scope): ClassDef {
  const owner: ClassDef = { name: node.field('name')?.text ?? '', bases, fields: [], methods: [], ...ir.lines(node) };
  // TypeScript's grammar puts a method's decorators before it, and a field's within it.
  let waiting: Node[] = [];
  for (const member of members) {
    if (member.type === 'decorator') waiting.push(member);
    else {
      const isOverload = member.type === 'method_signature' && node.type.includes('class');
      if (!isOverload) addMember(owner, member, [...waiting, ...member.all('decorator')], scope);
      waiting = [];
    }
  }
  return documented(owner, node);
}

function addMember(owner: ClassDef, node: Node, decorators: Node[], scope: Scope): void {
  if (node.type === 'class_static_block') {
    const value = ir.block(node, scope.statements(node.children), ir.literal(node, null));
    owner.fields.push({ name: ir.madeUpName(node, 'static'), value, ...ir.lines(node) });
    return;
  }
  const key = node.field('name') ?? node.field('property');
  if (!key || node.type === 'index_signature') return;
  const lowered = propertyKey(key, scope);
  const name = lowered.kind === 'literal' ? String(lowered.value) : key.text;
  const code = callable(node);
  if (!code) {
    owner.fields.push(field(node, name, scope));
    return;
  }
  const method: FunctionDef = { ...functionDef(code, scope), ...ir.lines(node) };
  method.name = node.has('set') ? ir.setterName(name) : name;
  if (node.has('static get')) method.form = 'getter';
  if (node.has('static')) method.form ??= 'static';
  if (name.startsWith('#') || /^pr/.test(node.child('accessibility_modifier')?.text ?? '')) method.hidden = true;
  if (decorators.length > 0) method.decorators = scope.expressions(decorators);
  if (name === 'constructor') {
    method.form = 'constructor';
    for (const property of node.field('parameters')?.children.filter(isParameterProperty) ?? []) {
      const types = typeNames(property.field('type'));
      owner.fields.push({
        name: property.field('pattern')?.text ?? '',
        ...(types && { types }),
        ...ir.lines(property),
      });
    }
  }
  owner.methods.push(documented(method, decorators[0]?.comment ? decorators[0] : node));
}

/** The node that holds a member's parameters: the method, or the function that a field is set to. */
function callable(node: Node): Node | undefined {
  if (node.type.includes('method')) return node;
  const value = node.field('value');
  return value?.type === 'arrow_function' || value?.type === 'function_expression' ? value : undefined;
}

function field(node: Node, name: string, scope: Scope): Field {
  const types = typeNames(node.field('type'));
  const value = node.field('value');
  return { name, ...(types && { types }), ...(value && { value: scope.expression(value) }), ...ir.lines(node) };
}
