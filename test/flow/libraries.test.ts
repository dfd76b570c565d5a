import { CHAT, code, NOTES, pair, py, STATELESS, ts } from '../support/cells.ts';

/** Each library's set-up, and a call that takes `prompt` and gives the reply's text. */
const PYTHON_MODELS = {
  'OpenAI, streamed': [
    'import openai',
    '"".join(chunk.choices[0].delta.content or "" for chunk in openai.chat.completions.create(model="gpt-4o", messages=[{"role": "user", "content": prompt}], stream=True))',
  ],
  Anthropic: [
    'import anthropic\nclient = anthropic.Anthropic()',
    'client.messages.create(model="claude-sonnet-4-5", max_tokens=500, messages=[{"role": "user", "content": prompt}]).content[0].text',
  ],
  Gemini: [
    'from google import genai\nclient = genai.Client()',
    'client.models.generate_content(model="gemini-2.5-flash", contents=prompt).text',
  ],
  'Gemini, older SDK': [
    'import google.generativeai as genai\nmodel = genai.GenerativeModel("gemini-1.5-pro")',
    'model.generate_content(prompt).text',
  ],
  LiteLLM: [
    'from litellm import completion',
    'completion(model="gpt-4o", messages=[{"role": "user", "content": prompt}]).choices[0].message.content',
  ],
  LangChain: ['from langchain_openai import ChatOpenAI\nmodel = ChatOpenAI()', 'model.invoke(prompt).content'],
  'LangChain, piped': [
    'from langchain_core.prompts import ChatPromptTemplate\nfrom langchain_openai import ChatOpenAI\nchain = ChatPromptTemplate.from_template("Answer: {text}") | ChatOpenAI()',
    'chain.invoke({"text": prompt}).content',
  ],
  'raw HTTP': [
    'import requests',
    'requests.post("http://localhost:8080/v1/chat/completions", json={"messages": [{"role": "user", "content": prompt}]}).json()["choices"][0]["message"]["content"]',
  ],
  'an unknown library, by shape': [
    'from inhouse import Gateway\ngateway = Gateway()',
    'gateway.submit(messages=[{"role": "user", "content": prompt}]).text',
  ],
};

for (const [name, [setup, call]] of Object.entries(PYTHON_MODELS)) {
  const body = code`
    history = []
    while True:
        question = input("> ")
        prompt = "\n".join(history) + question
        reply = ${call}
        print(reply)
        history.append(question + reply)`;
  pair(`Python, ${name}`, 'A->M', { 'main.py': `${setup}\n\n${body}` }, ['question + reply', 'question'], {
    whole: CHAT,
    cut: NOTES,
  });
}

const TYPESCRIPT_MODELS = {
  Anthropic: [
    "import Anthropic from '@anthropic-ai/sdk';\nconst client = new Anthropic();",
    "(await client.messages.create({ model: 'claude-sonnet-4-5', max_tokens: 500, messages: [{ role: 'user', content: prompt }] })).content[0].text",
  ],
  Gemini: [
    "import { GoogleGenAI } from '@google/genai';\nconst ai = new GoogleGenAI({});",
    "(await ai.models.generateContent({ model: 'gemini-2.5-flash', contents: prompt })).text",
  ],
  'Vercel AI': [
    "import { openai } from '@ai-sdk/openai';\nimport { generateText } from 'ai';",
    "(await generateText({ model: openai('gpt-4o'), prompt })).text",
  ],
  LangChain: [
    "import { ChatOpenAI } from '@langchain/openai';\nconst model = new ChatOpenAI();",
    '(await model.invoke(prompt)).content',
  ],
  'raw HTTP': [
    "const URL = 'http://localhost:11434/api/chat';",
    "(await (await fetch(URL, { method: 'POST', body: JSON.stringify({ model: 'llama3', stream: false, messages: [{ role: 'user', content: prompt }] }) })).json()).message.content",
  ],
};

for (const [name, [setup, call]] of Object.entries(TYPESCRIPT_MODELS)) {
  pair(
    `TypeScript, ${name}`,
    'A->M',
    ts`
    import { terminal } from './terminal.js';
    ${setup}

    const history: string[] = [];
    while (true) {
      const question = await terminal.question('> ');
      const prompt = history.join('\n') + question;
      const reply = ${call};
      console.log(reply);
      history.push(question + reply);
    }`,
    ['question + reply', 'question'],
    { whole: CHAT, cut: NOTES },
  );
}

/** Each store's set-up, a read, a write of `question`, and an edit that sends the write to a store that nothing reads. */
type Store = [setup: string, read: string, write: string, elsewhere: [string, string]];

