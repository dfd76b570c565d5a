import type { Node } from '../../code/index.ts';
import type { Operand } from '../../flow/index.ts';
import { emptying, type Shape } from './empty.ts';
import { type Located, locate, SPREADS } from './locate.ts';
import { isTyped, type Script } from './script.ts';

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
  /** What of the code is emptied, where it is not the whole. */
  what?: string;
  cautions: string[];
  edits(cut: string): Edit[];
}

const LONGEST_CODE = 60;
const CHAT = /^(messages|contents)$/;

/** With `turns`, the operand is a chat's list, of which the present turn is kept. */
export function spotOf(script: Script, operand: Operand, turns = false): Spot | undefined {
  const found = isTyped(script.dialect) ? [] : locate(script.tree, operand);
  const plans = found.flatMap((one) => planOf(script, one, turns ? turnsOf(one) : shapeOf(operand, one)) ?? []);
  const first = found[0]?.node;
  if (!first || plans.length < found.length) return undefined;
  return {
    key: `${script.path}:${first.from}-${first.to}`,
    script,
    line: first.line,
    code: shortened(first.text),
    ...(turns && { what: 'the earlier turns of' }),
    cautions: turns
      ? []
      : [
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

export function shortened(text: string): string {
  const code = text.replace(/\s+/g, ' ');
  return code.length > LONGEST_CODE ? `${[...code].slice(0, LONGEST_CODE).join('')}…` : code;
}

interface How {
  shape: Shape;
  spread?: boolean;
  append?: Node;
}

function labelOf({ node, around: [parent] }: Located): string {
  const label = node.type === 'shorthand_property_identifier' ? node : node.role === 'value' && parent?.children[0];
  return label ? label.text.replace(/["']/g, '') : '';
}

/** The patch leaves alone what turns out to be no list, so a name is evidence enough. */
function turnsOf(located: Located): How | undefined {
  const isPart = SPREADS.test(located.around[0]?.type ?? '') || /^binary_/.test(located.around[0]?.type ?? '');
  const isChat = CHAT.test(labelOf(located)) || /(messages|history|conversation)$/i.test(located.node.text);
  return isChat && !isPart && !/^(dictionary|object)$/.test(located.node.type) ? { shape: 'turn' } : undefined;
}

function planOf({ dialect }: Script, { node, around }: Located, how: How | undefined): Spot['edits'] | undefined {
  const quote = dialect === 'python' ? freeQuote(around) : "'";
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
function shapeOf({ use, op, wraps, fragile, alone }: Operand, { node, around }: Located): How | undefined {
  const [parent, outer] = around as [Node, Node | undefined];
  if (use === 'text') return { shape: parent.child('format_specifier') ? 'same' : 'text' };
  if (use === 'loop') return { shape: 'list' };
  if (fragile) return undefined;
  if (SPREADS.test(parent.type)) {
    if (use === 'record') return { shape: 'same' };
    const adds = use === 'list' || /^(push|unshift|concat)$/.test(methodOf(around[2])?.text ?? '');
    return adds ? { shape: 'list' } : undefined;
  }
  // An API refuses a request with no message.
  if (alone && CHAT.test(labelOf({ node, around }))) return undefined;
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
