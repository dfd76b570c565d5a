import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/cli.ts';
import { project } from '../support/project.ts';
import { FLAGS } from './runner-support.ts';

const PYTHON = `import json
import os
import urllib.request


def load(path):
    if not os.path.exists(path):
        return []
    with open(path) as file:
        return json.load(file)


def answer(question):
    facts = load("facts.json")
    turns = load("turns.json")
    messages = [{"role": "system", "content": f"Be brief. Known: {', '.join(facts)}. Be kind."}]
    messages.extend(turns)
    messages.append({"role": "user", "content": question})
    request = urllib.request.Request(
        os.environ["OPENAI_BASE_URL"] + "/chat/completions",
        data=json.dumps({"model": "m", "messages": messages}).encode(),
        headers={"content-type": "application/json"},
    )
    reply = json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"]
    with open("facts.json", "w") as file:
        json.dump(facts + [question], file)
    with open("turns.json", "w") as file:
        json.dump(turns + [{"role": "assistant", "content": reply}], file)
    return reply


if __name__ == "__main__":
    print(answer(input()))
`;

const JAVASCRIPT = `import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const load = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : []);

export async function answer(question) {
  const facts = load('facts.json');
  const turns = load('turns.json');
  const messages = [
    { role: 'system', content: 'Be brief. Known: ' + facts.join(', ') + '. Be kind.' },
    ...turns,
    { role: 'user', content: question },
  ];
  const response = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ model: 'm', messages }),
  });
  const reply = (await response.json()).choices[0].message.content;
  writeFileSync('facts.json', JSON.stringify([...facts, question]));
  writeFileSync('turns.json', JSON.stringify([...turns, { role: 'assistant', content: reply }]));
  return reply;
}

if (process.argv[2]) console.log(await answer(process.argv[2]));
`;

const MODEL = `import { createInterface } from 'node:readline';
for await (const _ of createInterface({ input: process.stdin })) console.log('{"text": "Noted."}');
`;

const linesOf = (path: string) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each([
  ['app.py', PYTHON, 'halo_adapter.py', /raise .*/, 'import app; return app.answer(text)'],
  ['app.mjs', JAVASCRIPT, 'halo-adapter.mjs', /throw .*/, "return (await import('./app.mjs')).answer(text);"],
])('the patched %s runs, and its prompt loses the memory alone', { timeout: 300_000 }, async (...given) => {
  const [path, code, adapter, placeholder, call] = given;
  const cwd = project({});
  const system = project({ [path]: code });
  const made = await run(['run', 'init', system, '--cell', 'M->A', '--out', 'mine', '--no-cache'], { cwd });
  expect(made.code, made.stderr).toBe(0);
  const edit = (file: string, from: RegExp, to: string): void =>
    writeFileSync(join(cwd, 'mine', file), readFileSync(join(cwd, 'mine', file), 'utf8').replace(from, to));
  edit(adapter, placeholder, call);
  edit('run.yaml', /upstream: .*\n.*/, 'script: node model.mjs');
  edit('inputs.yaml', /.*/s, '[{ id: one, sessions: [[I like tea], [A drink please]] }]');
  writeFileSync(join(cwd, 'mine/model.mjs'), MODEL);

  const played = await run(['run', 'mine', '--samples', '1', '--name', 'first', ...FLAGS], { cwd });
  expect(played.code, played.stderr).toBe(0);
  const folder = join(cwd, 'runs/project/first');
  const cutsOf = (arm: string): string[] => (arm.startsWith('ma-') ? arm.split('+') : []);
  const arms = linesOf(join(folder, 'arms.jsonl'));
  expect(arms.map(({ arm }) => cutsOf(arm).length).sort()).toEqual([0, 0, 1, 1, 2]);
  for (const { arm, fired, outputs } of arms)
    expect([fired.toSorted(), outputs]).toEqual([cutsOf(arm), [['Noted.'], ['Noted.']]]);

  const prompts = linesOf(join(folder, 'prompts.jsonl'));
  expect(prompts).toHaveLength(5);
  for (const { arm, requests } of prompts)
    expect(requests.at(-1), arm).toEqual({
      system: `Be brief. Known: ${arm.includes('facts') ? '' : 'I like tea'}. Be kind.`,
      messages: [
        ...(arm.includes('turns') ? [] : [{ role: 'assistant', text: 'Noted.' }]),
        { role: 'user', text: 'A drink please' },
      ],
    });
});
