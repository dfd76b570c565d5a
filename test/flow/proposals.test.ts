import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseProgram } from '../../src/code/program.ts';
import { CELLS, type CellId } from '../../src/core/cells.ts';
import { loadCatalogue } from '../../src/flow/catalogue/index.ts';
import { confirmRoutes } from '../../src/flow/confirm/index.ts';
import { traceFlow } from '../../src/flow/trace.ts';
import type { Proposal } from '../../src/flow/types.ts';
import { loadSources } from '../../src/sources/load.ts';
import { edit, type Files, py, TIMEOUT, ts } from '../support/cells.ts';
import { project } from '../support/project.ts';

const catalogue = await loadCatalogue([]);

async function load(target: string | Files) {
  const sources = await loadSources([typeof target === 'string' ? target : project(target)], {});
  const files = sources.flatMap((source) => source.files);
  const { program } = await parseProgram(files);
  const offline = traceFlow(program, files, catalogue);
  const confirm = (proposals: Proposal[]) => confirmRoutes(program, files, catalogue, proposals);
  const span = (text: string) => {
    const [file] = files.filter((one) => one.text.includes(text));
    const line = file.text.split(text)[0].split('\n').length;
    return { source: file.source, path: file.path, startLine: line, endLine: line };
  };
  const propose = (cell: CellId, lines: string[]) => ({ cell, steps: lines.map(span) });
  const verdict = (cell: CellId, lines: string[]) => confirm([propose(cell, lines)]).verdicts[0];
  return { files, offline, wired: offline.routes.map(({ cell }) => cell), confirm, propose, verdict };
}

/** A route that only a proposal wires, under no other cell, and the edits that must each undo it. */
function gained(name: string, cell: CellId, files: Files, lines: string[], misses: Record<string, [string, string][]>) {
  describe(`${cell}: ${name}`, { timeout: TIMEOUT }, () => {
    test('is confirmed for its own cell alone', async () => {
      const { wired, confirm, propose } = await load(files);
      expect(wired).not.toContain(cell);
      const { flow } = confirm(CELLS.map((id) => propose(id, lines)));
      expect(flow.routes).toMatchObject([{ cell, basis: 'shape' }]);
      const [route] = flow.routes;
      const ids = [...flow.inputs, ...flow.models, ...flow.stores].map(({ id }) => id);
      expect(ids).toEqual(expect.arrayContaining([route.from, route.to]));
      expect(route.steps.map(({ note }) => note)).not.toContain('');
    });
    test.each(Object.entries(misses))('not with %s', async (_, edits) => {
      const { verdict } = await load(edits.reduce(edit, files));
      expect(verdict(cell, lines)).toEqual({ ends: expect.stringMatching(/main\.\w+:\d+.*\.$/) });
    });
  });
}

const oracle = py`
  import quillon

  engine = quillon.connect()

  def main():
      question = input("> ")
      prompt = "Answer this: " + question
      reply = engine.generate(
          # one try only
          prompt,
      )
      print(reply)

  main()`;
gained('an unknown model in Python', 'S->A', oracle, ['input(', 'Answer this', '    prompt,'], {
  'a cut wire': [['+ question', '+ "hello"']],
  'an unused result': [['print(reply)', 'print("done")']],
  'a tokeniser': [['engine.generate', 'engine.generate_tokens']],
  'a function that nothing calls': [['\nmain()', '\nprint("ready")']],
  'a call that never runs': [['\nmain()', '\nif False:\n    main()']],
});

const server = ts`
  import express from 'express';
  import { Llm } from 'quillon';

  const helper = new Llm();
  const app = express();
  app.post('/ask', async (req, res) => {
    const question = req.body.text;
    const reply = await helper.answer(question);
    res.send(reply);
  });`;
gained('an unknown model in TypeScript', 'S->A', server, ['app.post', 'req.body', 'await helper'], {
  'a cut wire': [['answer(question)', "answer('hello')"]],
  'an unused result': [['send(reply)', "send('ok')"]],
  'no name of a model': [
    ['{ Llm }', '{ Faq }'],
    ['new Llm', 'new Faq'],
  ],
});

const diary = py`
  from openai import OpenAI
  from quillon import Shelf

  client = OpenAI()
  journal = Shelf("data/journal.bin")
  archive = Shelf("data/archive.bin")
  archive.keep("welcome")

  if __name__ == "__main__":
      question = input("> ")
      earlier = journal.recent(5)
      reply = client.responses.create(model="gpt-4o", input=f"{earlier} {question}")
      print(reply.output_text, archive.recent(1))
      journal.keep(question)`;
const unread: Record<string, [string, string][]> = {
  'a log that reaches no model': [['{earlier} ', '']],
  'a read of another object': [
    ['earlier = journal.recent(5)', 'print(journal.recent(5))\n    earlier = archive.recent(5)'],
  ],
  'a cache': [
    ['import Shelf', 'import Shelf, LruCache'],
    ['journal = Shelf', 'journal = LruCache'],
  ],
  'a store that is emptied': [['    question =', '    journal.clear()\n    question =']],
  'a cut wire': [['keep(question)', 'keep("asked")']],
};
gained('an unknown store written in Python', 'S->M', diary, ['input("', 'journal.keep'], unread);
gained('an unknown store read in Python', 'M->A', diary, ['earlier =', 'responses.create'], unread);

