import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lower, parse, show } from './helpers.ts';

test('lists what is not traced, and says which of it could hide a route', async () => {
  const { program, gaps } = await parse(
    { 'a.py': '', 'b.cob': 'é', 'c.cob': 'x', 'run.fish': 'x', 'test_a.py': '', 'tests/a.py': '', 'tests/x/b.py': '' },
    { 'c.cob': 'example', 'test_a.py': 'test', 'tests/a.py': 'test', 'tests/x/b.py': 'test' },
  );
  expect(program.modules.map(({ path }) => path)).toEqual(['a.py']);
  expect(gaps.map(({ path, reason, hides }) => [path, reason, hides?.bytes])).toEqual([
    ['b.cob', 'cobol is not traced', 2],
    ['c.cob', 'cobol is not traced', undefined],
    ['run.fish', 'fish is not traced', undefined],
    ['test_a.py', 'test code is not traced', undefined],
    ['tests/', 'test code is not traced', undefined],
  ]);
});

test.each(['a.py', 'a.ts'])('deep nesting in %s is a gap', async (path) => {
  const nested = (depth) => ({ [path]: `x = ${'['.repeat(depth)}1${']'.repeat(depth)}` });
  expect((await parse(nested(490))).gaps).toEqual([]);
  expect((await parse(nested(10_000))).gaps).toMatchObject([
    { reason: 'nested more than 500 deep', hides: { what: 'code' } },
  ]);
});

test.each([
  ['a.py', `x = a${' + z'.repeat(3000)}`],
  ['a.ts', `x = a${' + z - z'.repeat(1500)}`],
  ['a.py', `if a: pass\n${'elif b: z()\n'.repeat(3000)}`],
  ['a.ts', `if (a) {}${' else if (b) z();'.repeat(3000)}`],
])('a long chain in %s is not nesting', async (path, code) => {
  expect(show(await lower(path, code)).match(/z/g)).toHaveLength(3000);
});

test('any run of tokens gives a gap, or plain records on lines of the file', async () => {
  const tokens =
    `a b.c 1 "s" ( ) [ ] { } , : ; = => + * ... @ < > / \` def class if else for in with as match case lambda
    try except import from export default function const switch type interface enum namespace yield`.split(/\s+/);
  const code = fc.array(fc.constantFrom(...tokens, '\n', '\n  '), { maxLength: 40, size: 'max' });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('a.py', 'a.js', 'a.tsx'), code, async (path, parts) => {
      const text = parts.join(' ');
      const { program, gaps } = await parse({ [path]: text });
      const own = program.modules.filter((module) => module.path === path);
      expect(own.length + gaps.length).toBe(1);
      const body = own[0]?.body ?? [];
      expect(structuredClone(body)).toStrictEqual(body);
      for (const [, line] of JSON.stringify(body).matchAll(/"(?:line|end)":(\d+)/g)) {
        expect(Number(line)).toBeLessThanOrEqual(text.split('\n').length);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
