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

const ROLES = new Map([
  ['developer', 'system'],
  ['function', 'tool'],
  ['model', 'assistant'],
]);

export function roleOf(message: Node | undefined): string {
  if (typeOf(message)?.endsWith('_call_output')) return 'tool';
  // Gemini lets the user's role go unsaid.
  const role = field(message, 'role')?.string ?? (field(message, 'parts') ? 'user' : '');
  return ROLES.get(role) ?? role;
}

function firstOf(node: Node | undefined, ...names: string[]): Node | undefined {
  return names.map((name) => field(node, name)).find(Boolean);
}

/** A list of messages. The Responses API takes a string too. */
export function conversationOf(request: Node): Node | undefined {
  return firstOf(request, 'messages', 'input', 'contents');
}

export function messagesOf(request: Node): Node[] {
  return conversationOf(request)?.items ?? [];
}

function contentOf(message: Node | undefined): Node | undefined {
  return firstOf(message, 'content', 'parts', 'output');
}

/** Gemini's JSON may spell a name either way. */
function responseIn(block: Node): Node | undefined {
  return firstOf(block, 'functionResponse', 'function_response');
}

export function holdsToolResult(message: Node): boolean {
  return contentOf(message)?.items?.some((block) => typeOf(block) === 'tool_result' || responseIn(block)) ?? false;
}

/** The protocols differ too little here to need a reader each. */
export function passagesOf(request: Node): Passage[] {
  const system = firstOf(request, 'system', 'instructions', 'systemInstruction', 'system_instruction');
  const conversation = conversationOf(request);
  return [
    ...passagesIn(contentOf(system) ?? system, 'system'),
    ...(conversation?.items ? [] : passagesIn(conversation, 'user')),
    ...messagesOf(request)
      .filter((message) => typeOf(message) !== 'reasoning')
      .flatMap((message) => passagesIn(contentOf(message), roleOf(message), message)),
  ];
}

function stringsIn(node: Node | undefined): Node[] {
  return node?.string === undefined ? (node?.items ?? node?.fields ?? []).flatMap(stringsIn) : [node];
}

function passagesIn(content: Node | undefined, role: string, message?: Node): Passage[] {
  if (!content) return [];
  if (content.string !== undefined) return [{ role, content, message, texts: [{ node: content, block: content }] }];
  const blocks = content.items ?? [];
  const texts = blocks.flatMap((block) => {
    const node = field(block, 'text');
    return node?.string === undefined || field(block, 'thought') ? [] : [{ node, block }];
  });
  const inner = blocks.flatMap((block) => {
    const type = typeOf(block);
    if (type === 'tool_result' || type === 'mcp_tool_result') return passagesIn(field(block, 'content'), 'tool');
    const response = field(responseIn(block), 'response');
    if (response) return stringsIn(response).flatMap((text) => passagesIn(text, 'tool'));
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
  const declared = tools.flatMap(
    (tool) => firstOf(tool, 'functionDeclarations', 'function_declarations')?.items ?? tool,
  );
  return declared.flatMap(
    (tool) => field(field(tool, 'function') ?? field(tool, 'custom') ?? tool, 'name')?.string ?? [],
  );
}
