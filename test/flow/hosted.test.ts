import { expect, test } from 'vitest';
import { auditFiles, code, pair, py, TIMEOUT, ts } from '../support/cells.ts';

pair(
  'OpenAI, a conversation whose id is a setting',
  'M->A',
  py`
  import os
  from openai import OpenAI

  print(OpenAI().responses.create(model="m", input=input(), conversation=os.getenv("TALK")).output_text)`,
  ['conversation=', 'user='],
);

pair(
  'OpenAI, the id of the last response in a file',
  'M->A',
  py`
  from pathlib import Path
  from openai import OpenAI

  def last():
      return Path("last-id").read_text()

  response = OpenAI().responses.create(model="m", input=input(), previous_response_id=last())
  print(response.output_text)
  Path("last-id").write_text(response.id)`,
  ['previous_response_id=last()', 'previous_response_id=None'],
);

pair(
  'OpenAI, a vector store that is searched',
  'M->A',
  ts`
  import OpenAI, { toFile } from 'openai';
  import { complete } from './llm.js';

  const client = new OpenAI();
  const question = process.argv[2];
  const found = await client.vectorStores.search('vs_notes', { query: question });
  console.log(await complete(found.data + question));
  await client.vectorStores.files.uploadAndPoll('vs_notes', await toFile(Buffer.from(question)));`,
  ["search('vs_notes'", "search('vs_manuals'"],
);

pair(
  'OpenAI, a vector store behind the file search tool',
  'M->A',
  py`
  from openai import OpenAI

  client = OpenAI()
  question = input()
  tools = [{"type": "file_search", "vector_store_ids": ["vs_notes"]}]
  print(client.responses.create(model="m", input=question, tools=tools).output_text)
  client.vector_stores.files.upload_and_poll(vector_store_id="vs_notes", file=("note.txt", question))`,
  ['["vs_notes"]', '["vs_manuals"]'],
);

pair(
  "Anthropic's memory tool",
  'M->A',
  py`
  from anthropic import Anthropic
  from anthropic.tools.memory import BetaLocalFilesystemMemoryTool

  memory = BetaLocalFilesystemMemoryTool()
  asked = [{"role": "user", "content": input()}]
  print(Anthropic().beta.messages.tool_runner(model="m", messages=asked, tools=[memory]).until_done())`,
  ['tools=[memory]', 'tools=[]'],
);

pair(
  'Gemini, an interaction that goes on from the last',
  'M->A',
  ts`
  import { GoogleGenAI } from '@google/genai';
  import { terminal } from './terminal.js';

  const ai = new GoogleGenAI({});
  let last;
  while (true) {
    const reply = await ai.interactions.create({ input: await terminal.question('> '), previous_interaction_id: last });
    console.log(reply.outputs);
    last = reply.id;
  }`,
  [', previous_interaction_id: last', ''],
);

pair(
  "LangGraph, the store of an untyped step's runtime",
  'M->A',
  ts`
  import { StateGraph } from '@langchain/langgraph';
  import { complete } from './llm.js';

  async function answer(state, runtime) {
    const { store } = runtime;
    const reply = await complete((await store.search(['notes'])) + state.question);
    await runtime.store.put(['notes'], 'last', { text: state.question });
    return { reply };
  }

  const graph = new StateGraph({}).addNode('answer', answer).compile();
  console.log(await graph.invoke({ question: process.argv[2] }));`,
  ["search(['notes'])", "search(['manuals'])"],
);

pair(
  'LangGraph, the store of a step that is typed GraphNode',
  'M->A',
  ts`
  import { type GraphNode, StateGraph, StateSchema } from '@langchain/langgraph';
  import { z } from 'zod';
  import { complete } from './llm.js';

  const State = new StateSchema({ question: z.string(), reply: z.string() });
  const answer: GraphNode<typeof State> = async (state, runtime) => {
    const reply = await complete((await runtime.store?.search(['notes'])) + state.question);
    await runtime.store?.put(['notes'], 'last', { text: state.question });
    return { reply };
  };

  const graph = new StateGraph(State).addNode('answer', answer).compile();
  console.log(await graph.invoke({ question: process.argv[2] }));`,
  ["search(['notes'])", "search(['manuals'])"],
);

test('a platform has no thread for a graph that only runs errands', { timeout: TIMEOUT }, async () => {
  const main = code`
    from langgraph.graph import MessagesState, StateGraph
    from langgraph_sdk import get_client
    from llm import complete

    async def answer(state):
        client = get_client()
        thread = await client.threads.create()
        await client.runs.create(thread["thread_id"], "title", input={"messages": state["messages"]})
        return {"messages": [complete(state["messages"])]}

    def name(state):
        return {"messages": [complete(state["messages"])]}

    chat = StateGraph(MessagesState).add_node(answer).compile()
    title = StateGraph(MessagesState).add_node(name).compile()`;
  const graphs = { chat: './main.py:chat', title: './main.py:title' };
  const { stores } = await auditFiles({ 'main.py': main, 'langgraph.json': JSON.stringify({ graphs }) });
  expect(stores.map(({ name }) => name)).toEqual(['chat thread']);
});