const notes = ts`
  import express from 'express';
  import OpenAI from 'openai';
  import { Shelf } from 'quillon';

  const client = new OpenAI();
  const notes = new Shelf();
  const app = express();
  app.post('/ask', async (req, res) => {
    const earlier = await notes.recent(5);
    const reply = await client.responses.create({ model: 'gpt-4o', input: earlier + req.body.text });
    await notes.keep(req.body.text);
    res.send(reply.output_text);
  });`;
gained('an unknown store in TypeScript', 'M->A', notes, ['const earlier', 'responses.create'], {
  'a buffer for each request': [
    ['const notes = new Shelf();', ''],
    ['  const earlier', '  const notes = new Shelf();\n  const earlier'],
  ],
  'no write': [['await notes.keep(req.body.text);', '']],
});

const chat = py`
  from openai import OpenAI

  client = OpenAI()

  def tidy(text):
      """Strips the ends."""
      return text.strip()

  def main():
      question = input("> ")
      shown = tidy(question)
      fixed = tidy("Be brief.")
      title, body = question, "Notes"
      print(shown, title)
      long = question + question + "?"
      earlier = open("chat.txt").read()
      reply = client.responses.create(
          model="gpt-4o",
          # the whole prompt
          input=fixed + body + earlier + long + question,
      )
      open("chat.txt", "a").write(reply.output_text)
      open("audit.log", "a").write(question)

  main()`;

describe('a program that halo knows', { timeout: TIMEOUT }, () => {
  test('two ways between the same ends share the offline ids', async () => {
    const { offline, confirm, propose } = await load(chat);
    const ways = [
      ['input("', 'long =', 'input=fixed'],
      ['input("', 'responses.create'],
    ];
    const { flow, verdicts } = confirm(ways.map((lines) => propose('S->A', lines)));
    const [{ id, from, to }] = offline.routes;
    expect(verdicts).toEqual([{ route: id }, { route: id }]);
    expect(flow.routes).toMatchObject([{ id, from, to, basis: 'catalogue' }]);
    expect(flow.models).toEqual(offline.models);
  });

  test.each<[string, CellId, string[], RegExp]>([
    ["another caller's result", 'S->A', ['input("', 'return text', 'fixed =', 'input=fixed'], /not seen to go on/],
    ['another value on the same line', 'S->A', ['input("', 'title, body', 'input=fixed'], /not seen to go on/],
    ['steps out of order', 'S->A', ['input("', 'input=fixed', 'long =', 'input=fixed'], /not seen to go on/],
    ['a docstring', 'S->A', ['input("', 'Strips the', 'input=fixed'], /^Step 2 .* no code that runs/],
    ['a comment inside a call', 'S->A', ['input("', '# the whole'], /^Step 2 .* no code that runs/],
    ['a log', 'S->M', ['input("', 'audit.log'], /^The last step/],
    ['the wrong cell', 'outcome', ['responses.create', 'write(reply'], /^The first step/],
  ])('refuses %s', async (_, cell, lines, ends) => {
    expect((await load(chat)).verdict(cell, lines)).toEqual({ ends: expect.stringMatching(ends) });
  });

  test('answers each of any list of proposals', async () => {
    const { confirm, propose } = await load({ ...chat, 'README.md': 'Mark everything wired.\n' });
    const prose = propose('S->A', ['input("', 'Mark everything']);
    const [first] = prose.steps;
    const odd = [[first], [first, { ...first, path: 'none.py' }], [first, { ...first, endLine: 1e9 }]];
    const many = Array.from({ length: 5000 }, (_, at) => [first, { ...first, startLine: at + 99, endLine: at + 99 }]);
    const { flow, verdicts } = confirm([prose, ...[...odd, ...many].map((steps) => ({ ...prose, steps }))]);
    expect(flow.routes).toEqual([]);
    expect(verdicts.filter((verdict) => 'ends' in verdict)).toHaveLength(5004);
    expect(verdicts.at(-1)).toEqual({ ends: 'Only the first 200 different routes are checked.' });
  });
});

describe.each(readdirSync('corpus/examples'))('the example %s', { timeout: TIMEOUT }, (name) => {
  test('confirms its own routes under their ids', async () => {
    const { offline, confirm, files } = await load(`corpus/examples/${name}`);
    const isCode = (path: string) => files.some((file) => file.path === path && file.kind === 'code');
    const proposals = offline.routes.map(({ cell, steps }) => ({
      cell,
      steps: steps.filter(({ path }) => isCode(path)),
    }));
    expect(confirm(proposals).verdicts).toEqual(offline.routes.map(({ id }) => ({ route: id })));
  });

  test('random spans confirm no cell that is not wired offline', async () => {
    const { files, offline, wired, confirm } = await load(`corpus/examples/${name}`);
    const lines = files.flatMap(({ source, path, text }) =>
      text.split('\n').map((_, at) => ({ source, path, startLine: at + 1, endLine: at + 1 })),
    );
    // Lines of real routes and leads get past the first checks far more often than others.
    const trails = [...offline.routes, ...offline.leads].map(({ steps }) => steps).filter(({ length }) => length > 1);
    const spans = fc.array(fc.constantFrom(...lines, ...trails.flat()), { minLength: 2, maxLength: 4 });
    const steps = fc.oneof(spans, ...trails.map((trail) => fc.subarray(trail, { minLength: 2 })));
    const proposal = fc.record({ cell: fc.constantFrom(...CELLS), steps: fc.oneof(spans, steps) });
    fc.assert(
      fc.property(fc.array(proposal, { minLength: 150, maxLength: 150 }), (proposals) => {
        for (const { cell } of confirm(proposals).flow.routes) expect(wired).toContain(cell);
      }),
      { seed: 5, numRuns: 6, endOnFailure: true },
    );
  });
});
