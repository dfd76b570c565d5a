import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import type { Result } from 'sarif';
import { expect, test } from 'vitest';
import { type Audit, audit, render } from '../../src/index.ts';
import { CLAIM, program, SYSTEM } from '../read/stored/system.ts';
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

const ODD = 'a b#1/ü%20[x].py';
const root = project({ [ODD]: program(), 'README.md': SYSTEM['README.md'] });
const stored = await audit(root);

test('wired cells, mismatches and claims are results, and each step of a route leads to its line', async () => {
  const run = await runOf(stored);
  for (const { ruleId, ruleIndex } of run.results) expect(run.tool.driver.rules[ruleIndex].id).toBe(ruleId);
  expect(find(run, 'mismatch/claimed-not-wired')).toMatchObject({ level: 'warning', kind: 'fail' });
  expect(find(run, 'claim/M-to-A').message.text).toContain(CLAIM);
  expect(find(run, 'wired/revision')).toBeUndefined();
  const [route] = stored.cells.find(({ id }) => id === 'M->A')?.evidence ?? [];
  const lines = find(run, 'wired/M-to-A').codeFlows?.[0].threadFlows[0].locations.map(({ location }) => {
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

test('fingerprints differ between results, and survive moved lines', { timeout: TIMEOUT }, async () => {
  const moved = await audit(project({ [ODD]: `\n\n${program()}`, 'README.md': `\n${SYSTEM['README.md']}` }));
  const prints = async (result: Audit) =>
    (await runOf(result)).results.map((each: Result) => each.partialFingerprints?.['haloFinding/v1']);
  const before = await prints(stored);
  expect(new Set(before).size).toBe(before.length);
  expect(await prints(moved)).toEqual(before);
});

test('any path gives a valid URI, and any title stays text', async () => {
  const unit = fc.constantFrom(...'{}[]()\\0:#?% é😀');
  const word = fc.string({ unit, minLength: 1 }).map((text) => `a${text.replace(/ +/g, ' ')}z`);
  const property = fc.asyncProperty(word, word, async (path, title) => {
    const anchors = [{ source: 'SRC-1', path, startLine: 1, endLine: 1, quote: title, page: 3 }];
    const evidence = [{ kind: 'claim' as const, id: 'c', anchors }];
    const items = [{ id: 'cap', title, question: 'Is it?', status: 'claimed' as const, evidence }];
    const run = await runOf({ ...stored, rubrics: [{ id: 'mine', title: 'Mine', items }] });
    const { message, locations: [place] = [] } = find(run, 'rubric/mine/cap');
    expect(decodeURIComponent(place.physicalLocation?.artifactLocation?.uri ?? '')).toBe(path);
    expect([place.physicalLocation?.region, place.message?.text]).toEqual([undefined, 'Page 3.']);
    const escapes = /\\([\\[\]])|([{}])\2/g;
    expect(message.text?.replace(escapes, '')).not.toMatch(/[{}[\]\\]/);
    expect(message.text?.replace(escapes, '$1$2')).toContain(title);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test('what models and the user contributed is marked', async () => {
  expect(await render(stored, { format: 'sarif' })).not.toMatch(/[†‡]/);
  const marked = structuredClone(stored);
  const [route, ...rest] = marked.cells.find(({ id }) => id === 'M->A')?.evidence ?? [];
  route.by = ['model#1'];
  Object.assign(rest.at(-1) ?? {}, { user: { verdict: 'accept', reason: 'Read it.' } });
  const run = await runOf(marked);
  expect(find(run, 'wired/M-to-A').codeFlows?.[0].message?.text).toContain(`${route.id}†`);
  expect(find(run, 'claim/M-to-A').message.text).toMatch(/^A claim‡.*‡ Rests on the user's review/);
});

test("paths start at the repository's root, and so does a forge's base", async () => {
  const checkout = repository({ 'apps/a b/main.py': program() }).root;
  const result = await audit(`${checkout}/apps/a b`);
  const { locations: [place] = [] } = find(await runOf(result), 'wired/M-to-A');
  expect(place.physicalLocation?.artifactLocation).toEqual({ uri: 'apps/a%20b/main.py', uriBaseId: 'SRC-1' });
  expect((await runOf(result)).originalUriBaseIds['SRC-1'].uri).toBeUndefined();
  const sources = [{ ...result.sources[0], linkBase: 'https://example.org/o/r/blob/abc/apps/a%20b/' }];
  expect((await runOf({ ...result, sources })).originalUriBaseIds['SRC-1'].uri).toBe(
    'https://example.org/o/r/blob/abc/',
  );
});