const PYTHON_STORES: Record<string, Store> = {
  pickle: [
    'import pickle',
    'pickle.load(open("notes.pkl", "rb"))',
    'pickle.dump([question], open("notes.pkl", "wb"))',
    ['"notes.pkl", "wb"', '"trace.pkl", "wb"'],
  ],
  SQLite: [
    'import sqlite3\ndb = sqlite3.connect("app.db", isolation_level=None)',
    'db.execute("SELECT body FROM notes").fetchall()',
    'db.execute("INSERT INTO notes (body) VALUES (?)", (question,))',
    ['INTO notes', 'INTO audit_log'],
  ],
  Chroma: [
    'import uuid\nimport chromadb\ndb = chromadb.PersistentClient("data")\nnotes = db.get_or_create_collection("notes")\ntraces = db.get_or_create_collection("traces")',
    'notes.query(query_texts=[question])["documents"]',
    'notes.add(ids=[str(uuid.uuid4())], documents=[question])',
    ['notes.add', 'traces.add'],
  ],
  Qdrant: [
    'from qdrant_client import QdrantClient\ndb = QdrantClient(path="data")',
    'db.query(collection_name="notes", query_text=question)',
    'db.add(collection_name="notes", documents=[question])',
    ['add(collection_name="notes"', 'add(collection_name="traces"'],
  ],
  'a LangChain vector store': [
    'from langchain_chroma import Chroma\nfrom langchain_openai import OpenAIEmbeddings\nnotes = Chroma("notes", OpenAIEmbeddings(), persist_directory="data")\ntraces = Chroma("traces", OpenAIEmbeddings(), persist_directory="data")',
    'notes.similarity_search(question)',
    'notes.add_texts([question])',
    ['notes.add_texts', 'traces.add_texts'],
  ],
  Redis: [
    'import redis\ndb = redis.Redis()',
    'db.lrange("notes", 0, -1)',
    'db.rpush("notes", question)',
    ['rpush("notes"', 'rpush("traces"'],
  ],
};

for (const [name, [setup, read, write, elsewhere]] of Object.entries(PYTHON_STORES)) {
  pair(
    `Python, ${name}`,
    'S->M',
    py`
    from llm import complete
    ${setup}

    question = input("> ")
    earlier = ${read}
    print(complete(f"{earlier}\n{question}"))
    ${write}`,
    elsewhere,
    { whole: NOTES },
  );
}

const TYPESCRIPT_STORES: Record<string, Store> = {
  SQLite: [
    "import Database from 'better-sqlite3';\nconst db = new Database('app.db');",
    "db.prepare('SELECT body FROM notes').all()",
    "db.prepare('INSERT INTO notes (body) VALUES (?)').run(question)",
    ['INTO notes', 'INTO audit_log'],
  ],
  Postgres: [
    "import { Pool } from 'pg';\nconst pool = new Pool();",
    "(await pool.query('SELECT body FROM notes')).rows",
    "await pool.query('INSERT INTO notes (body) VALUES ($1)', [question])",
    ['INTO notes', 'INTO audit_log'],
  ],
  Prisma: [
    "import { PrismaClient } from '@prisma/client';\nconst prisma = new PrismaClient();",
    'await prisma.note.findMany()',
    'await prisma.note.create({ data: { body: question } })',
    ['note.create', 'auditLog.create'],
  ],
  Pinecone: [
    "import { Pinecone } from '@pinecone-database/pinecone';\nconst db = new Pinecone();",
    "await db.index('notes').searchRecords({ query: { topK: 3, inputs: { text: question } } })",
    "await db.index('notes').upsertRecords([{ id: crypto.randomUUID(), text: question }])",
    ["'notes').upsert", "'traces').upsert"],
  ],
};

for (const [name, [setup, read, write, elsewhere]] of Object.entries(TYPESCRIPT_STORES)) {
  pair(
    `TypeScript, ${name}`,
    'S->M',
    ts`
    import { complete } from './llm.js';
    ${setup}

    const question = process.argv[2];
    const earlier = ${read};
    console.log(await complete(JSON.stringify(earlier) + question));
    ${write};`,
    elsewhere,
    { whole: NOTES },
  );
}

pair(
  'TypeScript, a Vercel AI tool',
  'A->S',
  ts`
  import { openai } from '@ai-sdk/openai';
  import { generateText, stepCountIs, tool } from 'ai';
  import { z } from 'zod';

  const weather = tool({
    inputSchema: z.object({ city: z.string() }),
    execute: async ({ city }) => (await fetch('https://example.com/weather/' + city)).text(),
  });
  const { text } = await generateText({ model: openai('gpt-4o'), prompt: process.argv[2], tools: { weather }, stopWhen: stepCountIs(3) });
  console.log(text);`,
  ['tools: { weather }, ', ''],
  { whole: ['S->A', 'A->S'], cut: STATELESS },
);

pair(
  'Python, a LangGraph checkpointer',
  'M->A',
  py`
  from langchain_openai import ChatOpenAI
  from langgraph.checkpoint.memory import MemorySaver
  from langgraph.graph import START, MessagesState, StateGraph

  def respond(state):
      return {"messages": [ChatOpenAI().invoke(state["messages"])]}

  builder = StateGraph(MessagesState)
  builder.add_node("respond", respond)
  builder.add_edge(START, "respond")
  graph = builder.compile(checkpointer=MemorySaver())

  while True:
      state = graph.invoke({"messages": [("user", input("> "))]}, {"configurable": {"thread_id": "1"}})
      print(state["messages"][-1].content)`,
  ['checkpointer=MemorySaver()', ''],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'TypeScript, a LangGraph checkpointer',
  'M->A',
  ts`
  import { MemorySaver, MessagesAnnotation, StateGraph } from '@langchain/langgraph';
  import { ChatOpenAI } from '@langchain/openai';
  import { terminal } from './terminal.js';

  const graph = new StateGraph(MessagesAnnotation)
    .addNode('respond', async (state) => ({ messages: [await new ChatOpenAI().invoke(state.messages)] }))
    .addEdge('__start__', 'respond')
    .compile({ checkpointer: new MemorySaver() });

  while (true) {
    const content = await terminal.question('> ');
    const state = await graph.invoke({ messages: [{ role: 'user', content }] }, { configurable: { thread_id: '1' } });
    console.log(state.messages.at(-1)?.content);
  }`,
  ['{ checkpointer: new MemorySaver() }', ''],
  { whole: CHAT, cut: STATELESS },
);
