import { CHAT, pair, py, STATELESS, ts } from '../support/cells.ts';

pair(
  "the events of a reply's stream are no interactions",
  'M->A',
  ts`
  import Anthropic from '@anthropic-ai/sdk';
  import { socket } from 'quillon';

  const client = new Anthropic();
  const ask = (content: string) => ({ model: 'claude', max_tokens: 99, messages: [{ role: 'user', content }] });

  async function main(task: string) {
    let said = '';
    const stream = client.messages.stream(ask(task));
    stream.on('streamEvent', (piece) => { said += piece; }).on('contentBlock', () => client.messages.create(ask(said)));
    socket.on('contentBlock', (piece) => { said += piece; client.messages.create(ask(said)); });
  }
  main(process.argv[2]);`,
  ["socket.on('contentBlock'", "stream.on('contentBlock'"],
  { cut: STATELESS },
);

pair(
  "a decorated handler's answer is not its next request",
  'A->S',
  py`
  import requests
  from fastapi import FastAPI
  from llm import complete

  app = FastAPI()

  @app.post("/ask")
  def ask(link):
      reply = complete(requests.get(link).text)
      if reply.startswith("http"):
          print(ask(reply))
      return reply`,
  ['print(ask(reply))', 'print(reply)'],
  { cut: STATELESS },
);

const cached = py`
  import requests
  from dataclasses import dataclass
  from llm import complete

  @dataclass
  class Entry:
      text: str = None

  entries = {}

  def answer(link, entry: Entry, reply: Entry):
      page = ""
      if entry.text is None:
          page = requests.get(link).text
          entry.text = complete(page)
      reply.text = complete(page + entry.text)

  while True:
      link = input("> ")
      answer(link, entries.setdefault(link, Entry()), entries.setdefault(link + "#reply", Entry()))`;
pair('filling a field that is unset follows from no decision', 'A->S', cached, ['= complete(page)', '= page']);

const providers = py`
  import sys
  import requests
  from openai import OpenAI

  class Provider:
      def complete(self, text): ...

  class Hosted(Provider):
      def complete(self, text):
          return OpenAI().responses.create(model="gpt-4o", input=text).output_text

  class Other:
      def complete(self, text):
          return requests.post("https://example.com/ask", json={"question": text}).text

  provider = Hosted() if sys.argv[1] == "hosted" else Other()
  draft = provider.complete(input("> "))
  print(provider.complete(provider.complete(draft)))`;
pair('one more provider of the same interface is no lookup', 'A->S', providers, ['Other:', 'Other(Provider):']);

pair(
  'a function out of the settings does not make the object anew',
  'A->S',
  py`
  import requests
  from dataclasses import asdict, dataclass
  from llm import complete

  @dataclass
  class Reader:
      site: str = "https://example.com"
      notify: callable = print

      def run(self, question):
          reply = complete(question + requests.get(self.site).text)
          settings = asdict(self)
          if reply.startswith("http"):
              Reader(reply).run(question)

  Reader().run(input("> "))`,
  ['Reader(reply).run(question)', 'notify = settings[question]; notify(reply)'],
  { cut: STATELESS },
);

pair(
  'a request to report a bug corrects nothing',
  'attribution',
  py`
  from llm import complete

  history = []
  while True:
      history.append(input("> "))
      reply = complete(str(history))
      history.append(reply)
      if reply == "":
          history.append("The reply was empty. Please rewrite it.")`,
  ['Please rewrite it.', 'Please report this bug.'],
  { cut: CHAT },
);

pair(
  "a command to an unknown package's object keeps nothing",
  'M->A',
  py`
  from llm import complete
  from quillon import Gadget

  gadget = Gadget()
  while True:
      reply = complete(f"{gadget.status()} {input('> ')}")
      gadget.keep(reply)`,
  ['gadget.keep(', 'gadget.say('],
  { whole: CHAT, cut: STATELESS },
);

pair(
  "a call that barely looks like a model's is one only in a file that speaks of models",
  'S->A',
  ts`
  import { loadRule } from 'quillon';

  const kind = 'llm';
  function apply(rule, context) {
    return rule.create(context);
  }
  console.log(apply(loadRule(kind), process.argv[2]));`,
  ["'llm'", "'style'"],
);

pair(
  "`python -m` of another package does not start the program's own `__main__.py`",
  'A->S',
  {
    'helper/__main__.py': `import subprocess, sys, ollama
package = ollama.generate(model="m", prompt=input())["response"]
shown = subprocess.run([sys.executable, "-m", "pip", "show", package], capture_output=True).stdout
print(ollama.generate(model="m", prompt=shown))
`,
  },
  ['"show", package', '"list"'],
);
