import { expect, test } from 'vitest';
import { auditFiles, CHAT, code, edit, NOTES, pair, py, STATELESS, TIMEOUT, ts } from '../support/cells.ts';

const served = {
  'langgraph.json': JSON.stringify({ dependencies: ['.'], graphs: { mail: './graph.py:graph' } }),
  'graph.py': code`
    import uuid
    from langchain_openai import ChatOpenAI
    from langgraph.graph import START, MessagesState, StateGraph
    from langgraph.store.base import BaseStore
    from langgraph.types import interrupt

    def draft(state: MessagesState, *, store: BaseStore):
        examples = store.search(("verdicts",))
        return {"messages": [ChatOpenAI().invoke([("user", f"Past verdicts: {examples}"), *state["messages"]])]}

    def review(state: MessagesState, *, store: BaseStore):
        verdict = interrupt({"draft": state["messages"][-1].content})
        store.put(("verdicts",), str(uuid.uuid4()), {"verdict": verdict})

    builder = StateGraph(MessagesState)
    builder.add_node("draft", draft)
    builder.add_node("review", review)
    builder.add_edge(START, "draft")
    builder.add_edge("draft", "review")
    graph = builder.compile()`,
};
pair('an interrupt and an injected store', 'outcome', served, ['{"verdict": verdict}', '{"verdict": "seen"}']);
pair('a node that no edge reaches', 'outcome', served, ['builder.add_edge("draft", "review")', '']);

const HAND_OVERS = {
  'a thread': ['import threading', 'threading.Thread(target=keep, args=(reply,)).start()'],
  'an executor': ['from concurrent.futures import ThreadPoolExecutor', 'ThreadPoolExecutor().submit(keep, reply)'],
  'a partial': ['from functools import partial', 'partial(keep, reply)()'],
};
for (const [name, [imports, handOver]] of Object.entries(HAND_OVERS)) {
  pair(
    `a callback through ${name}`,
    'A->M',
    py`
    ${imports}
    from llm import complete

    history = []

    def keep(text):
        history.append(text)

    while True:
        question = input("> ")
        reply = complete(f"{history} {question}")
        print(reply)
        keep(question)
        ${handOver}`,
    [handOver, handOver.replace('keep', 'print')],
    { whole: CHAT, cut: NOTES },
  );
}

pair(
  'a queue carries a value, and is no memory',
  'S->A',
  py`
  import queue
  import threading
  from llm import complete

  inbox = queue.Queue()

  def work():
      while True:
          print(complete(inbox.get()))

  threading.Thread(target=work, daemon=True).start()
  while True:
      line = input("> ")
      inbox.put(line)`,
  ['put(line)', 'put("Tell me a joke.")'],
  { whole: STATELESS, cut: [] },
);

pair(
  'an event emitter',
  'A->M',
  ts`
  import { EventEmitter } from 'node:events';
  import { complete } from './llm.js';
  import { terminal } from './terminal.js';

  const bus = new EventEmitter();
  const history: string[] = [];
  bus.on('turn', (text) => history.push(text));
  bus.on('debug', (text) => console.error(text));

  terminal.on('line', async (line) => {
    const reply = await complete(history.join('\n') + line);
    console.log(reply);
    bus.emit('turn', line);
    bus.emit('turn', reply);
  });`,
  ["'turn', reply", "'debug', reply"],
  { whole: CHAT, cut: NOTES },
);

pair(
  'a registry filled by a decorator, in a plain tool loop',
  'A->S',
  py`
  import json
  from openai import OpenAI

  TOOLS = {}

  def tool(function):
      TOOLS[function.__name__] = function
      return function

  @tool
  def read_file(path):
      return open(path).read()

  messages = [{"role": "user", "content": input("Task: ")}]
  specs = [{"type": "function", "function": {"name": name}} for name in TOOLS]
  for _ in range(10):
      message = OpenAI().chat.completions.create(model="gpt-4o", messages=messages, tools=specs).choices[0].message
      messages.append(message)
      if not message.tool_calls:
          break
      for call in message.tool_calls:
          result = TOOLS[call.function.name](**json.loads(call.function.arguments))
          messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
  print(message.content)`,
  ['return open(path).read()', 'return "Not available."'],
  { whole: ['S->A', 'A->S'], cut: STATELESS },
);

pair(
  'HTTP between a client and its server',
  'A->M',
  {
    ...ts`
    import { complete } from './llm.js';

    const SERVER = 'http://localhost:8000';
    const question = process.argv[2];
    const earlier = await (await fetch(SERVER + '/turns')).text();
    const reply = await complete(earlier + question);
    console.log(reply);
    await fetch(SERVER + '/turns', { method: 'POST', body: JSON.stringify({ text: question + reply }) });`,
    'server.py': code`
    from flask import Flask, request

    app = Flask(__name__)

    @app.get("/turns")
    def list_turns():
        return open("turns.txt").read()

    @app.post("/turns")
    def add_turn():
        open("turns.txt", "a").write(request.get_json(force=True)["text"])
        return "ok"

    app.run(port=8000)`,
  },
  ['text: question + reply', 'text: question'],
  { whole: CHAT, cut: NOTES },
);

