import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../../src/flow/catalogue/index.ts';
import { InputError } from '../../../src/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'halo-catalogue-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  const path = join(folder, name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content, null, '\t'));
  return path;
}

const acme = { id: 'acme', name: 'Acme', packages: { python: ['acme'] } };
const withRule = (rule) => ({ ...acme, rules: [rule] });
const added = async (...files) => (await loadCatalogue(files)).slice((await loadCatalogue()).length);

describe("a user's file", () => {
  test('adds a library, with every selector as a list', async () => {
    const text =
      'id: acme\nname: Acme\npackages: { js: [acme] }\nrules:\n  - { is: model, match: ask, on: Bot, input: [0, 2..] }';
    expect(await added(file('one.yaml', text))).toEqual([
      {
        ...acme,
        packages: { js: ['acme'] },
        rules: [{ is: 'model', match: ['ask'], on: ['Bot'], input: ['0', '2..'] }],
        endpoints: [],
        programs: [],
        manifests: [],
        memoryServers: [],
      },
    ]);
  });

  test.each([
    ['a JSON list', [acme, { ...acme, id: 'bolt' }]],
    ['JSON after a byte order mark', `\uFEFF${JSON.stringify([acme, { ...acme, id: 'bolt' }])}`],
    ['YAML documents', 'id: acme\r\nname: A\r\npackages: {}\r\n---\r\nid: bolt\r\nname: B\r\npackages: {}\r\n---\r\n'],
  ])('may hold %s', async (_, content) => {
    expect((await added(file('many', content))).map(({ id }) => id)).toEqual(['acme', 'bolt']);
  });

  test('replaces the bundled library of the same id, for that load alone', async () => {
    const openai = async (files) => (await loadCatalogue(files)).filter(({ id }) => id === 'openai');
    expect(await openai([file('mine.json', { ...acme, id: 'openai' })])).toMatchObject([{ name: 'Acme', rules: [] }]);
    expect(await openai([])).toMatchObject([{ name: 'OpenAI' }]);
  });

  test('may be named twice, but may not share an id with another', async () => {
    const [first, second] = [file('first.json', acme), file('second.json', acme)];
    expect(await added(first, first)).toHaveLength(1);
    await expect(added(first, second)).rejects.toThrow(`${second}: id: "acme" is already used in ${first}.`);
  });
});

describe('a fault', () => {
  test.each([
    ['', 'holds no library'],
    ['[]', 'holds no library'],
    ['just words', 'the library: expected object'],
    ['id: a\nname: [\n', ':3: not valid YAML or JSON'],
    ['id: a\nmatch: *Store\n', 'Put quotes around'],
    [{ ...acme, id: 'Acme' }, 'id: expected a kebab-case id'],
    [{ id: 'acme', packages: {} }, 'name: is missing'],
    [{ ...acme, packages: { pypi: ['acme'] } }, 'packages: unknown field "pypi"'],
    [withRule({ is: 'llm', match: 'ask' }), 'rules[0].is: use one of model, input,'],
    [withRule({ is: 'model', matches: 'ask' }), 'rules[0]: unknown field "matches"'],
    [withRule({ is: 'model' }), 'rules[0].match: is missing'],
    [withRule({ is: 'model', match: 'ask()' }), 'rules[0].match: expected a dotted path'],
    [withRule({ is: 'model', match: ['ask', 'a b'] }), 'rules[0].match[1]: expected a dotted path'],
    [withRule({ is: 'model', match: 'ask', input: '1-2' }), 'rules[0].input: expected a position'],
    [withRule({ is: 'model', match: 'ask', input: true }), 'rules[0].input: expected number or string or list'],
    [withRule({ is: 'read', match: 'get', key: 0, medium: 'disk' }), 'rules[0].medium: use one of file,'],
    [[acme, withRule({ is: 'handle', match: 'open' })], '[1].rules[0].key: is missing'],
  ])('in %j names the file and says %j', async (content, expected) => {
    const path = file('bad.yaml', content);
    const error = await added(path).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(path);
    expect(error.message).toContain(expected);
  });

  test('in the path is named', async () => {
    await expect(added(join(folder, 'absent.yaml'))).rejects.toThrow('absent.yaml: no such catalogue file');
    await expect(added(folder)).rejects.toThrow('is a folder');
  });

  test('of any kind is one line of bad input', async () => {
    const rule = fc.record({ is: fc.constantFrom('write', 'sql'), match: fc.jsonValue(), key: fc.jsonValue() });
    const content = fc.oneof(fc.string({ unit: 'binary-ascii' }), fc.json(), rule.map(withRule));
    const property = fc.asyncProperty(content, async (value) => {
      const error = await added(file('any.yaml', value)).catch((error) => error);
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toContain('\n');
    });
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });
});
