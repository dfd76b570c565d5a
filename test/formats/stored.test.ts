// Each folder here holds what halo wrote in one version of its formats. Never edit one: add a folder for a new version.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { audit, loadAudit, openLedger, readReviews, render, runCase, verifyAudit } from '../../src/index.ts';
import { FORMATS } from '../../src/report/render.ts';
import { call } from '../support/cli.ts';
import { project } from '../support/project.ts';

const VERSIONS = readdirSync(import.meta.dirname).filter((name) => /^v\d+$/.test(name));
const parseLines = (text) => text.trim().split('\n').map(JSON.parse);

describe.each(VERSIONS)('the samples of %s', (version) => {
  const copy = project({});
  cpSync(join(import.meta.dirname, version), copy, { recursive: true });
  const at = (path) => join(copy, path);
  const read = (path) => readFileSync(at(path), 'utf8');

  test('the audit opens whole, renders in every format, and its quotes are found', async () => {
    const stored = await loadAudit(at('audit.json'));
    expect(stored).toMatchObject(JSON.parse(read('audit.json')));
    for (const format of FORMATS) expect(await render(stored, { format })).toMatch(/pal/);
    const { checked, problems } = await verifyAudit(stored, [at('case/pal')]);
    expect(checked).toBeGreaterThan(0);
    expect(problems).toEqual([]);
  });

  test('each decision of the review file still applies', async () => {
    const { userReview } = await audit(at('case/pal'), { review: at('audit.review.yaml') });
    expect(userReview.decisions.map(({ state }) => state)).toEqual(['applied', 'applied']);
  });

  test('the survey review can be voted on', async () => {
    expect(await readReviews(project({ 'first/pal.json': read('survey-review.json') }))).toHaveLength(1);
  });

  test('the ledger gives every event back, and takes more', async () => {
    const exported = await call(['trace', 'export', '--db', at('ledger.sqlite')]);
    const events = parseLines(read('events.jsonl')).map(({ schemaVersion, ...event }) => event);
    expect(parseLines(exported.stdout)).toMatchObject(events);
    const ledger = await openLedger(at('ledger.sqlite'), { create: false });
    const next = { kind: 'act', trigger: 'request', summary: 'Offered water.', uses: ['e6'] };
    expect(ledger.append(next, { agent: 'pal', session: 'sunday' }).id).toBe('e7');
    ledger.close();
  });

  test('the export and the run stand beside a new audit', async () => {
    const { cells } = await audit(at('case/pal'), { trace: at('events.jsonl'), run: at('played/pal/first') });
    expect(cells.find(({ id }) => id === 'M->A')).toMatchObject({ observed: true, causal: 'too few inputs' });
  });

  test.each(['first', 'again'])('the run gives its report with no model, under the name %s', async (name) => {
    const { tests, plays } = JSON.parse(
      readFileSync(join(import.meta.dirname, version, 'played/pal/first/report.json')),
    );
    const report = await runCase(at('case'), { name, out: at('played'), replay: true, sandbox: false });
    expect(report).toMatchObject({ tests, plays });
  });
});
