import { call, dotted, evaluate, give, hoisted, lines, literal, member, variable } from '../build.ts';
import type { ClassDef, Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { definition } from './functions.ts';
import { declaredIn } from './patterns.ts';
import { addProperties, getter, implied, onCreation, own } from './properties.ts';
import { identifier, type Scope } from './scope.ts';
import { attributesOf } from './syntax.ts';

/** Conformances through which no framework calls a method of its own accord. */
const INERT =
  /^(Codable|Decodable|Encodable|Identifiable|Hashable|Equatable|Comparable|Sendable|CaseIterable|CodingKey|LocalizedError|CustomStringConvertible|ObservableObject|NSObject|PreviewProvider)$/;
/** Types whose `body` is drawn once one of them is made. */
const DRAWN = /^(View|App|Scene|Commands|ToolbarContent|ViewModifier)$/;

const isTypeDeclaration = ({ type }: Node): boolean => type === 'class_declaration' || type === 'protocol_declaration';

/** Declares a type, and those inside it beside it, as `Outer$Inner`. */
export function declareType(node: Node, outer: Scope, prefix = ''): Stmt[] {
  const at = lines(node);
  const written = identifier(node.field('name')).replace(/<.*/s, '');
  const path = prefix + written.replaceAll('.', '$');
  const extension = node.has('extension');
  const members = node.field('body')?.children ?? [];
  const scope = scopeOf(members, path, outer);
  const conforms = node.all('inheritance_specifier').flatMap((base) => outer.types(base));
  const bases = conforms.filter((base) => !INERT.test(base) && !DRAWN.test(base)).map((base) => dotted(at, base));
  const def: ClassDef = {
    name: extension ? path : written,
    bases,
    fields: [],
    methods: [],
    extension,
    doc: node.comment,
    ...at,
  };
  const type = variable(at, path);
  const before: Stmt[] = [];
  const after: Stmt[] = [];
  for (const part of members) {
    if (isTypeDeclaration(part)) {
      const name = identifier(part.field('name'));
      before.push(...declareType(part, scope, `${path}$`));
      def.methods.push(getter(part, name, [give(part, variable(part, `${path}$${name}`))]));
    } else if (/^(protocol_function|function|init)_declaration$/.test(part.type)) {
      const method = definition(part, scope);
      def.methods.push(method);
      if (attributesOf(part).has('IBAction'))
        after.push(evaluate(implied(part, 'UIControl.addAction', member(part, type, method.name))));
    } else if (part.type.endsWith('property_declaration'))
      addProperties(def, part, scope, attributesOf(node).has('Model'));
    else if (part.type === 'enum_entry') addCases(def, part, scope);
  }
  const body = def.methods.find(({ name }) => name === 'body');
  if (body && !extension && conforms.some((base) => DRAWN.test(base))) {
    body.form = undefined;
    const head = { line: body.line, end: body.line };
    onCreation(def, implied(head, 'View.draw', own(head, 'body')));
  }
  // A trailing closure goes to the field at its position, and callers may leave out those that have a value.
  def.fields.sort((a, b) => Number(!!a.value) - Number(!!b.value));
  if (attributesOf(node).has('main')) after.push(evaluate(start({ line: at.line, end: at.line }, type, def)));
  const value: Expr = { kind: 'class', class: def, ...at };
  return [...before, extension ? evaluate(value) : hoisted(at, path, value), ...after];
}

function scopeOf(members: Node[], path: string, outer: Scope): Scope {
  const scope = outer.inner({ owner: path });
  for (const part of members) {
    const name = identifier(part.field('name'));
    if (isTypeDeclaration(part)) scope.alias(name, `${path}$${name}`);
    if (part.type !== 'property_declaration') continue;
    for (const { pattern } of declaredIn(part)) scope.alias(identifier(pattern));
  }
  return scope;
}

function start(at: { line: number; end: number }, type: Expr, { methods }: ClassDef): Expr {
  if (methods.some(({ name }) => name === 'main')) return call(at, member(at, type, 'main'), []);
  const made = call(at, type, []);
  return methods.some(({ name }) => name === 'run') ? call(at, member(at, made, 'run'), []) : made;
}

/** A case is its raw value, or else a function that gives its payload. */
function addCases(def: ClassDef, entry: Node, scope: Scope): void {
  entry.children.forEach((part, at) => {
    if (part.role !== 'name') return;
    const name = identifier(part);
    const next = entry.children[at + 1];
    if (next?.role !== 'data_contents') {
      const value = next?.role === 'raw_value' ? scope.expression(next) : literal(part, name);
      def.fields.push({ name, value, ...lines(part) });
      return;
    }
    const labels = next.all('simple_identifier').map(identifier);
    const parameters = [...labels.map((label) => ({ name: label })), { name: 'payload', rest: 'list' as const }];
    const body = parameters.map(
      (one): Stmt => ({ kind: 'return', value: variable(part, one.name), continues: true, ...lines(part) }),
    );
    def.methods.push({ name, parameters, body, form: 'static', ...lines(part) });
  });
}
