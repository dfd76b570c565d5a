import type { Node } from '../../code/index.ts';
import type { Operand, Use } from '../../flow/index.ts';

/** An expression, with the nodes around it from the nearest outward. */
export interface Located {
  node: Node;
  around: Node[];
}

/** What the tracer looks through. The whole is replaced, so that an `await` still takes place. */
const TRANSPARENT = /^(await(_expression)?|(parenthesized|non_null|as|satisfies)_expression)$/;
export const SPREADS = /^(list_splat|spread_element|dictionary_splat)$/;

const FORMS: Partial<Record<Operand['op'], RegExp>> = {
  text: /^(string|concatenated_string|template_string)$/,
  list: /^(list|array)$/,
  record: /^(dictionary|object)$/,
  operation: /^(binary_operator|boolean_operator|binary_expression)$/,
  merge: /^(conditional|ternary)_expression$/,
  element: /^subscript(_expression)?$/,
  member: /^(attribute|member_expression|subscript(_expression)?)$/,
  call: /^(call|call_expression|new_expression)$/,
  cast: /^(as|satisfies)_expression$/,
};

/** The expressions that fit what the tracer says of an operand. There are several where a construct repeats it. */
export function locate(tree: Node, operand: Operand): Located[] {
  const { startLine, endLine } = operand.user;
  const found = new Map<Node, Located>();
  const open: Located[] = [{ node: tree, around: [] }];
  for (let next = open.pop(); next; next = open.pop()) {
    const { node, around } = next;
    if (node.end < startLine || node.line > endLine) continue;
    if (fits(node, operand)) {
      const whole = widen(next);
      if (isUsedAs(operand.use, whole)) found.set(whole.node, whole);
    }
    const inner = [node, ...around];
    for (const child of node.children) open.push({ node: child, around: inner });
  }
  // A deeper one belongs to another construct on the same lines.
  const depthOf = ({ around }: Located): number =>
    around.filter(({ type }) => !SPREADS.test(type) && !/^(binary_\w+|keyword_argument)$/.test(type)).length;
  const depth = Math.min(...[...found.values()].map(depthOf));
  const nearest = [...found.values()].filter((one) => depthOf(one) === depth).sort((a, b) => a.node.from - b.node.from);
  if (new Set(nearest.map(({ node }) => node.text)).size === 1) return nearest;
  // `str(a) + str(b)` has two of one form.
  return nearest.length === operand.alike.length ? nearest.filter((_, at) => operand.alike[at]) : [];
}

function fits(node: Node, { op, name, lines }: Operand): boolean {
  const isVariable = ['bind', 'read', 'param', 'merge'].includes(op) && name !== '';
  if (isVariable && name.includes('%') && /^(list|set|dictionary)_comprehension$/.test(node.type)) return true;
  if (isVariable) return /^(shorthand_property_)?identifier$/.test(node.type) && node.text === name.replace(/%.*/, '');
  if (!FORMS[op]?.test(node.type) || node.line !== lines.line || node.end !== lines.end) return false;
  if (op === 'member') return node.children.at(-1)?.text.replace(/^["']|["']$/g, '') === name;
  return op !== 'call' || !!node.children[0]?.text.endsWith(name);
}

function widen({ node, around }: Located): Located {
  const [parent, ...rest] = around;
  return parent && TRANSPARENT.test(parent.type) ? widen({ node: parent, around: rest }) : { node, around };
}

function isUsedAs(use: Use, { node, around: [parent, ...rest] }: Located): boolean {
  if (!parent) return false;
  const holder = SPREADS.test(parent.type) ? (rest[0]?.type ?? '') : parent.type;
  switch (use) {
    case 'text':
      // `{x=}` prints its own source.
      return /^(interpolation|template_substitution)$/.test(holder) && parent.children[0] === node && !parent.has('=');
    case 'list':
      return /^(list|array)$/.test(holder);
    case 'sum':
      if (/^augmented_assignment/.test(holder)) return node.role === 'right' && parent.has('+=');
      return /^binary_/.test(holder) && (parent.has('+') || (parent.has('%') && node.role === 'right'));
    case 'call':
      return /^(argument_list|arguments)$/.test(holder) || (holder === 'keyword_argument' && node.role === 'value');
    case 'record':
      if (holder === 'pair' || holder === 'keyword_argument') return node.role === 'value';
      return /^(dictionary|object|tuple|expression_list)$/.test(holder);
    case 'loop':
      return /^for_(statement|in_clause|in_statement)$/.test(holder) && node.role === 'right' && !parent.has('async');
    case 'name':
      if (holder === 'return_statement') return true;
      if (!/^(assignment(_expression)?|variable_declarator)$/.test(holder)) return false;
      return /^(right|value)$/.test(node.role ?? '') && !/pattern/.test(parent.children[0]?.type ?? '');
  }
}
