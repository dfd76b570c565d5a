import Anthropic from '@anthropic-ai/sdk';
import { recentTurns } from './memory.js';

const client = new Anthropic();

const SEARCH: Anthropic.Tool = {
  name: 'search',
  description: 'Search Wikipedia.',
  input_schema: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
};

async function search(query: string): Promise<string> {
  const page = await fetch(`https://en.wikipedia.org/w/rest.php/v1/search/page?q=${encodeURIComponent(query)}`);
  return page.text();
}

export async function answer(request: string): Promise<string> {
  const system = `You help with errands. Earlier turns: ${JSON.stringify(recentTurns())}`;
  const messages: Anthropic.MessageParam[] = [{ role: 'user', content: request }];
  while (true) {
    const { content, stop_reason } = await client.messages.create({
      model: 'claude-sonnet-4-5',
      max_tokens: 1024,
      system,
      messages,
      tools: [SEARCH],
    });
    if (stop_reason !== 'tool_use') return content.map((block) => (block.type === 'text' ? block.text : '')).join('');

    const results: Anthropic.ToolResultBlockParam[] = [];
    for (const block of content) {
      if (block.type !== 'tool_use') continue;
      const { query } = block.input as { query: string };
      results.push({ type: 'tool_result', tool_use_id: block.id, content: await search(query) });
    }
    messages.push({ role: 'assistant', content }, { role: 'user', content: results });
  }
}
