import * as ir from '../build.ts';
import type { Expr, Handler, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { assignment, declarator, target } from './assignments.ts';
import { ifStatement, switchStatement } from './branches.ts';
import { classValue, typeValue } from './classes.ts';
import { expression, part, propertyKey } from './expressions.ts';
import { documented, functionValue, returned } from './functions.ts';
import { exportStatement, importStatement, namespace } from './modules.ts';
import type { Scope } from './scope.ts';

export function statements(node: Node | undefined, scope: Scope): Stmt[] {
  return node?.children.flatMap((child) => statement(child, scope)) ?? [];
}

export function statement(node: Node | undefined, scope: Scope): Stmt[] {
  if (!node) return [];
  const at = ir.lines(node);
  const [first] = node.children;
  switch (node.type) {
    case 'expression_statement':
    case 'statement_block':
    case 'sequence_expression':
    case 'else_clause':
    case 'ERROR':
      return statements(node, scope);
    case 'lexical_declaration':
    case 'variable_declaration':
    case 'using_declaration': {
      const declared = statements(node, scope);
      const [one] = declared;
      if (one?.kind === 'assign' && one.value?.kind === 'function') documented(one.value.function, node);
      return declared;
    }
    case 'variable_declarator':
      return declarator(node, scope);
    case 'assignment_expression':
    case 'augmented_assignment_expression':
    case 'update_expression':
      return [assignment(node, scope)];
    case 'function_declaration':
    case 'generator_function_declaration':
      return declaration(node, functionValue(node, scope), true);
    case 'class_declaration':
    case 'abstract_class_declaration':
      return declaration(node, classValue(node, scope), false);
    case 'interface_declaration':
    case 'type_alias_declaration':
      return declaration(node, typeValue(node, scope), true);
    case 'enum_declaration':
      return declaration(node, enumValue(node, scope), false);
    case 'internal_module':
    case 'module':
      return namespace(node, scope);
    case 'import_statement':
      return importStatement(node);
    case 'import_alias':
      return first ? [ir.declare(node, target(first, scope), part(node, node.children[1], scope))] : [];
    case 'export_statement':
      return exportStatement(node, scope);
    case 'return_statement':
      return [first ? ir.give(node, returned(first, scope)) : { kind: 'return', ...at }];
    case 'yield_expression':
      return [ir.yielding(node, part(node, first, scope))];
    case 'throw_statement':
      return [{ kind: 'throw', value: part(node, first, scope), ...at }];
    case 'if_statement':
      return ifStatement(node, scope);
    case 'switch_statement':
      return switchStatement(node, scope);
    case 'for_statement':
    case 'for_in_statement':
    case 'while_statement':
    case 'do_statement':
      return loop(node, scope);
    case 'break_statement':
      return scope.breaks === 'loop' ? [{ kind: 'break', ...at }] : [];
    case 'continue_statement':
      return [{ kind: 'continue', ...at }];
    case 'labeled_statement':
    case 'with_statement':
      return statement(node.field('body'), scope);
    case 'try_statement': {
      const handlers = node.fields('handler').map((clause) => handler(clause, scope));
      const body = statements(node.field('body'), scope);
      return [{ kind: 'try', body, handlers, ...at }, ...statements(node.field('finalizer'), scope)];
    }
    case 'ambient_declaration':
    case 'function_signature':
    case 'empty_statement':
    case 'debugger_statement':
    case 'hash_bang_line':
      return [];
    default: {
      const value = expression(node, scope);
      return value.kind === 'literal' ? [] : [ir.evaluate(value)];
    }
  }
}

function declaration(node: Node, value: Expr | undefined, hoisted: boolean): Stmt[] {
  const name = node.field('name');
  if (!name || !value) return [];
  const target = ir.variable(name, name.text);
  return [{ kind: 'assign', target, value, declare: true, ...(hoisted && { hoisted }), ...ir.lines(node) }];
}

function enumValue(node: Node, scope: Scope): Expr {
  let next = 0;
  const entries = (node.field('body')?.children ?? []).map((member) => {
    const given = member.field('value');
    const value = given ? expression(given, scope) : ir.literal(member, next);
    if (value.kind === 'literal' && typeof value.value === 'number') next = value.value + 1;
    return ir.entry(propertyKey(member.field('name') ?? member, scope), value);
  });
  return ir.record(node, entries);
}

function loop(node: Node, scope: Scope): Stmt[] {
  const body = statement(node.field('body'), { ...scope, breaks: 'loop' });
  const left = node.field('left');
  if (left) {
    const subject = part(node, node.field('right'), scope);
    // The keys that `for…in` gives depend on the object, but are not its elements.
    const over = node.has('in') ? ir.operation(subject, 'other', [subject]) : subject;
    return [{ kind: 'loop', over, each: target(left, scope), body, ...ir.lines(node) }];
  }
  const given = node.field('condition');
  const condition = given?.type === 'expression_statement' ? given.children[0] : given;
  const test = condition && condition.type !== 'empty_statement' ? expression(condition, scope) : undefined;
  const step = statement(node.field('increment'), scope);
  if (node.type === 'do_statement' && test) {
    step.push({ kind: 'if', test, yes: [], no: [{ kind: 'break', ...ir.lines(test) }], ...ir.lines(test) });
    return [{ kind: 'loop', body: body.concat(step), ...ir.lines(node) }];
  }
  const lowered: Stmt = { kind: 'loop', ...(test && { test }), body: body.concat(step), ...ir.lines(node) };
  return [...statement(node.field('initializer'), scope), lowered];
}

function handler(node: Node, scope: Scope): Handler {
  const body = statements(node.field('body'), scope);
  const caught = node.field('parameter');
  if (!caught) return { types: [], body, ...ir.lines(node) };
  const name = caught.type === 'identifier' ? caught.text : ir.madeUpName(caught, 'error');
  if (caught.type !== 'identifier') body.unshift(ir.declare(caught, target(caught, scope), ir.variable(caught, name)));
  return { name, types: [], body, ...ir.lines(node) };
}
