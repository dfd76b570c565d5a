import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { auditSchema } from '../../../src/audit/schema.ts';
import { type Audit, audit, renderMarkdown } from '../../../src/index.ts';
import { edit, TIMEOUT } from '../../support/cells.ts';
import { project } from '../../support/project.ts';
import { add, apply, cellOf, FIVE, GUESS, LLM, notMemory, on, PAL, read, routes, states } from './support.ts';

vi.setConfig({ testTimeout: TIMEOUT, hookTimeout: TIMEOUT });

let plain: Audit;
beforeAll(async () => {
  plain = await read(PAL);
});
const recall = (verdict) => on(verdict, 'M->A', routes(plain, 'M->A')[0]);
const sources = Object.entries(PAL).map(([path, text]) => ({
  source: 'SRC-1',
  path,
  text,
  kind: path.endsWith('.md') ? 'prose' : 'code',
}));

test('a rejected route lowers its cell and the level, and brings a mismatch', async () => {
  const result = await read(PAL, [recall('reject')]);
  expect([cellOf(plain, 'M->A').status, cellOf(result, 'M->A').status]).toEqual(['wired', 'claimed']);
  expect([plain.level.atLeast, result.level.atLeast]).toEqual([2, 1]);
  expect(result.userReview.changed).toEqual([{ id: 'M->A', status: 'wired', label: 'reported' }]);
  expect(result.mismatches).toContainEqual(expect.objectContaining({ kind: 'claimed-not-wired', cells: ['M->A'] }));
  expect(renderMarkdown(result)).toContain('The level is at least L1‡. Before the review: L2.');
});

test('an accepted route is marked and changes nothing', async () => {
  const result = await apply(plain, [recall('accept')]);
  expect(routes(result, 'M->A')[0].user).toEqual({ verdict: 'accept', reason: 'I read it.' });
  expect([result.userReview.changed, result.level, result.mismatches]).toEqual([[], plain.level, plain.mismatches]);
});

test('a store that is not memory leaves every cell, the level and the mismatches', async () => {
  const unread = ({ mismatches }) => mismatches.filter(({ kind }) => kind === 'written-never-read').length;
  const result = await apply(plain, [notMemory('notes.txt'), notMemory('store-diary-txt')]);
  expect(result.cells.filter(({ status }) => status === 'wired').map(({ id }) => id)).toEqual(['S->A']);
  expect([result.level.atLeast, unread(plain), unread(result)]).toEqual([0, 1, 0]);
  expect(states(await apply(plain, [notMemory('notes')]))).toEqual(['gone']);
  const accented = { ...plain, stores: [{ ...plain.stores[0], name: 'café' }] };
  expect(states(await apply(accented, [notMemory('café'.normalize('NFD'))]))).toEqual(['applied']);
  const twins = { ...plain, stores: plain.stores.map((store) => ({ ...store, name: 'db' })) };
  expect(states(await apply(twins, [notMemory('db')]))).toEqual(['ambiguous']);
});

