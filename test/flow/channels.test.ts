import { CHAT, NOTES, pair, py, STATELESS, ts } from '../support/cells.ts';

pair(
  'Python, a question is answered',
  'S->A',
  py`
  from openai import OpenAI

  def main():
      question = input("> ")
      response = OpenAI().responses.create(model="gpt-4o", input=question)
      print(response.output_text)

  if __name__ == "__main__":
      main()`,
  ['input=question', 'input="Tell me a joke."'],
  { whole: STATELESS, cut: [], ends: ['input("> ")', 'responses.create'] },
);

pair(
  'TypeScript, a question is answered',
  'S->A',
  ts`
  import OpenAI from 'openai';

  const question = process.argv[2];
  const response = await new OpenAI().responses.create({ model: 'gpt-4o', input: question });
  console.log(response.output_text);`,
  ['input: question', "input: 'Tell me a joke.'"],
  { whole: STATELESS, cut: [], ends: ['process.argv', 'responses.create'] },
);

const notesPy = py`
  from openai import OpenAI

  def main():
      question = input("> ")
      with open("notes.txt") as source:
          notes = source.read()
      response = OpenAI().responses.create(model="gpt-4o", input=f"Earlier: {notes}\nNow: {question}")
      print(response.output_text)
      with open("notes.txt", "a") as sink:
          sink.write(question + "\n")

  if __name__ == "__main__":
      main()`;
pair('Python, questions are kept', 'S->M', notesPy, ['sink.write(question', 'print(question'], {
  whole: NOTES,
  ends: ['input("> ")', 'sink.write'],
});
pair('Python, notes reach the prompt', 'M->A', notesPy, ['Earlier: {notes}', ''], {
  ends: ['source.read()', 'responses.create'],
});

const notesTs = ts`
  import { appendFileSync, readFileSync } from 'node:fs';
  import OpenAI from 'openai';

  const question = process.argv[2];
  const notes = readFileSync('notes.txt', 'utf8');
  const response = await new OpenAI().responses.create({ model: 'gpt-4o', input: \`Earlier: \${notes}\nNow: \${question}\` });
  console.log(response.output_text);
  appendFileSync('notes.txt', question + '\n');`;
pair('TypeScript, questions are kept', 'S->M', notesTs, ["appendFileSync('notes.txt', ", 'console.log('], {
  whole: NOTES,
  ends: ['process.argv', 'appendFileSync('],
});
pair('TypeScript, notes reach the prompt', 'M->A', notesTs, ["readFileSync('notes.txt', 'utf8')", "'nothing'"], {
  cut: STATELESS,
  ends: ['readFileSync(', 'responses.create'],
});

pair(
  'Python, the model picks a page',
  'A->S',
  py`
  import requests
  from llm import complete

  question = input("> ")
  url = complete(question, "Name one URL that would answer this.")
  page = requests.get(url).text
  print(complete(question + page))`,
  ['get(url)', 'get("https://example.com/faq")'],
  { whole: ['S->A', 'A->S'], cut: STATELESS },
);

pair(
  'TypeScript, the model picks a page',
  'A->S',
  ts`
  import OpenAI from 'openai';

  const client = new OpenAI();
  const question = process.argv[2];
  const plan = await client.responses.create({ model: 'gpt-4o', input: 'Name one URL that answers: ' + question });
  const page = await fetch(plan.output_text);
  const answer = await client.responses.create({ model: 'gpt-4o', input: question + (await page.text()) });
  console.log(answer.output_text);`,
  ['fetch(plan.output_text)', "fetch('https://example.com/faq')"],
  { whole: ['S->A', 'A->S'], cut: STATELESS, ends: ['const plan', 'await fetch'] },
);

pair(
  'Python, the model asks the user',
  'A->S',
  py`
  from llm import complete

  order = input("Order: ")
  question = complete(order, "Ask for the one detail that is missing.")
  detail = input(question)
  print(complete(order + detail, "Confirm the order."))`,
  ['input(question)', 'input("Anything else? ")'],
  { whole: ['S->A', 'A->S'], cut: STATELESS },
);

pair(
  'Python, the last scene steers the next description',
  'M->S',
  py`
  import time
  import cv2
  import ollama
  from llm import complete

  class Watcher:
      def __init__(self):
          self.camera = cv2.VideoCapture(0)
          self.last_scene = ""

      def describe(self):
          _, frame = self.camera.read()
          image = cv2.imencode(".jpg", frame)[1].tobytes()
          result = ollama.generate(model="llava", prompt="Describe what changed since: " + self.last_scene, images=[image])
          return result["response"]

      def tick(self):
          scene = self.describe()
          print(complete(self.last_scene + scene, "Offer a tip if one would help."))
          self.last_scene = scene

  watcher = Watcher()
  while True:
      watcher.tick()
      time.sleep(10)`,
  ['"Describe what changed since: " + self.last_scene', '"Describe the scene."'],
  { whole: [...NOTES, 'M->S'], cut: NOTES },
);

pair(
  'TypeScript, earlier words steer transcription',
  'M->S',
  ts`
  import { appendFileSync, createReadStream, readFileSync } from 'node:fs';
  import OpenAI from 'openai';
  import { complete } from './llm.js';

  const client = new OpenAI();
  const heard = readFileSync('heard.txt', 'utf8');
  const file = createReadStream(process.argv[2]);
  const speech = await client.audio.transcriptions.create({ model: 'whisper-1', file, prompt: heard });
  console.log(await complete(heard + speech.text));
  appendFileSync('heard.txt', speech.text);`,
  [', prompt: heard', ''],
  { whole: [...NOTES, 'M->S'], cut: NOTES, ends: ['const heard', 'transcriptions.create'] },
);

pair(
  'Python, replies join the history',
  'A->M',
  py`
  from openai import OpenAI

  client = OpenAI()
  messages = []
  while True:
      messages.append({"role": "user", "content": input("> ")})
      response = client.chat.completions.create(model="gpt-4o", messages=messages)
      reply = response.choices[0].message.content
      print(reply)
      messages.append({"role": "assistant", "content": reply})`,
  ['messages.append({"role": "assistant", "content": reply})', 'print()'],
  { whole: CHAT, cut: NOTES, ends: ['completions.create', '"assistant"'] },
);

pair(
  'TypeScript, replies join the history',
  'A->M',
  ts`
  import OpenAI from 'openai';
  import { terminal } from './terminal.js';

  const client = new OpenAI();
  const messages: OpenAI.ChatCompletionMessageParam[] = [];
  while (true) {
    messages.push({ role: 'user', content: await terminal.question('> ') });
    const response = await client.chat.completions.create({ model: 'gpt-4o', messages });
    const reply = response.choices[0].message.content;
    console.log(reply);
    messages.push({ role: 'assistant', content: reply });
  }`,
  ["messages.push({ role: 'assistant', content: reply });", ''],
  { whole: CHAT, cut: NOTES, ends: ['completions.create', "'assistant'"] },
);

pair(
  'Python, a call that is handed the conversation answers, though it looks too',
  'M->S',
  py`
  import pyautogui
  from llm import complete

  def describe_screen(image, earlier):
      return complete(f"{earlier} {image}")

  turns = []
  while True:
      question = input("> ")
      turns.append(complete(question + describe_screen(pyautogui.screenshot(), turns)))`,
  [
    'image, earlier):\n    return complete(f"{earlier} ',
    'image, chat_history):\n    return complete(f"{chat_history} ',
  ],
);
