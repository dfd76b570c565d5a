// Each turn names a client and says whether to stream. The clients take their addresses and keys from the environment.
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const load = createRequire(`${process.env.PACKAGES}/`);
const { Anthropic } = load('@anthropic-ai/sdk');
const { GoogleGenAI } = load('@google/genai');
const { OpenAI } = load('openai');
const { anthropic } = load('@ai-sdk/anthropic');
const { createGoogleGenerativeAI } = load('@ai-sdk/google');
const { openai } = load('@ai-sdk/openai');
const ai = load('ai');

const model = 'small';
const system = 'Be kind.<m>vegan</m>';
const schema = { type: 'object', properties: { topic: { type: 'string' } } };
const recall = ({ topic }) => `Notes on ${topic}.<m>nuts</m>`;

async function chat(content, stream) {
  const api = new OpenAI().chat.completions;
  const messages = [
    { role: 'system', content: system },
    { role: 'user', content },
  ];
  const request = { model, messages, tools: [{ type: 'function', function: { name: 'recall', parameters: schema } }] };
  for (;;) {
    const { message } = (await (stream ? api.stream(request).finalChatCompletion() : api.create(request))).choices[0];
    const call = message.tool_calls?.[0];
    if (!call) return message.content;
    messages.push(message, {
      role: 'tool',
      tool_call_id: call.id,
      content: recall(JSON.parse(call.function.arguments)),
    });
  }
}

async function responses(content, stream) {
  const api = new OpenAI().responses;
  const input = [{ role: 'user', content }];
  const request = {
    model,
    instructions: system,
    input,
    tools: [{ type: 'function', name: 'recall', parameters: schema }],
  };
  for (;;) {
    const [item] = (await (stream ? api.stream(request).finalResponse() : api.create(request))).output;
    if (item.type === 'message') return item.content[0].text;
    input.push(item, {
      type: 'function_call_output',
      call_id: item.call_id,
      output: recall(JSON.parse(item.arguments)),
    });
  }
}

async function claude(content, stream) {
  const api = new Anthropic().messages;
  const messages = [{ role: 'user', content }];
  const request = { model, max_tokens: 100, system, messages, tools: [{ name: 'recall', input_schema: schema }] };
  for (;;) {
    const [block] = (await (stream ? api.stream(request).finalMessage() : api.create(request))).content;
    if (block.type === 'text') return block.text;
    const result = { type: 'tool_result', tool_use_id: block.id, content: recall(block.input) };
    messages.push({ role: 'assistant', content: [block] }, { role: 'user', content: [result] });
  }
}

async function gemini(text, stream) {
  const tools = [{ functionDeclarations: [{ name: 'recall', parametersJsonSchema: schema }] }];
  const session = new GoogleGenAI({}).chats.create({ model, config: { systemInstruction: system, tools } });
  for (let message = text; ; ) {
    const parts = [];
    for await (const piece of stream
      ? await session.sendMessageStream({ message })
      : [await session.sendMessage({ message })]) {
      parts.push(...piece.candidates[0].content.parts);
    }
    const call = parts[0].functionCall;
    if (!call) return parts.map((part) => part.text).join('');
    message = { functionResponse: { name: call.name, response: { result: recall(call.args) } } };
  }
}

const vercel = (model) => async (prompt, stream) => {
  const tools = { recall: ai.tool({ inputSchema: ai.jsonSchema(schema), execute: recall }) };
  const request = { model, system, prompt, tools, stopWhen: ai.stepCountIs(2), maxOutputTokens: 100 };
  return (await (stream ? ai.streamText(request) : ai.generateText(request))).text;
};

// This provider reads no address from the environment.
const google = createGoogleGenerativeAI({ baseURL: `${process.env.GOOGLE_GEMINI_BASE_URL}/v1beta` });

const CLIENTS = {
  chat,
  responses,
  claude,
  gemini,
  'vercel-chat': vercel(openai.chat(model)),
  'vercel-responses': vercel(openai(model)),
  'vercel-claude': vercel(anthropic(model)),
  'vercel-gemini': vercel(google(model)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { text } = JSON.parse(line);
  const [client, manner] = text.split(' ');
  const reply = await CLIENTS[client](text, manner === 'streamed').then(
    (output) => ({ output }),
    (error) => ({ error: `${text}: ${error}` }),
  );
  process.stdout.write(`${JSON.stringify(reply)}\n`);
}
