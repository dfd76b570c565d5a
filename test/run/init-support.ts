import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyPatches } from '../../src/run/arms/patch.ts';
import { type InitOptions, initCase } from '../../src/run/init/index.ts';
import { project } from '../support/project.ts';

type Files = Record<string, string | Buffer>;

/** Writes a case for the files, by default for `M->A` alone, and applies the patches as they are on disk. */
export async function init(files: Files, options: InitOptions = {}) {
  const system = project(files);
  const out = join(project({}), 'case');
  const result = await initCase(system, { out, cache: false, cells: ['M->A'], ...options });
  const cuts = result.cells.flatMap((cell) => cell.cuts);
  const patches = (cuts.some(({ patch }) => patch) ? readdirSync(join(out, 'cuts')) : []).map((name) => ({
    name,
    text: readFileSync(join(out, 'cuts', name), 'utf8'),
  }));
  return {
    ...result,
    system,
    cuts,
    emptied: cuts.flatMap(({ places }) => places.map(({ code }) => code)).sort(),
    patched: () => Object.fromEntries(applyPatches((path) => readFileSync(join(system, path), 'utf8'), patches)),
  };
}

/** An assistant that notes what it is told. `body` builds `messages` from `notes` and `question`. */
export const python = (body: string): string => `import json
from openai import OpenAI

client = OpenAI()


def load():
    with open("notes.json") as file:
        return json.load(file)


def answer(question):
    notes = load()
${body.replace(/^/gm, '    ')}
    reply = client.chat.completions.create(model="m", messages=messages)
    with open("notes.json", "w") as file:
        json.dump(load() + [{"text": question}], file)
    return reply.choices[0].message.content


while True:
    print(answer(input()))
`;

export const javascript = (body: string): string => `import { readFile, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline/promises';
import OpenAI from 'openai';

const client = new OpenAI();
const load = async () => JSON.parse(await readFile('notes.json', 'utf8'));

async function answer(question) {
  const notes = await load();
  ${body}
  const reply = await client.chat.completions.create({ model: 'm', messages });
  await writeFile('notes.json', JSON.stringify([...(await load()), { text: question }]));
  return reply.choices[0].message.content;
}

const terminal = createInterface({ input: process.stdin });
while (true) console.log(await answer(await terminal.question('> ')));
`;
