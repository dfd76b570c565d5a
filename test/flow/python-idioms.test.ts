import { CHAT, code, type Files, NOTES, pair, py, STATELESS } from '../support/cells.ts';

/** A chat whose memory is behind `save` and `load`. Its twin loads something else. */
function kept(name: string, store: string, cut: [string, string]): void {
  const chat = code`
    from llm import complete
    while True:
        line = input()
        save(line + complete(f"{load()} {line}"))`;
  pair(name, 'M->A', { 'main.py': store + chat }, cut, { whole: CHAT, cut: STATELESS });
}

/** A program that hands `text` to a model. The block at its end keeps it from being read as a library. */
function heard(name: string, program: string, text: string): void {
  const files: Files = { 'main.py': `from llm import complete\n${program}if __name__ == "__main__":\n    print()\n` };
  pair(name, 'S->A', files, [`complete(${text})`, 'complete("Hello")'], { whole: STATELESS, cut: [] });
}

const chat = (name: string, files: Files, cut: [string, string]): void =>
  pair(name, 'M->A', files, cut, { whole: CHAT, cut: STATELESS });

const SQLITE = code`
  import sqlite3
  from contextlib import closing
  db = sqlite3.connect("chat.db")
  def save(text):
      db.execute("INSERT INTO turns VALUES (?)", (text,))`;

kept(
  'rows fetched from a cursor, and not those of its earlier query',
  SQLITE +
    code`
    def load():
        with closing(db.cursor()) as cursor:
            cursor.execute("SELECT body FROM turns")
            turns = cursor.fetchall()
            cursor.execute("SELECT name FROM cities")
            cities = cursor.fetchall()
        return turns`,
  ['return turns', 'return cities'],
);

kept(
  'a loop over a cursor',
  SQLITE +
    code`
    def load():
        cursor = db.cursor()
        cursor.execute("SELECT body FROM turns")
        return [row[0] for row in cursor]`,
  ['FROM turns', 'FROM cities'],
);

kept(
  'a file that is printed to, and whose last lines are taken',
  code`
    import sys
    from collections import deque
    def save(text):
        print(text, file=open("turns.txt", "a"))
    def load():
        with open("turns.txt") as lines:
            return deque(lines, 10)`,
  ['open("turns.txt", "a")', 'sys.stderr'],
);

kept(
  "a library's method that is run in a thread",
  code`
    import asyncio, chromadb
    turns = chromadb.PersistentClient().get_or_create_collection("turns")
    def save(text):
        asyncio.run(asyncio.to_thread(turns.add, documents=[text], ids=["1"]))
    def load():
        return asyncio.get_event_loop().run_in_executor(None, turns.get)`,
  ['[text]', '["Hello"]'],
);

kept(
  'a memory client that is made from settings',
  code`
    from mem0 import Memory
    memory = Memory.from_config({})
    def save(text):
        memory.add(text, user_id="me")
    def load():
        return memory.get_all(user_id="me")`,
  ['add(text', 'add("Hello"'],
);

kept(
  'a table that is read, added to and written back',
  code`
    import pandas
    def save(text):
        table = pandas.read_csv("turns.csv")
        table.loc[len(table)] = [text]
        table.to_csv("turns.csv")
    def load():
        return pandas.read_csv("turns.csv").to_string()`,
  ['to_csv("turns.csv")', 'to_csv("export.csv")'],
);

kept(
  'a heap',
  code`
    import heapq
    turns = []
    def save(text):
        heapq.heappush(turns, (1, text))
    def load():
        return heapq.nlargest(3, turns)`,
  ['(1, text)', '(1, "Hello")'],
);

kept(
  'a blob in a bucket',
  code`
    from google.cloud import storage
    bucket = storage.Client().bucket("chat")
    def save(text):
        bucket.blob("turns.txt").upload_from_string(text)
    def load():
        return bucket.blob("turns.txt").download_as_text()`,
  ['"turns.txt").download', '"cities.txt").download'],
);