describe('when the code changes', () => {
  const edited = (from, to) =>
    Object.fromEntries(Object.entries(PAL).map(([path, text]) => [path, text.replaceAll(from, to)]));

  test.each([
    ['moved lines', 'def ', '\n\n# Moved.\ndef '],
    ['a changed step', 'notes + question', 'question + notes.strip()'],
  ])('a decision survives %s', async (_, from, to) => {
    const result = await read(edited(from, to), [recall('reject')]);
    expect([states(result), routes(result, 'M->A')]).toEqual([['applied'], []]);
  });

  test('a decision is found by its quotes when a rename changes its id', async () => {
    const result = await read(edited('main()', 'chat()'), [recall('reject')]);
    expect(result.userReview.decisions).toMatchObject([
      { state: 'applied', evidence: 'ma-store-notes-txt-to-model-chat', note: expect.stringContaining('model-main') },
    ]);
  });

  test.each([
    ['applied', 'ask(notes + question)'],
    ['gone', 'ask(memo + question)'],
  ])('under another id, a decision is %s where a middle step was %s', async (state, step) => {
    const decision = recall('reject');
    const quotes = decision.quotes.map((quote) => quote.replace('complete(notes + question)', step));
    expect(quotes).not.toEqual(decision.quotes);
    expect(states(await apply(plain, [{ ...decision, evidence: 'older-id', quotes }]))).toEqual([state]);
  });

  test('a decision whose route has gone is flagged', async () => {
    const result = await read(edited('notes + question', 'question'), [recall('accept')]);
    expect(states(result)).toEqual(['gone']);
    expect(renderMarkdown(result)).toContain('**1 decision could not be applied.**');
  });

  const asking = (...names) => ({
    'llm.py': LLM,
    'main.py': `from llm import complete\n\ndef main():\n${names.map((name) => `    print(complete(input("${name}")))\n`).join('')}\nmain()\n`,
  });
  const asked = (result) => routes(result, 'S->A').map(({ anchors }) => /"(\w+)"/.exec(anchors[0].quote)[1]);

  test.each([0, 1])('a decision on route %i follows its code, not its number', async (at) => {
    const before = await read(asking('a', 'b'));
    const [rejected, other] = at === 0 ? asked(before) : asked(before).reverse();
    const decisions = [on('reject', 'S->A', routes(before, 'S->A')[at])];
    expect(asked(await read(asking('b', 'a'), decisions))).toEqual([other]);
    const replaced = await read(rejected === 'a' ? asking('b') : asking('a', 'c'), decisions);
    expect(states(replaced)).toEqual(['gone']);
    const bare = await apply(before, [{ ...decisions[0], quotes: undefined }]);
    expect(bare.userReview.decisions[0].note).toContain('Add `quotes`');
  });

  test('a fifth route surfaces when one of four is ruled out', async () => {
    const before = await read(FIVE);
    const shown = routes(before, 'M->A');
    expect(shown).toHaveLength(4);
    const left = routes(await read(FIVE, [on('reject', 'M->A', shown[0])]), 'M->A').map(({ to }) => to);
    expect(left).toHaveLength(4);
    expect(new Set([...left, shown[0].to]).size).toBe(5);
  });
});

describe('added evidence', () => {
  test('prose gives a claim, and code a route', async () => {
    const steps = [
      { path: './main.py', quote: 'print(answer)' },
      { path: 'main.py', quote: 'input("> ")' },
    ];
    const result = await read(PAL, [add('attribution', GUESS), add('A->S', ...steps)]);
    expect(cellOf(result, 'attribution')).toMatchObject({
      status: 'claimed',
      evidence: [{ kind: 'claim', user: { verdict: 'add' }, anchors: [{ ...GUESS, startLine: 5, endLine: 6 }] }],
    });
    expect(routes(result, 'A->S')).toMatchObject([{ basis: 'user', anchors: [{ startLine: 9 }, { startLine: 4 }] }]);
    expect(renderMarkdown(result)).toContain('but it was not traced');
  });

  test.each([
    ['gone', { ...GUESS, quote: 'Pal holds every guess up' }],
    ['gone', { ...GUESS, path: 'main.py' }],
    ['gone', { ...GUESS, source: 'SRC-2' }],
    ['ambiguous', { path: 'main.py', quote: 'open("notes.txt"' }],
  ])('is %s with %o, and changes nothing', async (state, anchor) => {
    const { userReview, ...rest } = await apply(plain, [add('attribution', GUESS, anchor)], sources);
    expect([userReview.decisions[0].state, rest]).toEqual([state, plain]);
  });

  test('takes the place nearest to its line', async () => {
    const result = await apply(
      plain,
      [add('A->S', { path: 'main.py', quote: 'open("notes.txt"', startLine: 30 })],
      sources,
    );
    expect(routes(result, 'A->S')[0].anchors[0].startLine).toBe(7);
  });

  test('stays in a stored audit, where a new one cannot be looked up', async () => {
    const stored = await apply(plain, [add('attribution', GUESS)], sources);
    const result = await apply(stored, [add('attribution', GUESS), add('outcome', GUESS)]);
    expect(states(result)).toEqual(['applied', 'unchecked']);
    expect(result.cells).toEqual(stored.cells);
  });
});

