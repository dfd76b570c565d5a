import { applyEdits, type Edit, field, type Node, offsetsIn, without } from './json.ts';
import {
  BLOCK_BREAK,
  holdsToolResult,
  messagesOf,
  type Passage,
  passagesOf,
  roleOf,
  textOf,
  typeOf,
} from './prompt.ts';
import type { Dialect, LaneOptions } from './types.ts';

type Span = [start: number, end: number];

/** Stands where the API needs some text and a cut left none. It is no word, so that it tells the model nothing. */
const FILLER = '"."';

/** Each cut is matched against the request as it came, so their order does not matter and none hides another. */
export function applyCuts(text: string, request: Node, dialect: Dialect, cuts: LaneOptions['cuts']) {
  const fired = new Set<string>();
  const messages = messagesOf(request);
  const gone = new Set<Node>();
  for (const { name, removal } of cuts) {
    for (const message of 'history' in removal ? history(messages, dialect) : []) {
      gone.add(message);
      fired.add(name);
    }
  }

  const edits: Edit[] = [];
  const emptied: Passage[] = [];
  for (const passage of passagesOf(request)) {
    const spans = cuts.flatMap(({ name, removal }) => {
      if ('history' in removal || (removal.role && removal.role !== passage.role)) return [];
      const found = marked(textOf(passage), removal.from, removal.to);
      if (found.length) fired.add(name);
      return found;
    });
    if (!spans.length) continue;
    const trimmed = trim(passage, joined(spans), text);
    edits.push(...trimmed.edits);
    if (trimmed.isEmpty) emptied.push(passage);
  }

  const lost = new Set([...gone, ...emptied.map(({ message }) => message)]);
  const stays = (message: Node | undefined): boolean => message !== undefined && !lost.has(message);
  const hasTurns = messages.some((message) => stays(message) || roleOf(message) !== 'system');
  for (const { content, message, role } of emptied) {
    if (content === field(request, 'system')) edits.push(...without(request.fields ?? [], new Set([content])));
    if (!message) continue;
    const at = messages.indexOf(message);
    const hasTwin = [messages[at - 1], messages[at + 1]].some((other) => stays(other) && roleOf(other) === role);
    if (callsTools(message)) edits.push([content.start, content.end, 'null']);
    else if (role === 'system' ? hasTurns : role !== 'tool' && hasTwin) gone.add(message);
  }
  // Of two edits to one place the first holds, and the later ones here are the better.
  return { text: applyEdits(text, [...without(messages, gone), ...edits.reverse()]), fired };
}

function callsTools(message: Node): boolean {
  return Boolean(field(message, 'tool_calls')?.items?.length || field(message, 'function_call')?.fields);
}

/** A message with tool results goes on with the turn that asked for them, so no result loses its call. */
function history(messages: Node[], dialect: Dialect): Node[] {
  const last = messages.findLastIndex((message) => roleOf(message) === 'user' && !holdsToolResult(message));
  // Anthropic's system prompt stands outside the list, which may not start with a system message.
  return messages.slice(0, Math.max(last, 0)).filter((old) => dialect === 'anthropic' || roleOf(old) !== 'system');
}

function marked(text: string, from: string, to: string | undefined): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(from); start >= 0; ) {
    const close = to === undefined ? text.length : text.indexOf(to, start + from.length);
    if (close < 0) break;
    const end = close + (to?.length ?? 0);
    spans.push([start, end]);
    start = text.indexOf(from, end);
  }
  return spans;
}

function joined(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

/** Removes the spans, and the blocks that they leave blank. Where nothing is left, one block stays with the filler. */
function trim({ content, texts }: Passage, spans: Span[], text: string): { edits: Edit[]; isEmpty: boolean } {
  const edits: Edit[] = [];
  const blank: Passage['texts'] = [];
  let offset = 0;
  for (const { node, block } of texts) {
    const value = node.string ?? '';
    const own = spans
      .map(([start, end]): Span => [Math.max(start - offset, 0), Math.min(end - offset, value.length)])
      .filter(([start, end]) => start < end);
    offset += value.length + BLOCK_BREAK.length;
    if (!own.length) continue;
    const place = offsetsIn(node, text);
    if (applyEdits(value, own).trim()) for (const [start, end] of own) edits.push([place(start), place(end)]);
    else blank.push({ node, block });
  }
  const blocks = content.items ?? [content];
  const gone = new Set(blank.map(({ block }) => block));
  const [first] = blank;
  const isEmpty = first !== undefined && blocks.every((block) => gone.has(block) || isThinking(block));
  if (isEmpty) {
    gone.delete(first.block);
    edits.push([first.node.start, first.node.end, FILLER]);
  }
  return { edits: [...edits, ...without(blocks, gone)], isEmpty };
}

function isThinking(block: Node): boolean {
  return typeOf(block) === 'thinking' || typeOf(block) === 'redacted_thinking';
}
