import { field, type Node } from './json.ts';
import type { Prompt } from './types.ts';

/** Text with one speaker: the system prompt, a message, or a tool result or document within a message. */
export interface Passage {
  role: string;
  /** A string, or a list of blocks. */
  content: Node;
  /** Each string, with the block that holds it. A plain string is its own block. */
  texts: { node: Node; block: Node }[];
  /** Set where this is the content of a whole message. */
  message?: Node;
}

export const BLOCK_BREAK = '\n';

export function typeOf(block: Node | undefined): string | undefined {
  return field(block, 'type')?.string;
}

export function roleOf(message: Node | undefined): string {
  const role = field(message, 'role')?.string ?? '';
  return role === 'developer' ? 'system' : role === 'function' ? 'tool' : role;
}

export function messagesOf(request: Node): Node[] {
  return field(request, 'messages')?.items ?? [];
}

/** The two protocols differ too little here to need a reader each. */
export function passagesOf(request: Node): Passage[] {
  return [
    ...passagesIn(field(request, 'system'), 'system'),
    ...messagesOf(request).flatMap((message) => passagesIn(field(message, 'content'), roleOf(message), message)),
  ];
}

function passagesIn(content: Node | undefined, role: string, message?: Node): Passage[] {
  if (!content) return [];
  if (content.string !== undefined) return [{ role, content, message, texts: [{ node: content, block: content }] }];
  const blocks = content.items ?? [];
  const texts = blocks.flatMap((block) => {
    const node = field(block, 'text');
    return node?.string === undefined ? [] : [{ node, block }];
  });
  const inner = blocks.flatMap((block) => {
    const type = typeOf(block);
    if (type === 'tool_result' || type === 'mcp_tool_result') return passagesIn(field(block, 'content'), 'tool');
    if (type === 'search_result') return passagesIn(field(block, 'content'), role);
    if (type !== 'document') return [];
    const source = field(block, 'source');
    return passagesIn(field(source, typeOf(source) === 'text' ? 'data' : 'content'), role);
  });
  return texts.length ? [...inner, { role, content, message, texts }] : inner;
}

export function textOf({ texts }: Passage): string {
  return texts.map(({ node }) => node.string).join(BLOCK_BREAK);
}

export function promptOf(request: Node): Prompt {
  const all = passagesOf(request).map((passage) => ({ role: passage.role, text: textOf(passage) }));
  const system = all.filter(({ role }) => role === 'system').map(({ text }) => text);
  return { system: system.join(BLOCK_BREAK), messages: all.filter(({ role }) => role !== 'system') };
}

export function toolNames(request: Node): string[] {
  const tools = field(request, 'tools')?.items ?? field(request, 'functions')?.items ?? [];
  return tools.flatMap((tool) => field(field(tool, 'function') ?? field(tool, 'custom') ?? tool, 'name')?.string ?? []);
}
