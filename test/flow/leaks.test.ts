import { CHAT, code, NOTES, pair, py, STATELESS, ts } from '../support/cells.ts';

pair(
  'a shared model wrapper gives each caller its own reply',
  'S->M',
  py`
  from pathlib import Path
  from llm import complete

  TIPS = Path("tips.txt")
  question = input("> ")
  print(complete(TIPS.read_text() + question))
  TIPS.write_text(complete("Give a tip on " + question))`,
  ['"Give a tip on " + question', '"Give a tip of the day."'],
);

pair(
  'a shared store wrapper keeps its files apart',
  'A->M',
  ts`
  import { appendFileSync, readFileSync } from 'node:fs';
  import { complete } from './llm.js';

  const load = (name: string) => readFileSync(name, 'utf8');
  const save = (name: string, text: string) => appendFileSync(name, text);

  const question = process.argv[2];
  const reply = await complete(load('chat.txt') + question);
  console.log(reply);
  save('chat.txt', question);
  save('chat.txt', reply);`,
  ["'chat.txt', reply", "'debug.txt', reply"],
  { whole: CHAT, cut: NOTES },
);

pair(
  'a call returns to its own caller',
  'A->M',
  py`
  from llm import complete

  def tidy(text):
      return text.strip()

  history = []
  while True:
      question = tidy(input("> "))
      reply = tidy(complete(f"{history} {question}"))
      print(reply)
      history.append((question, reply))`,
  ['(question, reply)', 'question'],
  { whole: CHAT, cut: NOTES },
);

pair(
  'dispatch reaches only the tools in its table',
  'A->S',
  py`
  import json
  import requests
  from llm import complete

  def lookup(topic):
      return requests.get("https://example.com/search", params={"q": topic}).text

  def shout(text):
      return text.upper()

  TOOLS = {"shout": shout, "lookup": lookup}
  ADMIN = {"ping": lookup}

  print(ADMIN["ping"]("status")[:20])
  question = input("> ")
  call = json.loads(complete(question, "Choose a tool, as JSON."))
  print(complete(question + TOOLS[call["name"]](call["argument"])))`,
  [', "lookup": lookup', ''],
  { whole: ['S->A', 'A->S'], cut: STATELESS },
);

pair(
  "a context object's fields are told apart",
  'M->A',
  ts`
  import { appendFileSync, readFileSync } from 'node:fs';
  import { complete } from './llm.js';

  type Context = { question: string; notes: string; locale: string };
  const answer = (context: Context) => complete(context.question + context.notes);

  const context = { question: process.argv[2], notes: readFileSync('notes.txt', 'utf8'), locale: 'en' };
  console.log(await answer(context));
  appendFileSync('notes.txt', context.question);`,
  ['+ context.notes', '+ context.locale'],
  { whole: NOTES },
);

pair(
  "a graph's state keys are told apart",
  'M->A',
  py`
  from typing import TypedDict
  from langgraph.graph import START, StateGraph
  from llm import complete

  class State(TypedDict):
      question: str
      notes: str
      answer: str

  def recall(state):
      return {"notes": open("notes.txt").read()}

  def respond(state):
      open("notes.txt", "a").write(state["question"])
      return {"answer": complete(state["question"] + state["notes"])}

  builder = StateGraph(State)
  builder.add_node("recall", recall)
  builder.add_node("respond", respond)
  builder.add_edge(START, "recall")
  builder.add_edge("recall", "respond")
  print(builder.compile().invoke({"question": input("> ")})["answer"])`,
  [' + state["notes"]', ''],
  { whole: NOTES },
);

pair(
  'token usage is not the reply',
  'A->M',
  py`
  from openai import OpenAI

  turns = []
  while True:
      question = input("> ")
      response = OpenAI().responses.create(model="gpt-4o", input=f"{turns} {question}")
      print(response.output_text)
      turns.append([question, response.output_text])`,
  ['question, response.output_text', 'question, response.usage.total_tokens'],
  { whole: CHAT, cut: NOTES },
);

pair(
  'two instances of one class are two stores',
  'A->M',
  {
    ...py`
    from assistant.agent import Agent

    agent = Agent()
    while True:
        print(agent.reply(input("> ")))`,
    'assistant/__init__.py': '',
    'assistant/shelf.py': code`
    class Shelf:
        def __init__(self, path):
            self.path = path

        def add(self, text):
            with open(self.path, "a") as sink:
                sink.write(text)

        def all(self):
            with open(self.path) as source:
                return source.read()`,
    'assistant/agent.py': code`
    from llm import complete
    from .shelf import Shelf

    class Agent:
        def __init__(self):
            self.chat = Shelf("chat.txt")
            self.debug = Shelf("debug.txt")

        def reply(self, question):
            answer = complete(self.chat.all() + question)
            self.chat.add(question)
            self.chat.add(answer)
            return answer`,
  },
  ['self.chat.add(answer)', 'self.debug.add(answer)'],
  { whole: CHAT, cut: NOTES },
);
