import { call, closure, declare, dotted, evaluate, give, lines, literal, operation, variable } from '../build.ts';
import type { ClassDef, Expr, Field, FunctionDef, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { functionOf } from './functions.ts';
import { fromFile, pathValue, resolvePath, type Scope, segmentsOf, variantField } from './scope.ts';
import { isPlainType, typeNames, withGenerics } from './types.ts';

/** Starts the specifier of a `mod x;`, which the file's module tree is built from. */
export const MOD = 'mod ';

const BUILT_IN_ATTRIBUTE =
  /^(cfg|cfg_attr|allow|warn|deny|expect|inline|cold|doc|must_use|deprecated|main|instrument|async_\w+)$/;
/** Derives that give a type methods which the catalogue describes. */
const DERIVED: Record<string, string> = { Parser: 'clap', StructOpt: 'structopt' };

export const isItem = ({ type }: Node): boolean =>
  /^((function|struct|enum|union|trait|impl|type|const|static|mod)_item|(use|extern_crate)_declaration)$/.test(type);

interface Item {
  node: Node;
  attributes: Node[];
}

/** The items of a body, less those that only tests compile. */
function itemsOf(body: Node | undefined): Item[] {
  const found: Item[] = [];
  let attributes: Node[] = [];
  for (const node of body?.children ?? []) {
    if (node.type === 'attribute_item') {
      attributes.push(node.children[0] ?? node);
      continue;
    }
    const isTest = attributes.some(({ text }) =>
      /^(cfg\((all\()?test\b|(\w+::)?(test|bench)\b)/.test(text.replace(/\s/g, '')),
    );
    if (node.type === 'ERROR') found.push(...itemsOf(node));
    else if (!isTest) found.push({ node, attributes });
    attributes = [];
  }
  return found;
}

/** Items may be used above their line, so all names are noted before any is lowered. */
export function items(body: Node | undefined, scope: Scope): Stmt[] {
  const all = itemsOf(body);
  for (const { node } of all) {
    const name = node.field('name')?.text ?? '';
    if (node.type !== 'mod_item') scope.file.items.add(isItem(node) ? name : '');
    else if (node.field('body')) scope.file.inline.add(name);
  }
  const imports = all.flatMap(({ node }) =>
    node.type === 'use_declaration' ? uses(node.field('argument'), [], scope) : [],
  );
  return imports.concat(all.flatMap((one) => item(one, withGenerics(one.node, scope))));
}

function uses(node: Node | undefined, prefix: string[], scope: Scope): Stmt[] {
  if (!node) return [];
  if (node.type === 'use_list') return node.children.flatMap((part) => uses(part, prefix, scope));
  if (node.type === 'scoped_use_list')
    return uses(node.field('list'), [...prefix, ...segmentsOf(node.field('path'))], scope);
  if (node.type === 'use_wildcard') {
    const path = fromFile([...prefix, ...segmentsOf(node.children[0]), '*'], scope).slice(0, -1);
    return [{ kind: 'import', specifier: path.join('::'), all: true, ...lines(node) }];
  }
  const written = [...prefix, ...segmentsOf(node.type === 'use_as_clause' ? node.field('path') : node)];
  const path = fromFile(written.at(-1) === 'self' ? written.slice(0, -1) : written, scope);
  const name = path.at(-1) ?? '';
  const local = node.field('alias')?.text ?? name;
  if (path.length === 2 && path[0] === 'self' && local === name) return [];
  // In `use anyhow::anyhow` the name is a macro's, and paths that start with it still mean the crate.
  if (local !== path[0]) scope.file.uses.set(local, path);
  scope.file.items.add(local);
  if (path.length === 1) return [{ kind: 'import', specifier: name, local, ...lines(node) }];
  return [{ kind: 'import', specifier: path.slice(0, -1).join('::'), name, local, ...lines(node) }];
}

function item({ node, attributes }: Item, scope: Scope): Stmt[] {
  const name = node.field('name')?.text ?? '';
  const declared = (value: Expr, types?: string[]): Stmt[] => [
    { ...declare(node, variable(node, name), value), ...(types && { types }) },
  ];
  const classOf = (parts: Partial<ClassDef>): Expr => ({
    kind: 'class',
    class: { name, bases: [], fields: [], methods: [], ...parts, ...lines(node) },
    ...lines(node),
  });
  const basesOf = (types: Node[]): Expr[] =>
    types
      .map(segmentsOf)
      .filter((path) => /^[A-Z]/.test(path.at(-1) ?? '') && !isPlainType(path))
      .map((path) => pathValue(node, path, scope));
  switch (node.type) {
    case 'function_item':
      return declared(closure(attributed({ node, attributes }, scope)));
    case 'const_item':
    case 'static_item':
      return declared(scope.expression(node.field('value')), typeNames(node.field('type'), scope));
    case 'type_item': {
      const types = typeNames(node.field('type'), scope).map((path) => dotted(node, path));
      return declared(operation(node, 'or', types));
    }
    case 'struct_item':
    case 'union_item':
    case 'enum_item': {
      const derives = attributes.flatMap(({ text }) => (text.startsWith('derive') ? (text.match(/\w+/g) ?? []) : []));
      const bases = Object.entries(DERIVED)
        .filter(([trait]) => derives.includes(trait))
        .map(([trait, crate]) => pathValue(node, [crate, trait], scope));
      return declared(classOf({ bases, fields: fieldsOf(node.field('body'), scope.with({ owner: [name] })) }));
    }
    case 'trait_item': {
      const methods = methodsOf(node, scope.with({ owner: [name] }), true);
      return declared(classOf({ bases: basesOf(node.field('bounds')?.children ?? []), methods }));
    }
    case 'impl_item': {
      const owner = resolvePath(segmentsOf(node.field('type')), scope);
      const methods = methodsOf(node, scope.with({ owner }), !!node.field('trait'));
      const bases = basesOf(node.fields('trait'));
      return [evaluate(classOf({ name: owner.join('.'), extension: true, bases, methods }))];
    }
    case 'mod_item': {
      if (node.field('body')) return items(node.field('body'), scope.with({ nested: true }));
      const file = attributes.find(({ children }) => children[0]?.text === 'path')?.field('value')?.text;
      return [{ kind: 'import', specifier: `${MOD}${name} ${file?.slice(1, -1) ?? ''}`, ...lines(node) }];
    }
    default:
      return [];
  }
}

/** An attribute macro such as `#[post("/chat")]` acts as a decorator does. */
function attributed({ node, attributes }: Item, scope: Scope, isMember = false): FunctionDef {
  const decorators = attributes.flatMap((attribute) => {
    const path = segmentsOf(attribute.children[0]);
    if (BUILT_IN_ATTRIBUTE.test(path.at(-1) ?? '')) return [];
    const route = /^\(\s*"([^"]*)"/.exec(attribute.field('arguments')?.text ?? '')?.[1];
    const args = route === undefined ? [] : [{ value: literal(attribute, route) }];
    return [call(attribute, pathValue(attribute, path, scope), args)];
  });
  const hidden = node.child('visibility_modifier')?.text !== 'pub';
  return { ...functionOf(node, scope, isMember), decorators, hidden };
}

function methodsOf(holder: Node, scope: Scope, isTrait: boolean): FunctionDef[] {
  return itemsOf(holder.field('body')).flatMap(({ node, attributes }): FunctionDef[] => {
    if (node.type.startsWith('function_'))
      return [{ ...attributed({ node, attributes }, scope, true), ...(isTrait && { hidden: false }) }];
    const value = node.type === 'const_item' ? node.field('value') : undefined;
    if (!value) return [];
    const body = [give(node, scope.expression(value))];
    return [{ name: node.field('name')?.text ?? '', parameters: [], body, form: 'getter', ...lines(node) }];
  });
}

function fieldsOf(body: Node | undefined, scope: Scope, variant?: string): Field[] {
  if (body?.type === 'enum_variant_list')
    return body.all('enum_variant').flatMap((one) => fieldsOf(one.field('body'), scope, one.field('name')?.text));
  const named = (body?.all('field_declaration') ?? []).map((field) => ({
    name: field.field('name')?.text ?? '',
    types: typeNames(field.field('type'), scope),
    ...lines(field),
  }));
  const numbered = (body?.fields('type') ?? []).map((type, at) => ({
    name: variant ? variantField(variant, at) : String(at),
    types: typeNames(type, scope),
    ...lines(type),
  }));
  return [...named, ...numbered];
}