test("a model's dispute goes with the evidence, and comes back with it", async () => {
  const [{ id, anchors }] = routes(plain, 'M->A');
  const disputed = structuredClone(plain);
  cellOf(disputed, 'M->A').disputes = [{ by: 'model#1', evidence: id, reason: 'A cache.', anchors }];
  const rejected = await apply(disputed, [recall('reject')]);
  expect(cellOf(rejected, 'M->A').disputes).toBeUndefined();
  expect(cellOf(await apply(rejected, [recall('accept')]), 'M->A').disputes).toHaveLength(1);
});

test('a reason stays text, without its secrets', async () => {
  const reason = `<b>|[x](y)\n# ghp_${'a1B2'.repeat(9)}`;
  const report = renderMarkdown(await apply(plain, [{ ...notMemory('diary.txt'), reason }]));
  expect(report).toContain(String.raw`\<b>\|\[x\](y) \# \[redacted\]`);
});

test('an empty review changes nothing, and the example in the manual applies', async () => {
  const example = /```yaml\n(.*?)```/s.exec(readFileSync('docs/review.md', 'utf8'))[1];
  const folder = project({ 'pal.review.yaml': example, 'empty.yaml': 'schemaVersion: 1\ndecisions: []' });
  const root = project(edit(PAL, ['diary.txt', 'debug.log']));
  expect(await audit(root, { review: join(folder, 'empty.yaml') })).toEqual(await audit(root));
  expect(states(await audit(root, { review: join(folder, 'pal.review.yaml') }))).toEqual(Array(4).fill('applied'));
});

test('any decisions leave a valid audit, in any order, once or twice, and can be withdrawn', async () => {
  const accepted = (cell, evidence) => cell === 'S->A' || evidence.kind !== 'route';
  const pool = [
    ...plain.cells.flatMap(({ id, evidence }) =>
      evidence.map((each) => on(accepted(id, each) ? 'accept' : 'reject', id, each)),
    ),
    ...['notes.txt', 'diary.txt', 'none'].map(notMemory),
    ...['M->A', 'revision', 'later_use'].flatMap((cell) =>
      [GUESS, { path: 'main.py', quote: 'print(answer)' }, { path: 'no.md', quote: 'No.' }].map((at) => add(cell, at)),
    ),
  ];
  const judged = ({ cells, level, mismatches, userReview }) => [cells, level, mismatches, userReview?.changed];
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(pool), fc.shuffledSubarray(pool), async (decisions, earlier) => {
      const result = await apply(plain, decisions, sources);
      const stored = auditSchema.parse(JSON.parse(JSON.stringify(result)));
      expect(judged(await apply(plain, decisions.toReversed(), sources))).toEqual(judged(result));
      expect(await apply(stored, decisions)).toEqual(result);
      expect(await apply(await apply(plain, earlier, sources), decisions, sources)).toEqual(result);
      expect(await apply(stored, [])).toEqual(plain);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('decisions that contradict each other only in this audit are refused', async () => {
  await expect(apply(plain, [notMemory('notes.txt'), recall('accept')])).rejects.toThrow(
    'pal.review.json: decisions[1]: accepts a route of the store that decisions[0] declares not memory. Keep one',
  );
  await expect(apply(plain, [recall('accept'), { ...recall('reject'), evidence: 'older-id' }])).rejects.toThrow(
    'decisions[1]: rejects the evidence that decisions[0] accepts.',
  );
});
