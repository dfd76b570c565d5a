import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { loadCatalogue } from '../../../src/flow/catalogue/index.ts';
import { librarySchema } from '../../../src/flow/catalogue/schema.ts';

const libraries = await loadCatalogue();
const page = readFileSync(new URL('../../../catalogue/README.md', import.meta.url), 'utf8');

const idsWhere = (holds) => libraries.filter(holds).map(({ id }) => id);

test('each file holds the one library that it is named for', () => {
  const files = readdirSync(new URL('../../../catalogue', import.meta.url)).sort();
  expect(libraries.map(({ id }) => `${id}.yaml`)).toEqual(files.filter((name) => name.endsWith('.yaml')));
});

test('each library with rules has packages for them to apply to', () => {
  expect(idsWhere(({ rules, packages }) => rules.length > 0 && Object.values(packages).flat().length === 0)).toEqual(
    [],
  );
});

test('no common method name counts on a receiver of unknown origin, unless an argument tells', () => {
  const common = /^(\*|\(\)|get|set|put|add|run|call|invoke|create|update|query|search|send|save|read|write|generate)$/;
  const loose = (rule) => rule.anyReceiver && !rule.when && !rule.on && rule.match.some((path) => common.test(path));
  expect(idsWhere(({ rules }) => rules.some(loose))).toEqual([]);
});

test('no embedding call is a model', () => {
  const embeds = (rule) =>
    rule.is === 'model' && [...rule.match, ...(rule.on ?? [])].some((path) => /embed/i.test(path));
  expect(idsWhere(({ rules }) => rules.some(embeds))).toEqual([]);
});

test('the manual describes each kind of rule in use', () => {
  const kinds = new Set(libraries.flatMap(({ rules }) => rules.map((rule) => rule.is)));
  expect([...kinds].filter((kind) => !page.includes(`\n| \`${kind}\` |`))).toEqual([]);
});

test("the manual's example is a valid library", () => {
  const [, example] = page.match(/```yaml\n([^`]+)```/);
  expect(librarySchema.parse(load(example)).rules).toHaveLength(4);
});