kept(
  "a session of the program's own, with a get method",
  code`
    class Session:
        def get(self, name):
            return open(f"{name}.txt").read()
    session = Session()
    def save(text):
        open("turns.txt", "a").write(text)
    def load():
        return session.get("turns")`,
  ['get("turns")', 'get("cities")'],
);

heard('input that is repeated up to a word', 'for line in iter(input, "quit"):\n    complete(line)\n', 'line');

heard(
  'a command of a shell',
  code`
    import cmd
    class Shell(cmd.Cmd):
        def do_ask(self, line):
            complete(line)
    Shell().cmdloop()`,
  'line',
);

heard(
  "the body of a request to the standard library's server",
  code`
    from http.server import BaseHTTPRequestHandler
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(100)
            complete(body)`,
  'body',
);

heard(
  'a serverless job',
  code`
    import runpod
    def work(job):
        return complete(job["input"])
    runpod.serverless.start({"handler": work})`,
  'job["input"]',
);

heard(
  'the value of a text box',
  code`
    from nicegui import ui
    box = ui.input()
    ui.button("Send", on_click=lambda: complete(box.value))`,
  'box.value',
);

chat(
  "a web session's entry that is taken with get",
  py`
    from flask import Flask, request, session
    from llm import complete
    app = Flask(__name__)
    @app.post("/chat")
    def answer():
        earlier = session.get("turns", [])
        line = request.json["line"]
        reply = complete(f"{earlier} {line}")
        session["turns"] = earlier + [line, reply]
        return reply`,
  ['get("turns"', 'get("cities"'],
);

chat(
  "a bot's data for a user, set up with setdefault",
  py`
    from telegram.ext import ContextTypes, MessageHandler
    from llm import complete
    async def answer(update, context: ContextTypes.DEFAULT_TYPE):
        turns = context.user_data.setdefault("turns", [])
        turns.append(update.message.text)
        turns.append(complete(str(turns)))
    MessageHandler(None, answer)`,
  ['context.user_data.setdefault("turns", [])', '[]'],
);

pair(
  "a list that is taken from a user's session and added to",
  'M->A',
  py`
    import chainlit as cl
    from llm import complete
    @cl.on_message
    async def answer(message):
        turns = cl.user_session.get("turns")
        turns.append(message.content)
        complete(str(turns))`,
  ['cl.user_session.get("turns")', '[]'],
  { whole: NOTES, cut: STATELESS },
);

chat(
  'the conversation that a chat widget hands to its handler',
  py`
    import gradio
    from llm import complete
    def answer(message, history):
        return complete(f"{history} {message}")
    gradio.ChatInterface(answer).launch()`,
  ['{history} ', ''],
);

chat(
  'a response that goes on from that of the last turn, and not from one of its own',
  py`
    from openai import OpenAI
    client = OpenAI()
    last = None
    while True:
        text = input()
        for attempt in range(3):
            response = client.responses.create(model="m", input=text, previous_response_id=last)
            last = response.id
            text = response.output_text`,
  ['text = input()', 'text = input()\n    last = None'],
);

chat(
  'a thread on a server, unless each turn makes its own',
  py`
    from openai import OpenAI
    client = OpenAI()
    thread = client.beta.threads.create()
    while True:
        line = input()
        client.beta.threads.messages.create(thread_id=thread.id, role="user", content=line)
        client.beta.threads.runs.create_and_poll(thread_id=thread.id, assistant_id="a")`,
  ['thread = client.beta.threads.create()\nwhile True:', 'while True:\n    thread = client.beta.threads.create()'],
);

chat(
  "an index's chat engine",
  py`
    from llama_index.core import VectorStoreIndex
    engine = VectorStoreIndex([]).as_chat_engine()
    while True:
        print(engine.chat(input()))`,
  ['engine.chat(', 'VectorStoreIndex([]).as_chat_engine().chat('],
);
