import { expect, test } from 'vitest';
import { auditFiles, CHAT, code, edit, NOTES, pair, py, STATELESS, TIMEOUT, ts, wired } from '../support/cells.ts';

const chat = py`
  from llm import complete

  KEEP = True

  def remember(question, reply):
      with open("chat.txt", "a") as sink:
          sink.write(question + reply)

  def main():
      question = input("> ")
      earlier = open("chat.txt").read()
      reply = complete(earlier + question)
      print(reply)
      if KEEP:
          remember(question, reply)

  if __name__ == "__main__":
      main()`;
const call = '        remember(question, reply)';

pair('a log that nothing reads', 'A->M', chat, ['open("chat.txt").read()', '""'], { whole: CHAT, cut: STATELESS });
pair('a log that is only shown', 'M->A', chat, [
  'complete(earlier + question)',
  'complete(question)\n    print(earlier)',
]);
pair('a dead function', 'A->M', chat, [call, '        pass']);
pair('a commented call', 'A->M', chat, [call, '        pass  # remember(question, reply)']);
pair('code after a return', 'A->M', chat, ['    if KEEP:', '    return\n    if KEEP:']);
pair('a flag that is never set', 'A->M', chat, ['KEEP = True', 'KEEP = False']);
pair(
  'a call from tests alone',
  'A->M',
  {
    ...chat,
    'tests/test_main.py': code`
    from llm import complete
    import main

    def test_keeps_replies():
        main.remember("Hello", complete("Hello"))
        assert "Hello" in open("chat.txt").read()`,
  },
  [call, '        pass'],
);

pair(
  'a buffer that lasts one request',
  'M->A',
  ts`
  import express from 'express';
  import OpenAI from 'openai';

  const app = express().use(express.json());
  const shared: OpenAI.ChatCompletionMessageParam[] = [];

  app.post('/chat', async (request, response) => {
    const history = shared;
    history.push({ role: 'user', content: request.body.text });
    const result = await new OpenAI().chat.completions.create({ model: 'gpt-4o', messages: history });
    history.push(result.choices[0].message);
    response.json(result.choices[0].message);
  });
  app.listen(3000);`,
  ['history = shared', 'history = []'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a history that each task empties',
  'M->A',
  py`
  from llm import complete

  class Agent:
      def __init__(self):
          self.messages = []

      def run(self, task):
          self.messages.append(task)
          for _ in range(3):
              self.messages.append(complete("\n".join(self.messages)))
          return self.messages[-1]

  agent = Agent()
  while True:
      print(agent.run(input("Task: ")))`,
  ['self.messages.append(task)', 'self.messages = [task]'],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a cache of replies',
  'M->A',
  ts`
  import { complete } from './llm.js';
  import { terminal } from './terminal.js';

  const answers = new Map<string, string>();
  while (true) {
    const question = await terminal.question('> ');
    if (!answers.has(question)) answers.set(question, await complete([...answers].join('\n') + question));
    console.log(answers.get(question));
  }`,
  ["[...answers].join('\\n') + ", ''],
  { whole: CHAT, cut: STATELESS },
);

pair(
  'a history that is never passed',
  'M->A',
  py`
  from llm import complete

  def answer(question, history=None):
      history = history if history is not None else []
      history.append(question)
      return complete("\n".join(history))

  turns = []
  while True:
      print(answer(input("> "), history=turns))`,
  ['history=turns', 'history=None'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'a constant named memory',
  'M->A',
  ts`
  import { complete } from './llm.js';
  import { terminal } from './terminal.js';

  const memory = ['Answer in English.'];
  while (true) {
    const question = await terminal.question('> ');
    console.log(await complete(memory.join('\n') + question));
    memory.push(question);
  }`,
  ['memory.push(question);', ''],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'a default seeded at start',
  'revision',
  py`
  from pathlib import Path
  from llm import complete

  RULES = Path("rules.txt")
  if not RULES.exists():
      RULES.write_text("Be polite.")
  request = input("> ")
  print(complete(request, RULES.read_text()))
  RULES.write_text(complete(request, "Write better rules for yourself."))`,
  ['RULES.write_text(complete(', 'print(complete('],
  { cut: STATELESS },
);

test.each([
  ['vendor', STATELESS],
  ['experiments', CHAT],
])(
  'a program under %s/ wires %j',
  async (folder, cells) => {
    const files = {
      ...edit(chat, ['open("chat.txt").read()', '""']),
      [`${folder}/chat.py`]: chat['main.py'].replaceAll('chat.txt', 'turns.txt'),
    };
    expect(wired(await auditFiles(files))).toEqual(cells);
  },
  TIMEOUT,
);

test(
  'a vendored trainer revises nothing',
  async () => {
    const result = await auditFiles({
      ...py`
      from transformers import pipeline

      generate = pipeline("text-generation", model="checkpoints/assistant")
      print(generate([{"role": "user", "content": input("> ")}]))`,
      'third_party/tuner/train.py': code`
      from datasets import load_dataset
      from trl import SFTTrainer

      trainer = SFTTrainer(model="checkpoints/assistant", train_dataset=load_dataset("json", data_files="chats.json")["train"])
      trainer.train()
      trainer.save_model("checkpoints/assistant")`,
    });
    expect(wired(result)).toEqual(STATELESS);
  },
  TIMEOUT,
);
