import { CHAT, code, pair, py, STATELESS, ts } from '../support/cells.ts';

pair(
  'a decision settles whether to look',
  'A->S',
  py`
  import requests
  from llm import complete

  question = input("> ")
  news = ""
  if complete(question, "Is today's news needed? Say yes or no.") == "yes":
      news = requests.get("https://example.com/news").text
  print(complete(news + question))`,
  ['if complete(question, "Is today\'s news needed? Say yes or no.") == "yes":', 'if "today" in question:'],
  { whole: ['S->A', 'A->S'], cut: STATELESS },
);

pair(
  'an action is followed by a look at the screen',
  'A->S',
  py`
  import os
  import pyautogui
  from llm import complete

  task = input("Task: ")
  for _ in range(5):
      os.system(complete(task, "Give one xdotool command."))
      print(complete(f"{task} {pyautogui.screenshot()}", "Is the task done?"))`,
  ['os.system(complete(', 'print(complete('],
  { cut: STATELESS },
);

pair(
  "a library's tool results are saved with its messages",
  'outcome',
  ts`
  import { appendFileSync, readFileSync } from 'node:fs';
  import { openai } from '@ai-sdk/openai';
  import { generateText, tool } from 'ai';

  const weather = tool({ execute: async ({ city }) => (await fetch('https://example.com/' + city)).text() });
  const prompt = readFileSync('chat.jsonl', 'utf8') + process.argv[2];
  const result = await generateText({ model: openai('gpt-4o'), prompt, tools: { weather } });
  appendFileSync('chat.jsonl', JSON.stringify(result.steps));`,
  ['result.steps', 'result.text'],
  { cut: [...CHAT, 'A->S'] },
);

pair(
  "a critic's verdict is kept",
  'outcome',
  py`
  import sys
  from llm import complete

  def reflect(answer, ground_truth):
      return complete(f"{answer} should be {ground_truth}")

  answer = complete(open("lessons.txt").read() + sys.argv[1])
  open("lessons.txt", "a").write(reflect(answer, sys.argv[2]))`,
  ['write(reflect(answer, sys.argv[2]))', 'write(answer)'],
);

pair(
  'a reply that cannot be parsed is asked for again, with the reason',
  'attribution',
  py`
  import json
  from llm import complete

  def plan(request):
      try:
          return json.loads(complete(request))
      except ValueError:
          return plan(request + "Your last answer was no JSON. Say it once more, as JSON alone.")

  print(plan(input("> ")))`,
  [' + "Your last answer was no JSON. Say it once more, as JSON alone."', ''],
  { whole: ['S->A', 'attribution'], cut: STATELESS },
);

pair(
  'only the branch of a failure corrects',
  'attribution',
  py`
  from llm import complete
  from rules import check

  draft = complete(input("> "))
  result = check(draft)
  if not result.success:
      print(complete(f"{draft} {result.notes}"))`,
  ['if not result.success', 'if result.success'],
  { whole: ['S->A', 'attribution'], cut: STATELESS },
);

pair(
  "a tool's complaint about its arguments is none",
  'attribution',
  {
    ...py`
    import json
    from llm import complete
    from tools import TOOLS

    question = input("> ")
    call = json.loads(complete(question))
    print(complete(question + TOOLS[call["name"]](call["argument"])))`,
    'tools.py': code`
    import subprocess

    def run(command):
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode != 0:
            return "That did not work, so try a different command."
        return done.stdout

    def quote(symbol):
        if not symbol.isalpha():
            return "Invalid symbol: please provide letters alone."
        return symbol

    TOOLS = {"run": run, "quote": quote}`,
  },
  ['"run": run, ', ''],
);

pair(
  'a reply that comes back out of the history chooses no lookup',
  'A->S',
  py`
  import requests
  from llm import complete

  history = []
  def on_message(text):
      pages = [requests.get(link).text for link in history]
      reply = complete(f"{history} {pages} {text}")
      history.append(reply)
      print(complete(requests.get(reply).text))

  while True:
      on_message(input("> "))`,
  ['print(complete(requests.get(reply).text))', 'print(reply)'],
  { cut: CHAT },
);

pair(
  'an apology that stands in for a reply corrects nothing',
  'attribution',
  py`
  import json
  from llm import complete

  history = []
  while True:
      history.append(input("> "))
      try:
          history.append(json.loads(complete(str(history))))
      except ValueError:
          history.append("That reply was invalid JSON. Fix it before you go on.")`,
  ['That reply was invalid JSON. Fix it before you go on.', 'Failure! Please try again.'],
  { cut: CHAT },
);
