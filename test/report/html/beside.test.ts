import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { type Audit, audit, renderHtml, renderJson, renderTrace } from '../../../src/index.ts';
import { renderSurveyHtml } from '../../../src/report/html/index.ts';
import { judgeTrace } from '../../../src/trace/findings/index.ts';
import { readTraceFile } from '../../../src/trace/import/index.ts';
import { reportOf } from '../../run/report-support.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';
import { reviewed } from '../reviewed.ts';
import { button, decide, exported, noBrowser, open } from './browser.ts';

vi.setConfig({ testTimeout: TIMEOUT, hookTimeout: TIMEOUT });

const example = join(import.meta.dirname, '../../../corpus/two-paths');
const named = (result) => ({ ...result, system: { name: 'pal' } });
const overflow = (page, selector) => page.locator(selector).evaluate((one) => one.scrollWidth - one.clientWidth);

/** Overrules M->A in the page, and opens the page that `halo render` makes with the export. */
async function overruledIn(stored: Audit) {
  const page = await open(renderHtml(stored), { fragment: '#pal/M-A' });
  await decide(page.getByRole('dialog'), 'Overrule the whole cell', 'Only settings.');
  const review = await exported(page, 'pal.review.json');
  const file = join(project({ 'pal.json': renderJson(stored) }), 'pal.json');
  return open((await call(['render', file, '--review', review, '--format', 'html'])).stdout);
}

describe.skipIf(noBrowser)('pages with a model review, a trace or a run', () => {
  const audits: Record<string, Audit> = {};
  beforeAll(async () => {
    const root = join(example, 'assistant');
    audits.review = named(reviewed());
    audits.trace = named(await audit(root, { trace: join(example, 'trace.jsonl') }));
    const system = { location: root, revision: audits.trace.sources[0].revision };
    const report = reportOf([{ name: 'recall', cell: 'M->A' }], [[['recall'], 'win']], { system });
    audits.run = named(await audit(root, { run: project({ 'report.json': JSON.stringify(report) }) }));
  });

  it.each([
    ['review', 'A-M', /Disputed by model review m#2†: Words on dispute/],
    ['trace', 'M-A', /wired observed/],
    ['run', 'M-A', /recall: effect/],
  ])('with a %s, a mark of the survey opens its grounds, and every cell fits a phone', async (kind, cell, words) => {
    const page = await open(renderSurveyHtml([audits[kind]]), { viewport: { width: 390, height: 800 } });
    await page.locator(`.matrix [href="#pal/${cell}"]`).click();
    expect(await page.getByRole('dialog').innerText()).toMatch(words);
    await button(page, 'Close').click();
    await page.locator('.matrix [href="#pal"]').click();
    await page.locator('article h1').waitFor();
    const widths = [await overflow(page, 'html')];
    for (const link of await page.locator('.cells a').all()) {
      await link.click();
      await page.getByRole('dialog').waitFor();
      widths.push(await overflow(page, '.drawer-body'));
      await page.keyboard.press('Escape');
    }
    expect(widths).toEqual(Array(12).fill(0));
    const dead = await page
      .locator('a[href^="#"]')
      .evaluateAll((all) =>
        all.map((a) => a.getAttribute('href')).filter((to) => !document.getElementById(to.slice(1))),
      );
    expect(dead).toEqual([]);
  });

  it.each([
    ['review', '.rows [href="#pal/M-A"]', /overruled†‡.*Only settings\./s],
    ['trace', '.rows [href="#pal/M-A"]', /overruled‡ observed.*Only settings\./s],
    ['run', '.layers tr:has([href="#pal/M-A"])', /overruled‡\s+overruled‡.*causal/s],
  ])('with a %s, what that showed stays beside a cell that is overruled', async (kind, place, words) => {
    const page = await overruledIn(audits[kind]);
    expect(await page.locator(place).innerText()).toMatch(words);
  });

  it("a trace's own page fits a phone, and shows each cell", async () => {
    const { agent } = audits.trace.trace;
    const { events } = await readTraceFile(join(example, 'trace.jsonl'), {});
    const page = await open(renderTrace(judgeTrace(events, { agent }), 'html'), {
      viewport: { width: 390, height: 800 },
    });
    expect(await page.locator('h1').innerText()).toBe(agent);
    expect(await page.locator('main').innerText()).toMatch(/M->A\s+observed.*A->S\s+not observed/s);
    expect(await overflow(page, 'html')).toBe(0);
  });
});
