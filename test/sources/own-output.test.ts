import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../../src/core/model/store.ts';
import * as halo from '../../src/index.ts';
import { renderExplanation } from '../../src/report/explain.ts';
import { FORMATS, REPORTS } from '../../src/report/render.ts';
import { renderSummary } from '../../src/report/summary.ts';
import { loadSources } from '../../src/sources/load.ts';
import { cacheFolder, storePage } from '../../src/sources/site/cache.ts';
import { SYSTEM } from '../read/stored/system.ts';
import { project } from '../support/project.ts';
import { git, repository } from './git-support.ts';

const V1 = join(import.meta.dirname, '../formats/v1');
const OWN = "halo's own output";
const sample = (path: string) => readFileSync(join(V1, path), 'utf8');
const load = async (root: string, options = {}) => (await loadSources([root], options))[0];
const reasons = ({ skipped }) => Object.fromEntries(skipped.map(({ path, reason }) => [path, reason]));

const root = project(SYSTEM);
const result = await halo.audit(root);
const bare = await halo.audit(project({ 'README.md': '# Notes\n' }));
const run = JSON.parse(sample('played/pal/first/report.json'));
const trace = halo.judgeTrace(sample('events.jsonl').trim().split('\n').map(JSON.parse), { agent: 'pal' });
const votes = halo.voteOn(await halo.readReviews(project({ 'first/pal.json': sample('survey-review.json') })));
const json = await halo.render(result, { format: 'json' });

const each = async (kind: string, formats: readonly string[], write) =>
  Promise.all(formats.map(async (format) => [`${kind} as ${format}`, await write(format)]));

test.each([
  ...(await each('an audit', FORMATS, (format) => halo.render(result, { format }))),
  ...(await each('a report', REPORTS, (report) => halo.render(result, { report }))),
  ...(await each('a run', ['md', 'html', 'json'], (format) => halo.renderRun(run, format))),
  ...(await each('a trace', ['md', 'plain', 'html', 'json'], (format) => halo.renderTrace(trace, format))),
  ...(await each('a table', ['md', 'csv', 'latex', 'json'], (format) =>
    halo.renderTable([halo.rowOf(result)], format),
  )),
  ...(await each('a change', ['md', 'text'], (format) => halo.renderDiff(halo.diffAudits(bare, result), format))),
  ...Object.entries(halo.renderVote(votes).files),
  ['a change as json', JSON.stringify(halo.diffAudits(bare, result))],
  ['a check of quotes', JSON.stringify(await halo.verifyAudit(result))],
  ["a survey's page", halo.renderSurveyHtml([result])],
  ['a summary', renderSummary(result)],
  ['an explanation', renderExplanation(result, 'M->A')],
  ['an audit that PowerShell saved', Buffer.from(`\ufeff${json.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['an audit of version 1', sample('audit.json')],
  ['a survey review of version 1', sample('survey-review.json')],
  [
    'a report of version 1',
    '---\ntype: agentic-system-epistemic-report\ndescription: "What pal senses, keeps, does and revises, from its code and prose"\nreviewed-boundary: "abc"\n---\n\n# pal: epistemic report\n',
  ],
  [
    'a runtime report of version 1',
    '---\ntype: agentic-system-runtime-report\ndescription: "The entry paths, effects and controls of pal, from its code"\nreviewed-boundary: "abc"\n---\n\n# pal: runtime report\n',
  ],
  [
    'a page of version 1',
    '<!doctype html>\n<html lang="en">\n<head>\n<meta http-equiv="x-dns-prefetch-control" content="off">\n<title>pal · halo audit</title>\n<style>:root {',
  ],
  [
    'a row of version 1',
    '| System | Domain | S->M | M->A | A->S | M->S | A->M | Rec. | Out. | Attr. | Rev. | Use. |\n',
  ],
  ['a CSV row of version 1', 'variant,system,domain,kind,S->M,M->A,A->S,M->S,A->M,Rec.,Out.,Attr.,Rev.,Use.\n'],
])('%s is skipped under any name, and changes no revision', async (_, content) => {
  const names = ['docs/a.html', 'notes.md', 'x.json'];
  const source = await load(project({ ...SYSTEM, ...Object.fromEntries(names.map((name) => [name, content])) }));
  expect(reasons(source)).toEqual(Object.fromEntries(names.map((name) => [name, OWN])));
  expect(source.revision).toBe(result.sources[0].revision);
});

test('pages and settings that only resemble an output are read', async () => {
  const row = await halo.render(result, { format: 'row' });
  const source = await load(
    project({
      'README.md': `# Notes\n\n${row}`,
      'audited.md': `${row}\nIt works so.\n`,
      'run.md': '# Run of the mill\n\nIt is.\n',
      'config.json': '{ "schemaVersion": 1, "system": { "name": "pal" }, "decisions": [] }',
      'results/notes.md': 'Notes.',
      'model/v1/agent.py': 'x = 1\n',
    }),
  );
  expect(source.skipped).toEqual([]);
});

test("a survey's folder, a run, a review file and the cache leave the commit as the revision", async () => {
  const { root: target, head } = repository({ ...SYSTEM, 'long.md': 'Words. '.repeat(8000) });
  const cacheDir = join(target, 'kept');
  await halo.audit(target, { cacheDir });
  expect(readdirSync(join(cacheDir, 'results')).length).toBeGreaterThan(1);
  expect(git(target, 'status', '--short')).toBe('');
  openStore('replies', { cacheDir }).set('a'.repeat(64), 'A reply.');
  const url = new URL('https://example.org/');
  storePage(cacheFolder(url.href, cacheDir), '', { url, format: 'md', body: Buffer.from('# A page') });
  const cases = project({ 'pal/case.yaml': JSON.stringify({ id: 'pal', name: 'Pal', code: { repo: root } }) });
  await halo.survey(cases);
  cpSync(join(cases, 'results'), join(target, 'survey'), { recursive: true });
  cpSync(join(V1, 'played'), join(target, 'runs'), { recursive: true });
  cpSync(join(V1, 'audit.review.yaml'), join(target, 'audit.review.yaml'));
  const source = await load(target);
  expect(source.files.map(({ path }) => path)).toEqual(['README.md', 'long.md', 'main.py']);
  expect(source.revision).toBe(head);
  expect(reasons(source)).toMatchObject({ 'kept/model': OWN, 'runs/pal/first': OWN, 'survey/index.html': OWN });
});

test('an output that is named as the target is refused as what it is', async () => {
  const folder = project({ 'audit.json': json, 'a.md': await halo.render(result) });
  await expect(halo.audit(join(folder, 'audit.json'))).rejects.toThrow(/is an audit that halo wrote.*halo render/);
  await expect(halo.audit(join(folder, 'a.md'))).rejects.toThrow('is a report that halo wrote');
});
