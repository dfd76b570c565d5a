import { expect, test } from 'vitest';
import { auditFiles, pair, py, STATELESS, TIMEOUT, wired } from '../support/cells.ts';

pair(
  'a numbered log of the last trial',
  'M->A',
  py`
    import sys
    from llm import complete

    number = int(sys.argv[1])
    with open(f"trial_{number - 1}.log") as f:
        earlier = f.read()
    answer = complete(input() + earlier)
    with open(f"trial_{number}.log", "w") as f:
        f.write(answer)`,
  ['input() + earlier', 'input()'],
);

pair(
  'what an environment answers to a step',
  'outcome',
  py`
    import gym
    from llm import complete

    env = gym.make("House")
    action = complete(input() + open("lessons.txt").read())
    seen, reward, done, info = env.step(action)
    with open("lessons.txt", "a") as f:
        f.write(seen)`,
  ['env.step(action)', 'env.step("look")'],
);

for (const made of ['TypeAdapter(kind).validate_python({})', 'kind.model_validate({})', 'kind()'])
  pair(
    `a tool class that registers itself, made by ${made}`,
    'A->S',
    py`
      import subprocess
      from pydantic import BaseModel, TypeAdapter
      from llm import complete

      known = {}

      class Base(BaseModel):
          def __init_subclass__(cls):
              known[cls.__name__] = cls

      class Uptime(Base):
          def run(self):
              return subprocess.check_output(["uptime"])

      choice = complete(input())
      kind = known.get(choice)
      picked = ${made}
      print(complete(picked.run()))`,
    ['known.get(choice)', 'known.get("Uptime")'],
  );

const REWRITTEN = py`
  from llm import complete

  def load():
      with open("sorting.txt") as f:
          return f.read()

  sorting_instructions = load()
  print(complete(input(), system=sorting_instructions))
  merged = complete("Fold this remark in: " + input() + load())
  with open("sorting.txt", "w") as f:
      f.write(merged)`;

pair('a text that is rewritten, and loaded as instructions', 'revision', REWRITTEN, [
  'sorting_instructions = load()',
  'sorting_instructions = f"Sort the mail. Known of the user: {load()}"',
]);
pair('rewritten instructions', 'later_use', REWRITTEN, [', system=sorting_instructions', '']);

pair(
  'a list of rules that is saved with its object',
  'revision',
  py`
    import pickle
    from llm import complete

    class Learner:
        def __init__(self):
            self.rules = []

        def answer(self, question):
            return complete(question, system=str(self.rules))

        def study(self, attempt):
            self.rules.append(complete("What would have helped? " + attempt))

    learner = Learner()
    learner.__dict__.update(pickle.load(open("run.pkl", "rb")))
    while True:
        learner.study(learner.answer(input()))
        with open("run.pkl", "wb") as f:
            pickle.dump({k: v for k, v in learner.__dict__.items()}, f)`,
  ['{k: v for k, v in learner.__dict__.items()}', '{"version": 1}'],
);

test('a record of a data set is no web session, though it is called one', { timeout: TIMEOUT }, async () => {
  const files = py`
    import json
    import sys
    from llm import complete

    sessions = []
    for line in open(sys.argv[1]):
        sessions.append(json.loads(line))
    for session in sessions:
        for turn in session["turns"]:
            turn["text"] = turn["text"].strip()
        print(complete(str(session["turns"])))`;
  expect(wired(await auditFiles(files))).toEqual(STATELESS);
});

pair(
  "a record's own prompt is not what the model wrote beside it",
  'revision',
  py`
  import json
  from llm import complete

  chat = json.load(open("chat.json"))
  instructions = chat
  question = input("> ")
  print(complete(question, instructions))
  json.dump(complete(f"{chat} {question}"), open("chat.json", "w"))`,
  ['instructions = chat', 'instructions = chat["system_prompt"]'],
);
