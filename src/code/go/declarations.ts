import { call, closure, evaluate, hoisted, lines, madeUpName, member, variable } from '../build.ts';
import type { ClassDef, Field, FunctionDef, Parameter, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { implemented, isRemote } from './frameworks.ts';
import type { Scope } from './scope.ts';
import { simpleName, typeNames, typeValue } from './types.ts';

interface Slot {
  name: Node | undefined;
  type: Node | undefined;
  declaration: Node;
}

/** `a, b int` is two. A lone result type is one with no name. */
function slots(list: Node | undefined): Slot[] {
  if (list?.type !== 'parameter_list') return list ? [{ name: undefined, type: list, declaration: list }] : [];
  return list.children.flatMap((declaration) => {
    const names = declaration.fields('name');
    const type = declaration.field('type');
    return (names.length > 0 ? names : [undefined]).map((name) => ({ name, type, declaration }));
  });
}

export function functionDef(node: Node, outer: Scope): FunctionDef {
  const results = slots(node.field('result'));
  const names = results.flatMap(({ name }) => name?.text ?? []);
  const scope = outer.function({ types: results.map(({ type }) => type), names });
  const receiver = slots(node.field('receiver'))[0]?.name;
  if (receiver) scope.receiver(receiver.text);
  const parameters = slots(node.field('parameters')).map(({ name, type, declaration }): Parameter => {
    const types = typeNames(type, outer);
    if (name) scope.parameter(name.text, simpleName(type));
    const rest = declaration.type === 'variadic_parameter_declaration' ? 'list' : undefined;
    return { name: name?.text ?? madeUpName(declaration, 'unused'), types, rest };
  });
  const zeroed = results.flatMap(({ name, type }): Stmt[] => {
    if (!name) return [];
    scope.parameter(name.text, simpleName(type));
    const target = variable(name, name.text);
    return [{ kind: 'assign', target, declare: true, types: typeNames(type, outer), ...lines(name) }];
  });
  const name = node.field('name')?.text ?? '';
  const body = node.field('body');
  const given = results.filter(({ type }) => type?.text !== 'error');
  return {
    name,
    parameters,
    returns: given.length === 1 ? typeNames(given[0]?.type, outer) : [],
    body: body ? [...zeroed, ...scope.statements(body.children)] : [],
    doc: node.comment?.replace(/^\/[/*]\s*|\s*\*\/$/g, ''),
    hidden: !/^\p{Lu}/u.test(name),
    ...lines(node),
  };
}

export function functionDeclaration(node: Node, scope: Scope): Stmt[] {
  const def = functionDef(node, scope);
  const value = closure(def);
  return [def.name === 'init' ? evaluate(call(node, value, [])) : hoisted(node, def.name, value)];
}

export function methodDeclaration(node: Node, scope: Scope): Stmt[] {
  const name = simpleName(slots(node.field('receiver'))[0]?.type);
  if (!name) return [];
  const methods = [functionDef(node, scope)];
  const def: ClassDef = { name, bases: implemented(node, scope), fields: [], methods, extension: true, ...lines(node) };
  const extended = evaluate({ kind: 'class', class: def, ...lines(node) });
  if (!isRemote(node, name, scope)) return [extended];
  const head = { line: node.line, end: node.line };
  const value = member(head, variable(head, name), node.field('name')?.text ?? '');
  return [extended, evaluate(call(head, variable(head, '$serve'), [{ value }]))];
}

/** What a struct or an interface embeds is its base, since the members are promoted. */
export function typeDeclaration(node: Node, scope: Scope): Stmt[] {
  const name = node.field('name')?.text ?? '';
  const type = node.field('type');
  const same = typeValue(type, scope);
  if (node.type === 'type_alias' && same) return [hoisted(node, name, same)];
  const declared = type?.child('field_declaration_list')?.children ?? [];
  const embedded = [
    ...declared.flatMap((field) => (field.field('name') ? [] : [field.field('type')])),
    ...(type?.type === 'interface_type' ? type.all('type_elem') : [type]),
  ];
  const def: ClassDef = {
    name,
    bases: embedded.flatMap((base) => typeValue(base, scope) ?? []),
    fields: declared.flatMap((field) => fields(field, scope)),
    methods: (type?.all('method_elem') ?? []).map((method) => functionDef(method, scope)),
    structural: type?.type === 'interface_type',
    ...lines(node),
  };
  return [hoisted(node, name, { kind: 'class', class: def, ...lines(node) })];
}

function fields(node: Node, scope: Scope): Field[] {
  const type = node.field('type');
  const written = node.fields('name').map(({ text }) => text);
  const names = written.length > 0 ? written : [simpleName(type) ?? ''];
  return names.map((name) => ({ name, types: typeNames(type, scope), ...lines(node) }));
}