const templated = {
  ...py`
    import os
    from pathlib import Path
    from llm import complete

    def load():
        return (Path("data") / "notes.txt").read_text()

    def save(text):
        with open(os.path.join("data", "notes.txt"), "a") as sink:
            sink.write(text)

    question = input("> ")
    template = Path("answer.tmpl").read_text()
    print(complete(template.format(question=question, notes=load())))
    save(question)`,
  'answer.tmpl': 'Notes: {notes}\nQuestion: {question}\n',
};
pair('one file named in two helpers', 'S->M', templated, ['join("data", "notes.txt")', 'join("data", "asked.txt")'], {
  whole: NOTES,
});
pair('a template filled by format', 'M->A', templated, ['notes=load()', 'notes=""'], { cut: STATELESS });

pair(
  'a prompt built by replace, behind an interface and .js imports',
  'M->A',
  {
    ...ts`
    import { Agent, ListMemory } from './agent/index.js';
    import { terminal } from './terminal.js';

    const agent = new Agent(new ListMemory());
    while (true) console.log(await agent.reply(await terminal.question('> ')));`,
    'agent/index.ts': "export * from './agent.js';\nexport { ListMemory } from './memory.js';\n",
    'agent/memory.ts': code`
    export interface Memory {
      add(text: string): void;
      recall(): string;
    }

    export class ListMemory implements Memory {
      #items: string[] = [];
      add(text: string) {
        this.#items = [...this.#items, text];
      }
      recall() {
        return this.#items.join('\n');
      }
    }`,
    'agent/agent.ts': code`
    import { complete } from '../llm.js';
    import type { Memory } from './memory.js';

    export class Agent {
      constructor(private readonly memory: Memory) {}

      async reply(question: string) {
        const system = 'The user said: {notes}'.replace('{notes}', this.memory.recall());
        this.memory.add(question);
        return complete(question, system);
      }
    }`,
  },
  ['this.memory.recall()', "'nothing'"],
  { whole: NOTES, cut: STATELESS },
);

const carried = py`
  from llm import complete

  def turn(transcript, question):
      reply = complete(transcript + question)
      print(reply)
      return transcript + question + reply

  def main():
      transcript = ""
      while True:
          transcript = turn(transcript, input("> "))

  main()`;
pair('history in a loop variable', 'M->A', carried, ['transcript = turn(', 'turn('], { whole: CHAT, cut: STATELESS });
pair('a file with a syntax error', 'M->A', { 'main.py': `${carried['main.py']}\ndef unfinished(:\n    pass\n` }, [
  'transcript = turn(',
  'turn(',
]);

pair(
  'a tool that can write the rules file which the prompt names',
  'revision',
  ts`
  import { readFileSync, writeFileSync } from 'node:fs';
  import { openai } from '@ai-sdk/openai';
  import { generateText, tool } from 'ai';
  import { z } from 'zod';

  const write = tool({
    inputSchema: z.object({ path: z.string(), content: z.string() }),
    execute: async ({ path, content }) => writeFileSync(path, content),
  });
  const system = 'When you learn a better way to work, update your rules in RULES.md.\n' + readFileSync('RULES.md', 'utf8');
  const { text } = await generateText({ model: openai('gpt-4o'), system, prompt: process.argv[2], tools: { write } });
  console.log(text);`,
  [', tools: { write }', ''],
);

test(
  'a hard-coded key on a cited line is redacted',
  async () => {
    const key = `sk-proj-${'a1B2c3D4'.repeat(6)}`;
    const program = py`
    from openai import OpenAI

    print(OpenAI().responses.create(model="gpt-4o", input=input("> ")).output_text)`;
    const result = JSON.stringify(await auditFiles(edit(program, ['OpenAI()', `OpenAI(api_key="${key}")`])));
    expect(result).toContain('[redacted]');
    expect(result).not.toContain(key);
  },
  TIMEOUT,
);

const WRAPPED = {
  'a partial': ['partial(completion, model="gpt-4o")(messages=history)', 'from functools import partial'],
  'a thread': ['asyncio.run(asyncio.to_thread(completion, model="gpt-4o", messages=history))', 'import asyncio'],
};
for (const [name, [call, imports]] of Object.entries(WRAPPED)) {
  pair(
    `a library's function called through ${name}`,
    'A->M',
    py`
    ${imports}
    from litellm import completion

    history = []
    while True:
        history.append({"role": "user", "content": input("> ")})
        response = ${call}
        history.append(response.choices[0].message)`,
    ['history.append(response', 'print(response'],
    { whole: CHAT, cut: NOTES },
  );
}
