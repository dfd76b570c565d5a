import * as ir from '../build.ts';
import type { Expr, Handler, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import { assignment, declarator, propertyKey, target } from './assignments.ts';
import { ifStatement, switchStatement } from './branches.ts';
import { classValue, typeValue } from './classes.ts';
import { documented, functionValue, returned } from './functions.ts';
import { exportStatement, importStatement, namespace } from './modules.ts';
import type { Scope } from './scope.ts';

export function statement(node: Node, scope: Scope): Stmt[] {
  const at = ir.lines(node);
  const [first] = node.children;
  switch (node.type) {
    case 'expression_statement':
    case 'statement_block':
    case 'sequence_expression':
    case 'else_clause':
    case 'ERROR':
      return scope.statements(node.children);
    case 'lexical_declaration':
    case 'variable_declaration':
    case 'using_declaration': {
      const declared = scope.statements(node.children);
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
      return first ? [ir.declare(node, target(first, scope), scope.expression(node.children[1], node))] : [];
    case 'export_statement':
      return exportStatement(node, scope);
    case 'return_statement':
      return [first ? ir.give(node, returned(first, scope)) : { kind: 'return', ...at }];
    case 'yield_expression':
      return [ir.yielding(node, scope.expression(first, node))];
    case 'throw_statement':
      return [{ kind: 'throw', value: scope.expression(first, node), ...at }];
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
      return scope.statement(node.field('body'));
    case 'try_statement': {
      const handlers = node.fields('handler').map((clause) => handler(clause, scope));
      const body = scope.statements(node.field('body')?.children);
      return [{ kind: 'try', body, handlers, ...at }, ...scope.statements(node.field('finalizer')?.children)];
    }
    case 'ambient_declaration':
    case 'function_signature':
    case 'empty_statement':
    case 'debugger_statement':
    case 'hash_bang_line':
      return [];
    default: {
      const value = scope.expression(node);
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
    const value = given ? scope.expression(given) : ir.literal(member, next);
    if (value.kind === 'literal' && typeof value.value === 'number') next = value.value + 1;
    return ir.entry(propertyKey(member.field('name') ?? member, scope), value);
  });
  return ir.record(node, entries);
}

function loop(node: Node, scope: Scope): Stmt[] {
  const body = scope.with({ breaks: 'loop' }).statement(node.field('body'));
  const left = node.field('left');
  if (left) {
    const subject = scope.expression(node.field('right'), node);
    // The keys that `for…in` gives depend on the object, but are not its elements.
    const over = node.has('in') ? ir.operation(subject, 'other', [subject]) : subject;
    return [{ kind: 'loop', over, each: target(left, scope), body, ...ir.lines(node) }];
  }
  const given = node.field('condition');
  const condition = given?.type === 'expression_statement' ? given.children[0] : given;
  const test = condition && condition.type !== 'empty_statement' ? scope.expression(condition) : undefined;
  const step = scope.statement(node.field('increment'));
  if (node.type === 'do_statement' && test) {
    step.push({ kind: 'if', test, yes: [], no: [{ kind: 'break', ...ir.lines(test) }], ...ir.lines(test) });
    return [{ kind: 'loop', body: body.concat(step), ...ir.lines(node) }];
  }
  const lowered: Stmt = { kind: 'loop', ...(test && { test }), body: body.concat(step), ...ir.lines(node) };
  return [...scope.statement(node.field('initializer')), lowered];
}

function handler(node: Node, scope: Scope): Handler {
  const body = scope.statements(node.field('body')?.children);
  const caught = node.field('parameter');
  if (!caught) return { types: [], body, ...ir.lines(node) };
  const name = caught.type === 'identifier' ? caught.text : ir.madeUpName(caught, 'error');
  if (caught.type !== 'identifier') body.unshift(ir.declare(caught, target(caught, scope), ir.variable(caught, name)));
  return { name, types: [], body, ...ir.lines(node) };
}
