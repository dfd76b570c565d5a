import { CHAT, NOTES, pair, py, STATELESS, ts } from '../support/cells.ts';

pair(
  'Python, replies are kept word for word',
  'record',
  py`
  from pathlib import Path
  from llm import complete

  JOURNAL = Path("journal.txt")

  def summarise(text):
      return complete(text, "Summarise what this shows about the user's tastes.")

  question = input("> ")
  earlier = JOURNAL.read_text()
  reply = complete(earlier + question)
  print(reply)
  JOURNAL.write_text(earlier + f"{question}\n{reply}\n")`,
  ['earlier + f"{question}\\n{reply}\\n"', 'earlier + summarise(f"{question}\\n{reply}\\n")'],
  { whole: CHAT, cut: [...NOTES, 'A->M'] },
);

pair(
  'TypeScript, replies are kept word for word',
  'record',
  ts`
  import { appendFile, readFile } from 'node:fs/promises';
  import { complete } from './llm.js';

  const summarise = (text: string) => complete(text, "Summarise what this shows about the user's tastes.");

  const question = process.argv[2];
  const reply = await complete((await readFile('journal.txt', 'utf8')) + question);
  console.log(reply);
  await appendFile('journal.txt', question + reply);`,
  ['question + reply', 'await summarise(question + reply)'],
  { whole: CHAT, cut: [...NOTES, 'A->M'] },
);

pair(
  'Python, a rating is kept',
  'outcome',
  py`
  import json
  from llm import complete

  meals = json.load(open("meals.json"))
  wish = input("What do you fancy? ")
  dish = complete(f"Past meals: {meals}\nWish: {wish}")
  print(dish)
  rating = input("Rate this suggestion from 1 to 5: ")
  meals.append({"wish": wish, "dish": dish, "rating": rating})
  with open("meals.json", "w") as sink:
      json.dump(meals, sink)`,
  [', "rating": rating', ''],
  { cut: CHAT },
);

pair(
  "TypeScript, a command's result is kept",
  'outcome',
  ts`
  import { execSync } from 'node:child_process';
  import { appendFileSync, readFileSync } from 'node:fs';
  import { complete } from './llm.js';

  const earlier = readFileSync('runs.jsonl', 'utf8');
  const command = await complete(earlier + process.argv[2], 'Reply with one shell command.');
  const output = execSync(command).toString();
  console.log(output);
  appendFileSync('runs.jsonl', JSON.stringify({ command, output }) + '\n');`,
  ['{ command, output }', '{ command }'],
);

pair(
  'Python, a failure goes back with its script',
  'attribution',
  py`
  import subprocess
  import sys
  from llm import complete

  task = sys.argv[1]
  script = complete(task, "Write a Python script.")
  result = subprocess.run(["python", "-c", script], capture_output=True, text=True)
  if result.returncode != 0:
      script = complete(f"{script}\nfailed with\n{result.stderr}", "Mend the script.")
  print(script)`,
  ['f"{script}\\nfailed with\\n{result.stderr}", "Mend the script."', 'task, "Write a Python script."'],
);

pair(
  "TypeScript, a retry carries the validator's error",
  'attribution',
  ts`
  import { z } from 'zod';
  import { complete } from './llm.js';

  const Meeting = z.object({ title: z.string(), start: z.string() });

  async function schedule(request: string) {
    let prompt = request;
    for (let attempt = 0; attempt < 3; attempt++) {
      const draft = await complete(prompt, 'Reply with a meeting as JSON.');
      const checked = Meeting.safeParse(JSON.parse(draft));
      if (checked.success) return checked.data;
      prompt = request + draft + checked.error.message;
    }
  }

  console.log(await schedule(process.argv[2]));`,
  ['request + draft + checked.error.message', 'request'],
  { whole: ['S->A', 'attribution'], cut: STATELESS },
);

pair(
  'Python, a retry carries the exception',
  'attribution',
  py`
  import json
  from llm import complete

  request = input("> ")
  draft = complete(request, "Reply in JSON.")
  try:
      print(json.loads(draft))
  except ValueError as error:
      print(complete(f"{draft} is invalid: {error}", "Reply in JSON."))`,
  ['f"{draft} is invalid: {error}"', 'request'],
  { whole: ['S->A', 'attribution'], cut: STATELESS },
);

const revisingPy = py`
  from pathlib import Path
  from openai import OpenAI

  client = OpenAI()
  PROMPT = Path("system_prompt.txt")

  def answer(question):
      return client.responses.create(model="gpt-4o", instructions=PROMPT.read_text(), input=question).output_text

  def improve(complaint):
      current = PROMPT.read_text()
      rewritten = client.responses.create(model="gpt-4o", input=f"Rewrite these instructions:\n{current}\nto meet: {complaint}")
      PROMPT.write_text(rewritten.output_text)

  if __name__ == "__main__":
      print(answer(input("> ")))
      improve(input("What should change? "))`;
pair('Python, the model rewrites its prompt', 'revision', revisingPy, ['PROMPT.write_text(', 'print('], {
  ends: ['rewritten = ', 'PROMPT.write_text'],
});
pair('Python, an edit by the user is none', 'revision', revisingPy, [
  'write_text(rewritten.output_text)',
  'write_text(complaint)',
]);
pair('Python, the rewritten prompt is loaded', 'later_use', revisingPy, [
  'instructions=PROMPT.read_text()',
  'instructions="Be brief."',
]);

const revisingTs = ts`
  import { readFileSync, writeFileSync } from 'node:fs';
  import { complete } from './llm.js';
  import { terminal } from './terminal.js';

  async function answer(question: string) {
    return complete(question, readFileSync('rules.txt', 'utf8'));
  }

  async function improve(complaint: string) {
    const current = readFileSync('rules.txt', 'utf8');
    const rules = await complete(current + complaint, 'Rewrite these rules so that the complaint cannot recur.');
    writeFileSync('rules.txt', rules);
  }

  console.log(await answer(await terminal.question('> ')));
  await improve(await terminal.question('What should change? '));`;
pair('TypeScript, the model rewrites its rules', 'revision', revisingTs, [
  "writeFileSync('rules.txt', rules)",
  'console.log(rules)',
]);
pair('TypeScript, the rewritten rules are loaded', 'later_use', revisingTs, [
  "question, readFileSync('rules.txt', 'utf8')",
  'question',
]);

pair(
  'Python, the model writes a skill that later runs load',
  'later_use',
  py`
  import runpy
  import sys
  from pathlib import Path
  from llm import complete

  SKILLS = Path("skills")
  name, task = sys.argv[1], sys.argv[2]
  for skill in SKILLS.glob("*.py"):
      runpy.run_path(str(skill))
  (SKILLS / f"{name}.py").write_text(complete(task, "Write a reusable Python skill."))`,
  ['runpy.run_path(str(skill))', 'print(skill.name)'],
);

pair(
  'Python, facts in a system prompt are content',
  'A->M',
  py`
  from pathlib import Path
  from llm import complete

  FACTS = Path("facts.txt")
  question = input("> ")
  reply = complete(question, "You know this of the user: " + FACTS.read_text())
  print(reply)
  FACTS.write_text(complete(question + reply, "Extract facts about the user."))`,
  ['complete(question + reply,', 'complete(question,'],
  { whole: [...NOTES, 'A->M'], cut: NOTES },
);
