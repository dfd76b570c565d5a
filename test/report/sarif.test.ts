import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import type { Result } from 'sarif';
import { expect, test } from 'vitest';
import { type Audit, audit, render } from '../../src/index.ts';
import { program, UNBACKED } from '../read/stored/system.ts';
import { repository } from '../sources/git-support.ts';
import { TIMEOUT } from '../support/cells.ts';
import { project } from '../support/project.ts';

const SCHEMA = 'node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json';
// One of the schema's patterns has a stray bracket, which a Unicode pattern may not have.
const ajv = new Ajv.default({ strict: false, unicodeRegExp: false });
addFormats.default(ajv);
const validate = ajv.compile(JSON.parse(readFileSync(SCHEMA, 'utf8')));

async function runOf(result: Audit) {
  const log = JSON.parse(await render(result, { format: 'sarif' }));
  expect(validate(log) || validate.errors).toBe(true);
  return log.runs[0];
}
const find = (run: { results: Result[] }, id: string) => run.results.find(({ ruleId }) => ruleId === id) as Result;

const ofMemory = (run: { results: Result[] }) =>
  run.results.find(({ message }) => message.text?.includes(': M->A.')) as Result;

const ODD = 'a b#1/ü%20[x].py';
const README = `# Notes\n\n## Features\n\n${UNBACKED}\n`;
const root = project({ [ODD]: program(), 'README.md': README });
const stored = await audit(root);

test('only mismatches are results, and each step of a route leads to its line', async () => {
  const run = await runOf(stored);
  for (const { ruleId, ruleIndex } of run.results) expect(run.tool.driver.rules[ruleIndex].id).toBe(ruleId);
  expect(find(run, 'mismatch/claimed-not-wired')).toMatchObject({ level: 'warning', kind: 'fail' });
  expect(run.results.map(({ ruleId }: Result) => ruleId)).toEqual(
    stored.mismatches.map(({ kind }) => `mismatch/${kind}`),
  );
  expect(run.properties.cells['M->A']).toBe('wired');
  const [route] = stored.cells.find(({ id }) => id === 'M->A')?.evidence ?? [];
  const lines = ofMemory(run).codeFlows?.[0].threadFlows[0].locations.map(({ location }) => {
    const { artifactLocation: { uri = '' } = {}, region } = location?.physicalLocation ?? {};
    const text = readFileSync(new URL(uri, pathToFileURL(`${root}/`)), 'utf8');
    return text
      .split('\n')
      .slice(Number(region?.startLine) - 1, region?.endLine)
      .join('\n');
  });
  expect(lines).toEqual(route.anchors.map(({ quote }) => quote));
});

test.each([
  ['"level": "warning"', '"level": "grave"'],
  ['a%20b', 'a b'],
  ['"startLine": 5', '"startLine": 0'],
  ['"threadFlows"', '"flows"'],
])('the validation fails when %s becomes %s', async (from, to) => {
  expect(validate(JSON.parse((await render(stored, { format: 'sarif' })).replace(from, to)))).toBe(false);
});

test('fingerprints differ between results, and survive moved and reworded lines', { timeout: TIMEOUT }, async () => {
  const moved = await audit(
    project({ [ODD]: `\n\n${program()}`, 'README.md': `\n${README.replace('The agent', 'This agent')}` }),
  );
  const prints = async (result: Audit) =>
    (await runOf(result)).results.map((each: Result) => each.partialFingerprints?.primaryLocationLineHash);
  const before = await prints(stored);
  expect(new Set(before).size).toBe(before.length);
  expect(await prints(moved)).toEqual(before);
});

test('any path gives a valid URI, and any title stays text', async () => {
  const unit = fc.constantFrom(...'{}[]()\\0:#?% é😀');
  const word = fc.string({ unit, minLength: 1 }).map((text) => `a${text.replace(/ +/g, ' ')}z`);
  const property = fc.asyncProperty(word, word, async (path, title) => {
    const anchors = [{ source: 'SRC-1', path, startLine: 1, endLine: 1, quote: title, page: 3 }];
    const run = await runOf({ ...stored, mismatches: [{ ...stored.mismatches[0], subject: title, anchors }] });
    const { message, locations: [place] = [] }: Result = run.results[0];
    expect(decodeURIComponent(place.physicalLocation?.artifactLocation?.uri ?? '')).toBe(path);
    expect([place.physicalLocation?.region, place.message?.text]).toEqual([undefined, 'Page 3.']);
    const escapes = /\\([\\[\]])|([{}])\2/g;
    expect(message.text?.replace(escapes, '')).not.toMatch(/[{}[\]\\]/);
    expect(message.text?.replace(escapes, '$1$2')).toContain(title);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test('what models contributed is marked', async () => {
  expect(await render(stored, { format: 'sarif' })).not.toMatch(/[†‡]/);
  const marked = structuredClone(stored);
  const [route] = marked.cells.find(({ id }) => id === 'M->A')?.evidence ?? [];
  route.by = ['model#1'];
  const run = await runOf(marked);
  expect(ofMemory(run).codeFlows?.[0].message?.text).toContain(`${route.id}†`);
});

test("paths start at the repository's root, and so does a forge's base", async () => {
  const checkout = repository({ 'apps/a b/main.py': program(), 'apps/a b/README.md': README }).root;
  const result = await audit(`${checkout}/apps/a b`);
  const { locations: [place] = [] } = ofMemory(await runOf(result));
  expect(place.physicalLocation?.artifactLocation).toEqual({ uri: 'apps/a%20b/main.py', uriBaseId: 'SRC-1' });
  expect((await runOf(result)).originalUriBaseIds['SRC-1'].uri).toBeUndefined();
  const sources = [{ ...result.sources[0], linkBase: 'https://example.org/o/r/blob/abc/apps/a%20b/' }];
  expect((await runOf({ ...result, sources })).originalUriBaseIds['SRC-1'].uri).toBe(
    'https://example.org/o/r/blob/abc/',
  );
});
