import * as ir from '../build.ts';
import type { ClassDef, Expr, FunctionDef, Lines, Stmt, TypeNames } from '../ir.ts';
import type { Node } from '../tree.ts';
import { statements } from './bodies.ts';
import { declaredIn } from './patterns.ts';
import { identifier, type Scope } from './scope.ts';
import { attributesOf } from './syntax.ts';

/** `@AppStorage` is meant for preferences. It holds a setting unless its name says otherwise. */
const CONTENT = /histor|messages|memor|notes|facts|chats|conversations|transcript|summar|log/i;

/** Wrappers that a framework fills from outside: in which kind of type, and the call that stands for it. */
const FILLED = [
  { wrappers: ['Argument', 'Option'], base: /Parsable(Command|Arguments)$/, path: 'ParsableArguments.value' },
  { wrappers: ['Parameter'], base: /Intent$/, path: 'IntentParameter.value' },
];

export const own = (at: Lines, name: string): Expr => ir.member(at, ir.self(at), name);

/** A call that a framework makes on the program's behalf. The catalogue says what it does. */
export const implied = (at: Lines, path: string, ...values: Expr[]): Expr =>
  ir.callOf(at, ir.dotted(at, path), ...values);

export function getter(at: Lines, name: string, body: Stmt[], returns?: TypeNames): FunctionDef {
  return { name, parameters: [], body, returns, form: 'getter', ...ir.lines(at) };
}

/** Has `value` evaluated for every instance that is made. */
export function onCreation(def: ClassDef, value: Expr): void {
  def.fields.push({ name: `%${def.fields.length}`, value, ...ir.lines(value) });
}

export function addProperties(def: ClassDef, node: Node, outer: Scope, persistent: boolean): void {
  const attributes = attributesOf(node);
  const at = ir.lines(node);
  for (const { pattern, find } of declaredIn(node)) {
    const name = identifier(pattern.child('simple_identifier'));
    const scope = outer.inner();
    const types = [...scope.types(find('type_annotation')), ...injected(attributes.get('Environment'))];
    scope.returns = types;
    const computed = find('computed_property');
    const setter = computed?.child('computed_setter');
    const reads =
      computed && statements((computed.child('computed_getter') ?? computed).child('statements'), scope, true);
    let value = find('value') && scope.expression(find('value'), node, types);
    if (def.extension || (reads && !setter)) {
      def.methods.push(getter(at, name, reads ?? [{ kind: 'return', value, ...at }], types));
      continue;
    }
    const filled = FILLED.find(
      ({ wrappers, base }) =>
        wrappers.some((wrapper) => attributes.has(wrapper)) && def.bases.some((one) => base.test(ir.nameOf(one) ?? '')),
    );
    if (filled) {
      def.methods.push(getter(at, name, [{ kind: 'return', value: implied(at, filled.path), ...at }], types));
      continue;
    }
    if (reads) value = ir.call(at, ir.lambda(at, [], reads), []);
    const observers = [...(setter ? [setter] : []), ...(find('willset_didset_block')?.children ?? [])];
    for (const observer of observers) {
      const given = ir.variable(observer, identifier(observer.child('simple_identifier')) || 'newValue');
      const body = statements(observer.child('statements'), scope);
      observe(def, observer, name, [ir.declare(observer, given, own(observer, name)), ...body]);
    }
    const stored = attributes.get('AppStorage')?.children[1];
    if (stored) {
      const key = scope.expression(stored);
      value = ir.operation(at, 'or', [implied(at, 'AppStorage.load', key), value ?? ir.literal(at, null)]);
      const kind = CONTENT.test(name) ? name : `setting ${name}`;
      observe(def, at, kind, [ir.evaluate(implied(at, 'AppStorage.save', key, own(at, name)))]);
    }
    const isRelation = persistent && !!find('type_annotation')?.text.includes('[');
    if (types[0] && (isRelation || attributes.has('Query') || attributes.has('FetchRequest')))
      value = implied(at, 'PersistentModel.load', ir.literal(at, types[0]));
    if (persistent && !attributes.has('Transient'))
      onCreation(def, implied(at, 'PersistentModel.save', ir.literal(at, def.name), own(at, name)));
    // `@Environment(\.dismiss)` is no argument of the initialiser, as a field with no value would be.
    if (attributes.has('Environment') || attributes.has('EnvironmentObject')) value ??= implied(at, 'Environment');
    def.fields.push({ name, types, value, ...at });
  }
}

/** An observer sees every value that its property is given, wherever that happens, so it is run once on them all. */
function observe(def: ClassDef, at: Lines, property: string, body: Stmt[]): void {
  const name = `set ${property}`;
  if (!def.methods.some((method) => method.name === name)) onCreation(def, ir.call(at, own(at, name), []));
  def.methods.push({ name, parameters: [], body, hidden: true, ...ir.lines(at) });
}

/** The type that `@Environment(Store.self)` or `@Environment(\.modelContext)` gives. */
function injected(attribute: Node | undefined): TypeNames {
  const key = attribute?.children[1]?.text ?? '';
  if (/\.(modelContext|managedObjectContext)$/.test(key)) return ['ModelContext'];
  return key.endsWith('.self') ? [key.slice(0, -'.self'.length)] : [];
}
