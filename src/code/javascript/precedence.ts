import type { Node } from '../tree.ts';

const POSTFIX = new Set(
  'call_expression member_expression subscript_expression non_null_expression instantiation_expression'.split(' '),
);
const LOOSER = new Set(
  `unary_expression binary_expression ternary_expression assignment_expression augmented_assignment_expression
  arrow_function yield_expression await_expression`.split(/\s+/),
);

/**
 * TypeScript's grammar binds `!` and type arguments too loosely: it reads `a ?? b!.c()` as `(a ?? b)!.c()` and
 * `void f<T>()` as `(void f)<T>()`. With no parentheses such a tree is never right, so it is turned in place.
 */
export function mendPrecedence(root: Node): Node {
  const parents = [root];
  for (const parent of parents) {
    for (const child of parent.children) if (child.children.length > 0) parents.push(child);
  }
  for (const { children } of parents.reverse()) {
    children.forEach((child, index) => {
      children[index] = turned(typedTag(child));
    });
  }
  return root;
}

function turned(node: Node): Node {
  const [head] = node.children;
  if (!head || !POSTFIX.has(node.type) || !LOOSER.has(head.type)) return node;
  const operand = head.children.at(-1);
  if (!operand) return node;
  const applied = node.rebuilt(node.type, operand.role, [operand.withRole(head.role), ...node.children.slice(1)]);
  return head.rebuilt(head.type, node.role, [...head.children.slice(0, -1), turned(applied)], head, node);
}

/** A tagged template with type arguments, as SQL clients have them, is read as two comparisons. */
function typedTag(node: Node): Node {
  if (node.type !== 'binary_expression' || !node.has('>')) return node;
  const [left, template] = node.children;
  const tag = left?.has('<') ? left.field('left') : undefined;
  if (!tag || template?.type !== 'template_string') return node;
  return node.rebuilt('call_expression', node.role, [tag.withRole('function'), template.withRole('arguments')]);
}
