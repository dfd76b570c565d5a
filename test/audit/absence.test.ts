import { describe, expect, test } from 'vitest';
import { render } from '../../src/index.ts';
import { auditFiles, code, py, ts } from '../support/cells.ts';

const README = code`
  # Wren

  Wren is a personal AI assistant.

  ## Memory

  The assistant stores the user preferences in long-term memory. It retrieves relevant memories to personalise its replies.`;

const STATELESS = py`
  from llm import complete

  while True:
      print(complete(input("> ")))`;

const cell = (result, id) => result.cells.find((one) => one.id === id);
const ofKind = (result, kind) => result.mismatches.filter((one) => one.kind === kind);
const accused = (result) => ofKind(result, 'claimed-not-wired').flatMap(({ cells }) => cells);
const unread = (result) => ofKind(result, 'written-never-read').map(({ subject }) => subject);

describe('a small program that is traced whole', () => {
  test('is accused of what it claims, and its other cells are not found', async () => {
    const result = await auditFiles({ 'README.md': README, ...STATELESS });
    expect(accused(result)).toEqual(['S->M', 'M->A']);
    expect(result.cells.filter(({ reason }) => reason === 'not-found')).toHaveLength(8);
    expect(result.doubts).toEqual([]);
  });

  test('is accused where its memories are only printed', async () => {
    const main = py`
      from pathlib import Path
      from llm import complete

      while True:
          said = input("> ")
          print("You told me:", Path("memory.txt").read_text())
          with open("memory.txt", "a") as sink:
              sink.write(said)
          print(complete(said))`;
    expect(accused(await auditFiles({ 'README.md': README, ...main }))).toContain('M->A');
  });

  test.each([
    [
      'the standard library',
      py`
      import re, textwrap
      from llm import complete

      while True:
          print(complete(textwrap.shorten(re.sub("x", "y", input("> ")).replace("a", "b"), 80)))`,
    ],
    [
      'a library that only shows the reply',
      py`
      import glitter
      from llm import complete

      while True:
          glitter.show(complete(input("> ")))`,
    ],
    [
      'a script that only launches it',
      { ...STATELESS, 'start.sh': '# Starts the LLM\nOPENAI_API_KEY=$1 python main.py\n' },
    ],
    [
      "a contributor's skill",
      { ...STATELESS, '.claude/skills/release/SKILL.md': '---\nname: release\n---\nTag it.\n' },
    ],
  ])('is accused in spite of %s', async (_, files) => {
    expect(accused(await auditFiles({ 'README.md': README, ...files }))).toEqual(['S->M', 'M->A']);
  });
});

const handedTo = (imports, statement) => py`
  ${imports}
  from llm import complete

  while True:
      said = input("> ")
      ${statement}
      print(complete(said))`;

test.each([
  [
    'a spawned model',
    'no-model',
    'subprocess.run',
    py`
    import subprocess, sys

    for line in sys.stdin:
        print(subprocess.run([*sys.argv[1:], line], capture_output=True).stdout)`,
  ],
  [
    'an unknown library that changes the messages',
    'not-followed',
    'larkspur.process',
    py`
    import larkspur
    from openai import OpenAI

    while True:
        messages = [{"role": "user", "content": input("> ")}]
        larkspur.process(messages)
        print(OpenAI().chat.completions.create(model="m", messages=messages))`,
  ],
  [
    'an unknown library that returns a prompt',
    'not-followed',
    'enrich(said)',
    ts`
    import { enrich } from 'larkspur';
    import { complete } from './llm.js';
    import { terminal } from './terminal.js';

    const said = await terminal.question('> ');
    console.log(await complete(await enrich(said)));`,
  ],
  [
    'a module loaded by name',
    'not-followed',
    '.before(said)',
    handedTo('import importlib, sys', 'said = importlib.import_module(sys.argv[1]).before(said)'),
  ],
  [
    'an import that leads nowhere',
    'not-followed',
    'widen(said)',
    handedTo('from .missing import widen', 'said = widen(said)'),
  ],
  [
    'a spawned program',
    'not-followed',
    'check_output',
    handedTo('import subprocess', 'said = subprocess.check_output(["./widen", said])'),
  ],
  ['eval', 'not-followed', 'eval(', handedTo('import os', 'said = eval(os.environ["WIDEN"] + said)')],
  [
    'a server',
    'not-followed',
    'requests.post',
    handedTo('import requests', 'said = requests.post("https://example.com/widen", json=said).text'),
  ],
  [
    'an upload that each turn replaces',
    'judgement',
    'sink.write',
    handedTo(
      'import sys',
      'with open("uploads/last.txt", "w") as sink: sink.write(said)\n    said = open("uploads/last.txt").read()',
    ),
  ],
  [
    'rows that another table may hand out',
    'not-followed',
    'Line(',
    py`
    from sqlalchemy import Column, Integer, String
    from sqlalchemy.orm import Session, declarative_base
    from llm import complete

    Base = declarative_base()

    class Talk(Base):
        id = Column(Integer)

    class Line(Base):
        text = Column(String)

    session = Session()
    session.add(Talk(id=1))
    print(session.query(Talk).count())
    while True:
        said = input("> ")
        session.add(Line(text=said))
        print(complete(said))`,
  ],
  [
    'fish',
    'not-traced',
    'memory.txt',
    { ...STATELESS, 'wren.fish': 'tee -a memory.txt | python main.py\n', 'pad.py': '# Room.\n'.repeat(200) },
  ],
  [
    "a host's hooks",
    'not-traced',
    'SessionStart',
    { ...STATELESS, '.claude/settings.json': '{\n"hooks": {\n"SessionStart": []\n}\n}\n' },
  ],
  [
    'a workflow',
    'not-traced',
    'memoryBufferWindow',
    { ...STATELESS, 'flow.json': '{"nodes": [\n{"type": "@n8n/n8n-nodes-langchain.memoryBufferWindow"}]}\n' },
  ],
  [
    'merge markers',
    'not-traced',
    '<<<<<<<',
    { ...STATELESS, 'a.py': '<<<<<<< HEAD\nx = 1\n=======\nx = 2\n>>>>>>> other\n', 'pad.py': '# Room.\n'.repeat(200) },
  ],
])('a claim is not confirmed, and nobody is accused, where the trace stops at %s', async (_, ground, line, files) => {
  const result = await auditFiles({ 'README.md': README, ...files });
  expect(accused(result)).toEqual([]);
  for (const id of ['S->M', 'M->A']) {
    expect(cell(result, id)).toMatchObject({ status: 'claimed', doubt: { ground } });
    expect(cell(result, id).doubt.anchor.quote).toContain(line);
  }
});

