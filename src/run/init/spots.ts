import type { Node } from '../../code/index.ts';
import type { Operand } from '../../flow/index.ts';
import { emptying, type Shape } from './empty.ts';
import { type Located, locate, SPREADS } from './locate.ts';
import type { Script } from './script.ts';

/** Offsets are those of the unpatched file. */
export interface Edit {
  from: number;
  to: number;
  text: string;
}

/** One place at which a value can be emptied. */
export interface Spot {
  /** The same for the same place. */
  key: string;
  script: Script;
  line: number;
  /** The expression, on one line. */
  code: string;
  cautions: string[];
  edits(cut: string): Edit[];
}

const LONGEST_CODE = 60;
const CHAT = /^(messages|contents)$/;

export function spotOf(script: Script, operand: Operand): Spot | undefined {
  const found = locate(script.tree, operand);
  const plans = found.flatMap((one) => planOf(script, operand, one) ?? []);
  const first = found[0]?.node;
  if (!first || plans.length < found.length) return undefined;
  const code = first.text.replace(/\s+/g, ' ');
  return {
    key: `${script.path}:${first.from}-${first.to}`,
    script,
    line: first.line,
    code: code.length > LONGEST_CODE ? `${[...code].slice(0, LONGEST_CODE).join('')}…` : code,
    cautions: [
      ...(operand.use === 'name' ? ['Other code that uses this value gets the empty one too.'] : []),
      ...(operand.retrieved
        ? ['A function made this value from other values too. Check that it holds nothing else.']
        : []),
    ],
    edits: (cut) =>
      plans
        .flatMap((plan) => plan(cut))
        .map(({ from, to, text }) => ({ from: from + script.bom, to: to + script.bom, text })),
  };
}

function planOf({ dialect }: Script, operand: Operand, located: Located): Spot['edits'] | undefined {
  const { node, around } = located;
  const quote = dialect === 'python' ? freeQuote(around) : "'";
  const how = shapeOf(operand, located);
  if (!quote || !how) return undefined;
  const key = node.type === 'shorthand_property_identifier' ? `${node.text}: ` : '';
  const spread = how.spread ? (dialect === 'python' ? '*' : '...') : '';
  return (cut) => [
    ...(how.append ? [{ from: how.append.from, to: how.append.to, text: 'extend' }] : []),
    { from: node.from, to: node.from, text: key + spread + emptying(dialect, how.shape, cut, quote) },
    { from: node.to, to: node.to, text: ')' },
  ];
}

/** An item of a list is left out, by spreading an empty list in its place, since an empty item may be no valid one. */
function shapeOf(
  { use, op, wraps, fragile, alone }: Operand,
  { node, around }: Located,
): { shape: Shape; spread?: boolean; append?: Node } | undefined {
  const [parent, outer] = around as [Node, Node | undefined];
  if (use === 'text') return { shape: parent.child('format_specifier') ? 'same' : 'text' };
  if (use === 'loop') return { shape: 'list' };
  if (fragile) return undefined;
  if (SPREADS.test(parent.type)) {
    if (use === 'record') return { shape: 'same' };
    const adds = use === 'list' || /^(push|unshift|concat)$/.test(methodOf(around[2])?.text ?? '');
    return adds ? { shape: 'list' } : undefined;
  }
  const label = node.type === 'shorthand_property_identifier' ? node : node.role === 'value' && parent.children[0];
  // An API refuses a request with no message.
  if (alone && label && CHAT.test(label.text.replace(/["']/g, ''))) return undefined;
  const method = use === 'call' ? methodOf(parent.type === 'keyword_argument' ? around[2] : outer) : undefined;
  if (/^(extend|concat)$/.test(method?.text ?? '') || (use === 'sum' && op !== 'text' && !(wraps && op === 'call')))
    return { shape: 'same' };
  if (wraps) return undefined;
  if (use === 'list' || /^(push|unshift)$/.test(method?.text ?? '')) return { shape: 'list', spread: true };
  if (method?.text === 'append' && parent.type === 'argument_list' && parent.children.length === 1)
    return { shape: 'list', append: method };
  // What an async function returns may be a promise, whose shape does not show yet.
  if (parent.type === 'return_statement' && node.type === 'call_expression') return undefined;
  return { shape: op === 'text' ? 'text' : 'same' };
}

function methodOf(call: Node | undefined): Node | undefined {
  const callee = call?.field('function');
  return callee?.field('attribute') ?? callee?.field('property');
}

/** A quote that does not end any of the strings around the expression. */
function freeQuote(around: Node[]): string | undefined {
  const open = around.flatMap((node) => node.child('string_start')?.text.replace(/^\w+/, '') ?? []);
  return ["'", '"'].find((quote) => !open.some((one) => one.startsWith(quote)));
}
