import { describe, expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { auditFiles, code, edit, py, TIMEOUT, ts } from '../support/cells.ts';

const routes = (result, cell) =>
  result.cells.find(({ id }) => id === cell).evidence.filter(({ kind }) => kind === 'route');
const quotes = ({ anchors }) => anchors.map(({ quote }) => quote.trim());

describe('the first route', { timeout: TIMEOUT }, () => {
  const chat = (file) => code`
    from llm import complete

    def load(name):
        return open(name).read()

    def store(name, text):
        open(name, "a").write(text)

    def reply(message):
        past = load("${file}")
        prompt = f"{past}\nUser: {message}"
        answer = complete(prompt)
        store("${file}", message + answer)
        return answer

    while True:
        print(reply(input("> ")))`;

  test('cites the call that names the file, the building of the prompt and the handover', async () => {
    const result = await auditFiles({ 'main.py': chat('history.txt') });
    expect(quotes(routes(result, 'M->A')[0])).toEqual([
      'return open(name).read()',
      'past = load("history.txt")',
      'prompt = f"{past}\\nUser: {message}"',
      'answer = complete(prompt)',
      expect.stringContaining('client.chat.completions.create('),
    ]);
    expect(quotes(routes(result, 'A->M')[0])).toContain('store("history.txt", message + answer)');
  });

  test('lies in the main program, though a benchmark has one as short', async () => {
    const result = await auditFiles({ 'bench/run.py': chat('chats.txt'), 'main.py': chat('history.txt') });
    for (const cell of ['S->M', 'M->A', 'A->M']) {
      const inBench = routes(result, cell).map(({ anchors }) => anchors.some(({ path }) => path === 'bench/run.py'));
      expect(inBench).toEqual([false, true]);
    }
  });

  test('of an input to memory is the direct write, and not what a model answers to it', async () => {
    const result = await audit(['corpus/two-paths/assistant']);
    expect(routes(result, 'S->M')[0].id).toMatch(/-to-.*profile/);
  });

  test('names a model call for itself, not for what runs it', async () => {
    const { models } = await auditFiles(py`
      import asyncio
      from openai import AsyncOpenAI

      async def ask(prompt):
          return await AsyncOpenAI().responses.create(model="gpt-4o", input=prompt)

      print(asyncio.run(ask(input())))`);
    expect(models.map(({ name }) => name)).toEqual([expect.stringMatching(/responses\.create$/)]);
  });
});

describe('a flag that is off by default', { timeout: TIMEOUT }, () => {
  const python = (condition) => py`
    import argparse, os
    from llm import complete

    parser = argparse.ArgumentParser()
    parser.add_argument("--remember", action="store_true")
    args = parser.parse_args()
    while True:
        text = input("> ")
        print(complete(open("history.txt").read() + text))
        if ${condition}:
            open("history.txt", "a").write(text)`;
  const typescript = ts`
    import { appendFileSync, readFileSync } from 'node:fs';
    import { complete } from './llm.js';
    import { terminal } from './terminal.js';

    while (true) {
      const text = await terminal.question('> ');
      console.log(await complete(readFileSync('history.txt', 'utf8') + text));
      if (process.env.ENABLE_MEMORY) appendFileSync('history.txt', text);
    }`;

  test.each([
    ['--remember', python('args.remember')],
    ['USE_MEMORY', python('os.getenv("USE_MEMORY", "false") == "true"')],
    ['ENABLE_MEMORY', typescript],
  ])('%s is named on the route and among the mismatches', async (name, files) => {
    const result = await auditFiles(files);
    expect(routes(result, 'S->M')[0].flag.name).toBe(name);
    expect(routes(result, 'S->A')[0].flag).toBeUndefined();
    expect(result.mismatches).toContainEqual(expect.objectContaining({ kind: 'off-by-default', subject: name }));
  });

  test('one that is on by default is not', async () => {
    const result = await auditFiles(python('os.getenv("USE_MEMORY", "true") == "true"'));
    expect(routes(result, 'S->M')[0].flag).toBeUndefined();
  });

  test('a route that needs no flag comes first', async () => {
    const both = edit(python('args.remember'), [
      'print(complete(open("history.txt").read() + text))',
      'print(complete(open("history.txt").read() + open("facts.txt").read() + text))\n    open("facts.txt", "a").write(text)',
    ]);
    expect(routes(await auditFiles(both), 'S->M').map(({ flag }) => flag?.name)).toEqual([undefined, '--remember']);
  });
});

describe('leads', { timeout: TIMEOUT }, () => {
  const program = (body) => py`
    import subprocess
    from llm import complete

    while True:
        text = input("> ")
        ${body}`;

  test.each([
    ['S->M', 'open("log.txt", "a").write(text); complete(text)', '`log.txt` is written, but no traced code reads it.'],
    [
      'A->M',
      'open("log.txt", "a").write(complete(text)); print(open("log.txt").read())',
      '`log.txt` is written, but what is read from it does not carry this to a model.',
    ],
    [
      'M->A',
      'complete(open("notes.md").read() + text)',
      '`notes.md` is read into a model, but no traced code writes it.',
    ],
    ['M->A', 'memory = [text]; complete(str(memory))', expect.stringContaining('`memory` is memory in name only')],
    ['A->S', 'subprocess.run(complete(text))', 'The result of `subprocess.run` returns to no model that decides.'],
  ])('%s: %s', async (cell, body, ends) => {
    const result = await auditFiles(program(body));
    expect(result.cells.find(({ id }) => id === cell).status).toBe('uninspected');
    expect(result.leads.find((lead) => lead.cell === cell).ends).toEqual(ends);
    expect(result.leads.filter((lead) => lead.cell === 'S->A')).toEqual([]);
  });

  test('a program with no model has none', async () => {
    expect((await auditFiles(py`open("log.txt", "a").write(input())`)).leads).toEqual([]);
  });
});

describe('a field that is reached through an interface is one store', { timeout: TIMEOUT }, () => {
  test.each([
    ['a protocol', 'Protocol', ''],
    ['a base class', 'ABC', '(Log)'],
  ])('%s', async (_, base, parent) => {
    const { stores } = await auditFiles(py`
      from abc import ABC
      from typing import Protocol
      from llm import complete

      class Log(${base}):
          def add(self, text): ...
          def recall(self): ...

      class ListLog${parent}:
          def __init__(self):
              self.lines = []
          def add(self, text):
              self.lines.append(text)
          def recall(self):
              return "\n".join(self.lines)

      def chat(log: Log):
          while True:
              log.add(input())
              print(complete(log.recall()))

      chat(ListLog())`);
    expect(stores.map(({ name }) => name)).toEqual(['ListLog.lines']);
  });
});

test('a call through a table is followed by the function that it reaches', { timeout: TIMEOUT }, async () => {
  const result = await auditFiles(py`
    from llm import complete

    def remember(text):
        print("Noted.")
        open("notes.txt", "a").write(text)

    COMMANDS = {"note": remember}

    while True:
        line = input()
        COMMANDS["note"](line)
        print(complete(open("notes.txt").read()))`);
  expect(quotes(routes(result, 'S->M')[0])).toContain('def remember(text):');
});

test('a call that only makes a picture is the last choice, even beside a plain adapter', async () => {
  const call = (name) => code`
    from openai import OpenAI

    def ${name}(prompt):
        return OpenAI().chat.completions.create(model="m", messages=[{"role": "user", "content": prompt}])`;
  const result = await auditFiles({
    'image_generation.py': call('draw'),
    'search.py': call('look'),
    ...py`
      from image_generation import draw
      from search import look

      message = input()
      print(draw(message))
      print(look(message))`,
  });
  expect(routes(result, 'S->A').map(({ anchors }) => anchors.at(-1).path)).toEqual([
    'search.py',
    'image_generation.py',
  ]);
});
