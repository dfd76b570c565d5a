import * as ir from '../build.ts';
import type { Expr, Stmt } from '../ir.ts';
import type { Node } from '../tree.ts';
import type { Scope } from './scope.ts';

export function matchStatement(node: Node, scope: Scope): Stmt[] {
  const subjects = scope.expressions(node.fields('subject'));
  const [only] = subjects;
  const value: Expr = only && subjects.length === 1 ? only : { kind: 'tuple', items: subjects, ...ir.lines(node) };
  const { setup, held } = ir.hold(node, value);
  const branches: ir.Branch[] = [];
  for (const clause of node.field('body')?.all('case_clause') ?? []) {
    const captures: Stmt[] = [];
    const patterns = clause.all('case_pattern');
    const tests = patterns.flatMap((pattern, index) =>
      testsOf(pattern, patterns.length > 1 ? item(pattern, held, index) : held, captures, scope),
    );
    const guard = clause.field('guard');
    if (guard) tests.push(ir.block(guard, captures.splice(0), scope.expression(guard.children[0], guard)));
    const body = [...captures, ...scope.statements(clause.field('consequence')?.children)];
    if (tests.length === 0) return [...setup, ...ir.ifChain(branches, body)];
    branches.push({ test: allOf(clause, tests), body, ...ir.lines(clause) });
  }
  return [...setup, ...ir.ifChain(branches, [])];
}

function allOf(node: Node, tests: Expr[]): Expr {
  return tests.length > 1 ? ir.operation(node, 'and', tests) : (tests[0] ?? ir.literal(node, true));
}

function item(node: Node, object: Expr, index: number): Expr {
  return ir.lookup(node, object, ir.literal(node, index));
}

function dotted(node: Node, scope: Scope): Expr {
  const [head = '', ...rest] = node.text.split('.', 32);
  const root: Expr = head === scope.receiver ? ir.self(node) : ir.variable(node, head);
  return ir.members(node, root, rest);
}

/** What must hold for the subject to match. The variables that the pattern captures are added to `captures`. */
function testsOf(node: Node, subject: Expr, captures: Stmt[], scope: Scope): Expr[] {
  const within = (child: Node, value = subject): Expr[] => testsOf(child, value, captures, scope);
  const hasShape = ir.operation(node, 'compare', [subject]);
  switch (node.type) {
    case 'case_pattern':
      if (node.has('-')) return [ir.operation(node, 'equal', [subject, ir.literal(node, Number(node.text) || 0)])];
      return node.children.flatMap((child) => within(child));
    case 'as_pattern':
    case 'splat_pattern':
      return node.children.flatMap((child) => within(child));
    case 'identifier':
    case 'dotted_name':
      if (node.text.includes('.')) return [ir.operation(node, 'equal', [subject, dotted(node, scope)])];
      captures.push(ir.declare(node, ir.variable(node, node.text), subject));
      return [];
    case 'union_pattern':
      return [
        ir.operation(
          node,
          'or',
          node.children.map((child) => allOf(child, within(child))),
        ),
      ];
    case 'list_pattern':
    case 'tuple_pattern':
      return [
        hasShape,
        ...node.children.flatMap((child, index) =>
          within(child, child.child('splat_pattern') ? subject : item(child, subject, index)),
        ),
      ];
    case 'dict_pattern':
      return [
        hasShape,
        ...node.children.flatMap((child, index) => {
          if (child.role === 'key') return [];
          const key = child.role === 'value' ? node.children[index - 1] : undefined;
          if (!key) return within(child);
          return within(child, ir.lookup(child, subject, scope.expression(key)));
        }),
      ];
    case 'class_pattern': {
      const [type, ...parts] = node.children;
      const isInstance = type ? ir.operation(node, 'compare', [subject, dotted(type, scope)]) : hasShape;
      return [isInstance, ...parts.flatMap((child) => within(child))];
    }
    case 'keyword_pattern': {
      const [name, value] = node.children;
      return name && value ? within(value, ir.member(node, subject, name.text)) : [];
    }
    default:
      return [ir.operation(node, 'equal', [subject, scope.expression(node)])];
  }
}
