import { openai } from '@ai-sdk/openai';
import { generateText } from 'ai';
import { remember } from './memory.js';

const SYSTEM_PROMPT = 'You are Muse, a warm and concise writing partner.';

async function write(request: string, memories: string[] = []): Promise<string> {
  const { text } = await generateText({
    model: openai('gpt-4o'),
    system: [SYSTEM_PROMPT, ...memories].join('\n'),
    prompt: request,
  });
  return text;
}

const request = process.argv.slice(2).join(' ');
const draft = await write(request);
console.log(draft);
await remember(request, draft);