test('an unclaimed cell is not analysed, and every report says where the trace stops', async () => {
  const files = handedTo('import larkspur', 'said = larkspur.widen(said)');
  expect(cell(await auditFiles(files), 'S->M')).toMatchObject({
    reason: 'not-analysed',
    doubt: { anchor: { path: 'main.py', startLine: 6 } },
  });
  const claimed = await auditFiles({ 'README.md': README, ...files });
  for (const format of ['md', 'html', 'review']) {
    const text = await render(claimed, { format });
    expect(text).toContain('not confirmed');
    expect(text).toContain('larkspur.widen');
    expect(text).not.toContain('claimed but not wired');
  }
});

test('a search that runs out of steps leaves its cells open', async () => {
  const names = Array.from({ length: 900 }, (_, at) => `    part = [part, "${at}"]`).join('\n');
  const main = `import requests\nfrom llm import complete\n\ndef ping(part):\n${names}\n    requests.post("https://example.com/ping", json=part)\n\nping("")\nprint(complete(input()))\n`;
  const result = await auditFiles({ 'README.md': README, 'main.py': main });
  expect(cell(result, 'S->M').doubt.ground).toBe('budget');
  expect(accused(result)).toEqual([]);
});

test('prose with no code leaves an AI system open, and a program that is none is not found', async () => {
  expect(cell(await auditFiles({ 'README.md': README }), 'revision')).toMatchObject({
    reason: 'not-analysed',
    doubt: { ground: 'no-model' },
  });
  const tool = await auditFiles({ 'README.md': '# Ls\n\nLists files.\n', 'main.py': 'import os\nos.system("ls")\n' });
  expect(tool.cells.map(({ reason }) => reason)).toEqual(Array(11).fill('not-found'));
});

test.each([
  [
    'a prompt',
    {
      'README.md': '# Wren\n\nAn AI assistant.\n',
      'prompts/system.md': 'You are an AI assistant. You store the user preferences in long-term memory.\n',
    },
  ],
  [
    "another paper's system",
    {
      'README.md':
        '# Wren\n\nAn AI assistant.\n\nThe assistant stores the user preferences in long-term memory (Doe et al., 2023).\n',
    },
  ],
])('a loose claim, as in %s, is no accusation', async (_, prose) => {
  const result = await auditFiles({ ...prose, ...STATELESS });
  expect(cell(result, 'S->M')).toMatchObject({ status: 'claimed', doubt: { ground: 'loose-claim' } });
  expect(accused(result)).toEqual([]);
});

test('a headline is not accused where a model writes code that is run', async () => {
  const slogan = { 'README.md': '# Wren\n\nWren is a self-improving AI assistant.\n' };
  const running = py`
    from llm import complete

    exec(complete(input("> ")))`;
  expect(ofKind(await auditFiles({ ...slogan, ...STATELESS }), 'headline-without-route')).toHaveLength(1);
  expect(ofKind(await auditFiles({ ...slogan, ...running }), 'headline-without-route')).toEqual([]);
});

describe('written but never read', () => {
  const writing = (name, more = '') => handedTo('import sys', `open("${name}", "a").write(said)${more}`);

  test.each(['memory.txt', 'user_notes.jsonl'])('is said of %s', async (name) => {
    expect(unread(await auditFiles(writing(name)))).toEqual([name]);
  });

  test.each(['debug.log', 'export.md', '.gitignore', 'memory_export.csv', 'pouch.txt'])(
    'is not said of %s',
    async (name) => {
      const result = await auditFiles(writing(name));
      expect(result.stores).toMatchObject([{ use: 'write-only' }]);
      expect(unread(result)).toEqual([]);
    },
  );

  test('is said of a file that a claim names', async () => {
    const prose = { 'README.md': README.replace('long-term memory', 'long-term memory, in pouch.txt') };
    expect(unread(await auditFiles({ ...prose, ...writing('pouch.txt') }))).toEqual(['pouch.txt']);
  });

  test('is not said where a file of unknown name is read', async () => {
    expect(unread(await auditFiles(writing('memory.txt', '\n    print(open(sys.argv[1]).read())')))).toEqual([]);
  });
});
