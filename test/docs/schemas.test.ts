import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { audit, render } from '../../src/index.ts';
import { jsonSchemas } from '../../tools/schemas/schemas.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const firstYaml = (path) => load(/```yaml\n(.*?)```/s.exec(read(path))[1]);
const example = () => audit(join(ROOT, 'corpus/examples/desk-coach'));

test.each(jsonSchemas())('schemas/%s is what `npm run docs` writes', (file, text) => {
  expect(read(`schemas/${file}`)).toBe(text);
});

test.each([
  ['audit', async () => JSON.parse(await render(await example(), { format: 'json' })), 'cells'],
  ['survey-review', async () => JSON.parse(await render(await example(), { format: 'review' })), 'channels'],
  ['case', () => firstYaml('docs/survey.md'), 'id'],
  ['review', () => firstYaml('docs/review.md'), 'decisions'],
  ['run-case', () => firstYaml('docs/run.md'), 'cuts'],
  ['rubric', () => load(read('rubrics/safeguards.yaml')), 'items'],
])('the %s schema takes a real file, and refuses it with a field spoilt', async (name, make, field) => {
  const isValid = new Ajv2020({ strict: false }).compile(JSON.parse(read(`schemas/${name}.schema.json`)));
  const document = await make();
  expect(isValid(document) || isValid.errors).toBe(true);
  expect(isValid({ ...document, [field]: true })).toBe(false);
});
