import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createPatch } from 'diff';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import { applyPatches } from '../../src/run/arms/patch.ts';
import { loadRunCase } from '../../src/run/run.ts';
import { MOOD_PATCH, shellSystem, smallCase } from './runner-support.ts';

const load = (root: string, replay = false) => loadRunCase(join(root, 'case'), { replay });
const input = { id: 'a', sessions: [['hello']] };
const mood = { patch: 'mood.patch' };
const account = { name: 'test', perArm: true };
const patchOf = (text: string) => ({ 'case/mood.patch': text });

describe('a case is refused, with its file and field', () => {
  test.each<[string, object, Record<string, string>?]>([
    ['cuts.mood: needs exactly one of', { cuts: { mood: {} } }],
    ['cuts.mood: needs exactly one of', { cuts: { mood: { ...mood, boundary: { A: 1 } } } }],
    ['cuts.control: is the name of an arm', { cuts: { control: mood } }],
    ['cuts: is empty', { cuts: {} }],
    ['tests[0]: there is no cut "mod". Use one of mood', { tests: ['mod'] }],
    ['tests[1]: repeats the test mood', { tests: ['mood', ['mood']] }],
    ['"a" stands twice', { inputs: [input, input] }],
    ['"a" still holds a TODO', { inputs: [{ id: 'a', sessions: [['TODO: talk about something else']] }] }],
    ['in.jsonl:2: is not valid JSON', { inputs: 'in.jsonl' }, { 'case/in.jsonl': `${JSON.stringify(input)}\n{"id"` }],
    ['cuts.p: a prompt is cut by the proxy', { cuts: { p: { prompt: { history: true } } } }],
    ['cuts.b: a cut at a boundary needs a test account', { cuts: { b: { boundary: { A: 1 } } } }],
    ['identity: one play would remember another', { identity: { name: 'test' } }],
    [
      'give A different values',
      { identity: account, cuts: { b: { boundary: { A: 1 } }, c: { boundary: { A: 2 } } }, tests: [['b', 'c']] },
    ],
    ['model.keyEnv: NO_SUCH_KEY is not set', { model: { upstream: 'http://127.0.0.1:1', keyEnv: 'NO_SUCH_KEY' } }],
    ['passEnv: NO_SUCH_KEY is not set', { passEnv: ['NO_SUCH_KEY'] }],
    ['env: each play gets its own HOME', { env: { HOME: '/x' } }],
    ['command: no shell reads this line', { command: 'sh app.sh | cat' }],
    ['command: no shell reads this line', { command: 'sh $APP' }],
    ['system: there is no', { system: 'lost' }],
    ['holds your whole home folder', { mounts: ['~'] }],
    ['cuts.mood.patch: mood.patch: does not apply to app.sh', {}, patchOf(MOOD_PATCH.replace('glad', 'sad'))],
    ['mood.patch: changes nothing', {}, patchOf('some words\n')],
    ['the system has no file lost.sh', {}, patchOf(MOOD_PATCH.replaceAll('app.sh', 'lost.sh'))],
    ['../app.sh is outside the copy', {}, patchOf(MOOD_PATCH.replaceAll('app.sh', '../app.sh'))],
    [
      'tests: mood+other: mood.patch and other.patch both change line 1 of app.sh',
      { cuts: { mood, other: { patch: 'other.patch' } }, tests: [['mood', 'other']] },
      { 'case/other.patch': MOOD_PATCH.replace('flat', 'grim') },
    ],
  ])('%s', async (words, fields, files) => {
    const error = await load(smallCase(fields, files)).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(/^\S+run\.yaml: /);
    expect(error.message).toContain(words);
  });

  test('a patch through a symbolic link', async () => {
    const root = smallCase(
      {},
      { ...patchOf(MOOD_PATCH.replaceAll('app.sh', 'lib/app.sh')), 'far/app.sh': shellSystem() },
    );
    symlinkSync('../far', join(root, 'system/lib'));
    await expect(load(root)).rejects.toThrow('lib/app.sh goes through the symbolic link lib');
  });
});

test('a replay needs no key', async () => {
  const root = smallCase({ model: { upstream: 'http://127.0.0.1:1', keyEnv: 'NO_SUCH_KEY' } });
  expect((await load(root, true)).name).toBe('small');
});

test('the default tests are each cut alone, and those of one cell together', async () => {
  const cut = (cell: string) => ({ cell, boundary: { A: 1 } });
  const root = smallCase({ identity: account, cuts: { a: cut('M->A'), b: cut('S->A'), c: cut('M->A') } });
  expect((await loadRunCase(join(root, 'case/run.yaml'))).tests).toEqual([['a'], ['b'], ['c'], ['a', 'c']]);
});

test('a patch keeps the line endings and the other bytes of a file', async () => {
  const saved = (text: string) => Buffer.from(`${text}# café\n`.replaceAll('\n', '\r\n'), 'latin1');
  const { arms } = await load(smallCase({}, { 'system/app.sh': saved(shellSystem()) }));
  const cut = shellSystem().replace('glad', "flat; echo 'halo-cut-fired: mood' >&2");
  expect(arms[2]?.files.get('app.sh')).toEqual(saved(cut));
});

test('a patch applies after an editor has changed the spaces that end its lines', async () => {
  const edited = `${MOOD_PATCH.replace('do\n', 'do  \n')}  \n`;
  const [plain, padded] = await Promise.all([load(smallCase()), load(smallCase({}, patchOf(edited)))]);
  expect(padded.arms[2]?.files).toEqual(plain.arms[2]?.files);
});

test('patches to different lines combine, however near they are and in any order', () => {
  const change = fc.record({ by: fc.integer({ min: -1, max: 2 }), lines: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(change, { minLength: 1, maxLength: 12 }), fc.constantFrom('\n', '\r\n'), (changes, ending) => {
      const textWith = (patches: number[]): string =>
        changes
          .flatMap(({ by, lines }, at) => (patches.includes(by) ? Array(lines).fill(`new ${at}`) : `old ${at}`))
          .map((line) => line + ending)
          .join('');
      const used = [...new Set(changes.map(({ by }) => by))].filter((by) => by >= 0);
      fc.pre(used.length > 0);
      const patches = used.map((by) => ({ name: `${by}`, text: createPatch('f', textWith([]), textWith([by])) }));
      for (const order of [patches, patches.toReversed()]) {
        expect(applyPatches(() => textWith([]), order).get('f')).toBe(textWith(used));
      }
    }),
    { seed: 9, numRuns: 300 },
  );
});
