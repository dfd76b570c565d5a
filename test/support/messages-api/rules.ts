import { isDeepStrictEqual } from 'node:util';
import { invalid } from './errors.ts';
import type { Limits } from './models.ts';
import { checkOutputSchema } from './output-schema.ts';
import type { Create, Prompt } from './shapes.ts';
import { digest, inputTokens, prefixes, signature } from './tokens.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text, (key, value) => {
      if (/\p{Surrogate}/u.test(typeof value === 'string' ? `${key} ${value}` : key))
        throw new Error('lone surrogate in string');
      return value;
    });
  } catch (error) {
    return invalid(`The request body is not valid JSON: ${(error as Error).message}`);
  }
}

export function checkPrompt(prompt: Prompt): void {
  checkTurns(prompt);
  checkTools(prompt);
  const format = prompt.output_config?.format;
  if (format) checkOutputSchema(format.schema, 'output_config.format.schema');
  const marks = prefixes(prompt).filter(({ marked }) => marked).length;
  if (marks > 4) invalid(`A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`);
}

/** `paused` holds the last block of each paused reply: such a turn may come back as the last message. */
export function checkCreate(request: Create, limits: Limits, paused: unknown[]): void {
  const { max_tokens, model, thinking, messages } = request;
  if (max_tokens > limits.max_tokens) {
    invalid(
      `max_tokens: ${max_tokens} > ${limits.max_tokens}, which is the maximum allowed number of output tokens for ${model}`,
    );
  }
  if (thinking?.type === 'enabled' && thinking.budget_tokens >= max_tokens) {
    invalid('`max_tokens` must be greater than `thinking.budget_tokens`');
  }
  const last = messages.at(-1);
  if (last?.role === 'assistant' && !paused.some((block) => isDeepStrictEqual(block, last.content.at(-1)))) {
    invalid('This model does not support assistant message prefill. The conversation must end with a user message.');
  }
  const tokens = inputTokens(request);
  if (tokens > limits.max_input_tokens)
    invalid(`prompt is too long: ${tokens} tokens > ${limits.max_input_tokens} maximum`);
}

function checkTurns(prompt: Prompt): void {
  const { messages } = prompt;
  const used = new Set<string>();
  let open = new Set<string>();
  const unanswered = (at: string): never =>
    invalid(
      `${at}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${[...open].join(', ')}`,
    );
  if (messages[0]?.role === 'system') invalid('messages.0: use the top-level `system` parameter for the system prompt');
  for (const [index, { role, content }] of messages.entries()) {
    const calls = new Set<string>();
    for (const [position, block] of content.entries()) {
      const at = `messages.${index}.content.${position}`;
      const owner = block.type === 'tool_result' ? 'user' : 'assistant';
      if (block.type !== 'text' && role !== owner)
        invalid(`${at}: \`${block.type}\` blocks can only be in \`${owner}\` messages`);
      if (block.type === 'tool_result') {
        if (!open.delete(block.tool_use_id))
          invalid(`${at}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${block.tool_use_id}`);
        if (block.is_error && !block.content?.length) invalid(`${at}: content cannot be empty if \`is_error\` is true`);
      } else if (open.size) unanswered(at);
      if (block.type === 'thinking' && block.signature !== signature(block.thinking, prompt, index)) {
        const why = block.signature.startsWith(digest(block.thinking))
          ? ': the conversation before it has changed'
          : '';
        invalid(`${at}: Invalid \`signature\` in \`thinking\` block${why}`);
      }
      if (block.type === 'tool_use') {
        if (used.has(block.id)) invalid(`${at}: \`tool_use\` ids must be unique`);
        used.add(block.id);
        calls.add(block.id);
      }
    }
    if (open.size) unanswered(`messages.${index}`);
    open = calls;
  }
}

function checkTools({ tools = [], tool_choice, thinking }: Prompt): void {
  const names = new Set(tools.map(({ name }) => name));
  if (names.size < tools.length) invalid('tools: Tool names must be unique.');
  for (const [index, { input_schema, strict }] of tools.entries()) {
    const at = `tools.${index}.input_schema`;
    if (['oneOf', 'allOf', 'anyOf'].some((key) => key in input_schema))
      invalid(`${at}: oneOf, allOf and anyOf are not supported at the top level`);
    if (strict) checkOutputSchema(input_schema, at);
  }
  if (tool_choice?.type !== 'tool' && tool_choice?.type !== 'any') return;
  if (!tools.length) invalid('tool_choice: may only force a tool while providing tools');
  if (tool_choice.type === 'tool' && !names.has(tool_choice.name))
    invalid(`tool_choice: Tool '${tool_choice.name}' not found in provided tools`);
  if (thinking?.type === 'enabled') invalid('Thinking may not be enabled when tool_choice forces tool use.');
}
