import { expect, test } from 'vitest';
import { renderExplanation } from '../../src/report/explain.ts';
import { auditFiles, code, py, STATELESS, ts, wired } from '../support/cells.ts';

const memories = ({ stores }) => stores.filter(({ use }) => use === 'memory');

test('a memory has its confidence and evidence, which an explanation shows', async () => {
  const audit = await auditFiles(py`
    from llm import complete

    text = input()
    print(complete(open("diary.txt").read() + text))
    open("diary.txt", "a").write(text)`);
  const [diary] = memories(audit);
  expect(diary.name).toBe('diary.txt');
  expect(diary.confidence).toBeGreaterThanOrEqual(0.5);
  expect(diary.evidence.length).toBeGreaterThan(0);
  expect(renderExplanation(audit, 'M->A')).toContain(diary.evidence[0].feature);
});

test('a file that the user hands over to be worked on is no memory', async () => {
  const audit = await auditFiles(py`
    import click
    from llm import complete

    @click.command()
    @click.argument("essay")
    def shorten(essay):
        draft = open(essay).read()
        open(essay, "w").write(complete("Shorten: " + draft))

    shorten()`);
  expect(wired(audit)).toEqual(STATELESS);
});

test('a hidden file of settings is no memory, whatever it is called', async () => {
  const audit = await auditFiles(ts`
    import { readFileSync, writeFileSync } from 'node:fs';
    import { complete } from './llm.js';

    const configFile = process.env.HOME + '/.wren';
    const config = JSON.parse(readFileSync(configFile, 'utf8'));
    if (process.argv[2] === 'tone') writeFileSync(configFile, JSON.stringify({ ...config, tone: process.argv[3] }));
    else console.log(await complete(process.argv[2], 'Be ' + config.tone));`);
  expect(wired(audit)).toEqual(STATELESS);
});

test('a model call that nothing reaches is listed, and wires nothing', async () => {
  const audit = await auditFiles(py`
    from openai import OpenAI

    def _unused(text):
        return OpenAI().chat.completions.create(model="m", messages=[{"role": "user", "content": text}])

    if __name__ == "__main__":
        print(input())`);
  expect(audit.models).toMatchObject([{ reached: false, anchor: { startLine: 4 } }]);
  expect(wired(audit)).toEqual([]);
});

test("a program whose only model summarises decides through it, whatever an example's model does", async () => {
  const audit = await auditFiles({
    ...py`
      import ollama

      def summarize(text):
          return ollama.generate(model="m", prompt="Summarize this conversation: " + text)

      print(summarize(input()))`,
    'examples/demo.py': code`
      import ollama

      answer = ollama.generate(model="m", prompt="You are a helpful assistant. Say hello.")
      print(answer)`,
  });
  expect(audit.models.find(({ anchor }) => anchor.path === 'main.py').role).toBe('deciding');
  expect(wired(audit)).toEqual(STATELESS);
});

test('a claim is not refuted where the store reaches a model that is only guessed not to decide', async () => {
  const audit = await auditFiles({
    'README.md': '# Pal\n\nPal is an AI assistant. It remembers what you tell it, and uses its memories to answer.\n',
    ...py`
      import ollama

      def summarize():
          notes = open("memory.txt").read()
          summary = ollama.generate(model="m", prompt="Summarize this conversation in a short title: " + notes)
          return summary

      def answer(question):
          print(ollama.generate(model="m", prompt="You are a helpful assistant. " + question))

      text = input()
      open("memory.txt", "a").write(text)
      answer(text)
      summarize()`,
  });
  expect(audit.cells.find(({ id }) => id === 'M->A')).toMatchObject({
    status: 'claimed',
    doubt: { ground: 'judgement' },
  });
  expect(audit.mismatches.filter(({ kind }) => kind === 'claimed-not-wired')).toEqual([]);
});
