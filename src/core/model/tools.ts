import type Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import { readPrompt } from './prompts.ts';
import { type Turn, wellFormed } from './request.ts';
import type { Tool } from './types.ts';

function run(call: Anthropic.ToolUseBlockParam, tools: Tool[]): ReturnType<Tool['run']> {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) {
    return { text: `${readPrompt('answer-unknown-tool')} ${tools.map(({ name }) => name).join(', ')}`, isError: true };
  }
  const input = tool.input.safeParse(call.input);
  if (!input.success) {
    return { text: `${readPrompt('answer-bad-input')}\n${z.prettifyError(input.error)}`, isError: true };
  }
  try {
    return tool.run(input.data);
  } catch {
    // The error's own text could name a path on this computer.
    return { text: readPrompt('answer-tool-failed'), isError: true };
  }
}

/** The API wants the results of all calls of a turn in the one message that follows it. */
export function runTools(calls: Anthropic.ToolUseBlockParam[], tools: Tool[]): Turn {
  const content = calls.map((call): Anthropic.ToolResultBlockParam => {
    const { text, isError } = run(call, tools);
    const said = text.trim() || !isError ? text : readPrompt('answer-tool-failed');
    return {
      type: 'tool_result',
      tool_use_id: call.id,
      ...(said.trim() && { content: wellFormed(said) }),
      ...(isError && { is_error: true }),
    };
  });
  return { role: 'user', content };
}

export function withoutResults(turn: Turn): Turn {
  const content = turn.content.map((block) =>
    block.type === 'tool_result' ? { ...block, content: readPrompt('answer-no-room'), is_error: true } : block,
  );
  return { ...turn, content };
}
