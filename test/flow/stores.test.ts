import { CHAT, code, NOTES, pair, py, STATELESS, ts } from '../support/cells.ts';

pair(
  'Python, a write through a temporary file and a rename',
  'M->A',
  py`
  import os
  import tempfile
  from pathlib import Path
  from llm import complete

  def save(path, text):
      fd, temporary = tempfile.mkstemp(dir=path.parent)
      with os.fdopen(fd, "w") as out:
          out.write(text)
      os.replace(temporary, path)

  NOTES = Path.home() / "notes.txt"
  question = input("> ")
  print(complete(NOTES.read_text() + question))
  save(NOTES, question)`,
  ['os.replace(temporary, path)', 'os.unlink(temporary)'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'TypeScript, a write through a temporary file and a rename',
  'M->A',
  ts`
  import { readFileSync, renameSync, writeFileSync } from 'node:fs';
  import { complete } from './llm.js';

  const question = process.argv[2];
  console.log(await complete(readFileSync('notes.txt', 'utf8') + question));
  const tmp = \`draft-\${process.pid}\`;
  writeFileSync(tmp, question);
  renameSync(tmp, 'notes.txt');`,
  ["renameSync(tmp, 'notes.txt')", "renameSync(tmp, 'last.txt')"],
  { whole: NOTES, cut: STATELESS },
);

const longWay = Array.from({ length: 300 }, (_, at) => `d${at + 1} = d${at} or d${Math.max(0, at - 1)}`).join('\n  ');
pair(
  'a file keeps its name under a folder that takes long to work out',
  'M->A',
  py`
  import os
  from pathlib import Path
  from llm import complete

  d0 = Path(os.environ["HOME"])
  ${longWay}
  NAME = "diary.txt"
  question = input("> ")
  print(complete((d300 / "kept" / NAME).read_text() + question))
  (d300 / "kept" / "diary.txt").write_text(question)`,
  ['"kept" / "diary.txt"', '"kept" / "last.txt"'],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'attachments are no memory',
  'S->M',
  py`
  import sys
  from pathlib import Path
  from llm import complete

  FOLDER = Path("notes")
  (FOLDER / sys.argv[1]).write_text(input("> "))
  print(complete(sys.argv[3] + (FOLDER / sys.argv[2]).read_text()))`,
  ['Path("notes")', 'Path("attachments")'],
);

const drafting = code`
  import json
  import sys
  from llm import complete

  with open("drafts.jsonl", "a") as out:
      out.write(json.dumps({"text": complete(sys.argv[1])}) + "\n")`;
pair(
  'what one script hands to the next is no memory',
  'A->M',
  {
    'draft.py': drafting,
    'polish.py': code`
      import json
      from llm import complete

      rows = [json.loads(line) for line in open("drafts.jsonl")]
      print(complete(str(rows) + input("> ")))`,
  },
  ['print(complete(str(rows) + input("> ")))', 'for row in rows:\n    print(complete(row["text"]))'],
  { cut: STATELESS },
);

pair(
  'a script of the program gets its history in a file, and prints its answer',
  'record',
  {
    ...ts`
    import { execFileSync } from 'node:child_process';
    import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';

    const history = readFileSync('turns.txt', 'utf8');
    writeFileSync('job-config.json', JSON.stringify({ history, question: process.argv[2] }));
    const answer = execFileSync('python', ['runner.py', 'job-config.json']).toString();
    appendFileSync('turns.txt', process.argv[2] + answer);`,
    'runner.py': code`
      import json
      import sys
      from llm import complete

      with open(sys.argv[1]) as source:
          job = json.load(source)
      print(complete(job["history"] + job["question"]))`,
  },
  ['job["history"] + ', ''],
  { whole: CHAT },
);

const agent = (loader: string, instruction: string, folder = 'HOME') => py`
  import sys
  from pathlib import Path
  from strands import Agent, tool

  HOME = Path("/srv/helper")

  @tool
  def write_file(path: str, content: str):
      (${folder} / path).write_text(content)

  loaded = ${loader}
  agent = Agent(system_prompt="${instruction}\n" + loaded, tools=[write_file])
  print(agent(sys.argv[1]))`;

const soul = agent('(HOME / "SOUL.md").read_text()', 'Update SOUL.md whenever you are corrected on something.');
pair('a tool must be able to reach the rules', 'revision', soul, ['(HOME / path)', '(Path("/srv/outbox") / path)']);
pair('the rules must be loaded', 'later_use', soul, [' + loaded', '']);

pair(
  'a folder of skills that the model is told to add to',
  'later_use',
  agent(
    '"".join(one.read_text() for one in (HOME / "skills").glob("*/SKILL.md"))',
    'After a hard task, create a new skill that tells how it was done.',
  ),
  ['create a new skill that tells', 'tell the user in short'],
);

pair(
  "notes on the user's project are no revision",
  'revision',
  agent('(HOME / "AGENTS.md").read_text()', 'Update AGENTS.md with the lessons from your mistakes.'),
  ['the lessons from your mistakes', "the project's build commands"],
);

pair(
  'an agent that is told to rewrite itself, with a tool that writes where its prompt lies',
  'revision',
  {
    ...agent('(HOME / "prompts/SYSTEM.md").read_text()', 'Be brief.'),
    'prompts/SYSTEM.md': 'You are a helper.\nRewrite yourself when you see a way to do better.\n',
  },
  ['Rewrite yourself', "Rewrite the user's code"],
);

pair(
  'Python, a tool that the model writes is imported',
  'later_use',
  py`
  import importlib
  import sys
  from pathlib import Path
  from llm import complete

  name, task = sys.argv[1], sys.argv[2]
  if task == "use":
      importlib.import_module(f"tools.{name}").run()
  else:
      Path(f"tools/{name}.py").write_text(complete(task))`,
  ['f"tools.{name}"', 'f"plugins.{name}"'],
);

pair(
  'TypeScript, a tool that the model writes is imported',
  'revision',
  ts`
  import { writeFileSync } from 'node:fs';
  import { complete } from './llm.js';

  const [, , name, task] = process.argv;
  if (task === 'use') await import(\`./tools/\${name}.js\`);
  else writeFileSync(\`tools/\${name}.js\`, await complete(task));`,
  ['writeFileSync(`tools/', 'writeFileSync(`project/'],
);

const hosted = ts`
  import { query } from '@anthropic-ai/claude-agent-sdk';

  const systemPrompt = 'When you are corrected, update your rules in CLAUDE.md.';
  const options = { systemPrompt, allowedTools: ['Read', 'Write'], settingSources: ['project'] };
  for await (const message of query({ prompt: process.argv[2], options })) console.log(message);`;
pair("an SDK's own tool writes the rules", 'revision', hosted, [", 'Write'", '']);
pair('an SDK loads the rules by itself', 'later_use', hosted, ["['project']", '[]']);
pair("the user's settings do not load a project's rules", 'later_use', hosted, ["['project']", "['user']"]);
pair('a tool that is allowed must also be offered', 'revision', hosted, [
  '{ systemPrompt,',
  "{ tools: ['Read'], systemPrompt,",
]);

pair(
  "Python, an SDK's own tool writes the skills that it loads",
  'later_use',
  py`
  import asyncio
  import sys
  from claude_agent_sdk import ClaudeAgentOptions, query

  async def main():
      options = ClaudeAgentOptions(
          system_prompt="After a hard task, create a skill that tells how it was done.",
          permission_mode="acceptEdits",
          setting_sources=["project"],
      )
      async for message in query(prompt=sys.argv[1], options=options):
          print(message)

  asyncio.run(main())`,
  ['"acceptEdits"', '"plan"'],
);

pair(
  'a file that a script consults for each record is memory',
  'M->A',
  {
    'learn.py': code`
      import sys
      from pathlib import Path

      Path("seen.txt").write_text(sys.argv[1])`,
    'answer.py': code`
      import json
      from pathlib import Path
      from llm import complete

      rows = json.load(open("questions.json"))
      for row in rows:
          row["context"] = Path("seen.txt").read_text()
          print(complete(row["context"] + row["question"]))`,
  },
  ['Path("seen.txt").read_text()', '""'],
);

const styled = py`
  import json
  from llm import complete

  def answer(text):
      return complete(text, system=str(json.load(open("profile.json"))))

  text = input()
  print(answer(text))
  facts = complete(text)
  lines = complete("What did they dislike? " + text).strip().split(";")
  json.dump({"facts": facts, "style_rules": lines}, open("profile.json", "w"))`;
pair('rules are kept beside facts', 'revision', styled, ['"style_rules": lines', '"style_rules": ["Be kind."]']);
pair('rules that are kept beside facts are used', 'later_use', styled, ['"style_rules"', '"dislikes"']);

const library = py`
  import json
  from llm import complete

  task = input()
  known = json.load(open("tools.json"))
  written = complete(task + str(known))
  known[task] = {"code": written}
  json.dump(known, open("tools.json", "w"))
  print(complete("Pick one: " + open("tools.json").read()))`;
pair('a library of tools in JSON', 'revision', library, ['"code"', '"summary"']);

pair(
  'a library of tools in SQL',
  'later_use',
  py`
  import sqlite3
  from llm import complete

  db = sqlite3.connect("agent.db")

  def keep(name, code):
      db.execute("INSERT INTO tools VALUES (?, ?)", (name, code))

  task = input()
  if task.startswith("learn"):
      keep(task, complete(task))
  else:
      for row in db.execute("SELECT body FROM tools").fetchall():
          exec(row[0])`,
  ['SELECT body FROM tools', 'SELECT body FROM jobs'],
);

const selfEditing = py`
  import json
  import os
  import sys
  from llm import complete

  SYSTEM = "When you lack an ability, edit your own source in main.py, and then restart."

  def write_file(path, text):
      open(path, "w").write(text)

  call = json.loads(complete(input(), system=SYSTEM))
  write_file(call["path"], call["text"])
  os.execv(sys.executable, [sys.executable] + sys.argv)`;
pair("a tool edits the program's own source", 'revision', selfEditing, ['in main.py', 'in answer.py']);
pair('a tool that is held to a folder edits no source', 'revision', selfEditing, [
  'open(path,',
  'open("work/" + path,',
]);
pair('the edited source runs again', 'later_use', selfEditing, ['[sys.executable] + sys.argv', '["other.py"]']);

pair(
  'a write under an unknown key is not read by the search of another collection',
  'A->M',
  py`
  import sys
  from langgraph.store.memory import InMemoryStore
  from llm import complete

  store = InMemoryStore()
  reply = complete(f"{store.search(('user', 'examples'))} {sys.argv[1]}")
  store.put(("user",), sys.argv[2], {"text": reply})
  print(("user", "examples"), sys.argv[2], {"text": sys.argv[1]})`,
  ['print(("user"', 'store.put(("user"'],
);

pair(
  'a file of the same name in another folder is another store',
  'M->A',
  py`
    from llm import complete

    question = input()
    open("old/notes.txt", "w").write("none")
    open("mine/notes.txt", "a").write(question)
    print(complete(question, open("./mine/notes.txt").read()))`,
  ['"./mine/notes.txt"', '"./old/notes.txt"'],
  { whole: NOTES, cut: STATELESS },
);
