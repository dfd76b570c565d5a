import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { type Audit, openReview, renderJson } from '../../../src/index.ts';
import { renderHtml } from '../../../src/report/html/index.ts';
import { add, apply, cellOf, FIVE, GUESS, overrule, PAL, read, states } from '../../audit/review/support.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { call } from '../../support/cli.ts';
import { project } from '../../support/project.ts';
import { button, decide, exported, noBrowser, open, openBeside } from './browser.ts';

vi.setConfig({ testTimeout: TIMEOUT, hookTimeout: TIMEOUT });

const named = (audit) => ({ ...audit, system: { name: 'pal' } });
const save = (page) => exported(page, 'pal.review.json');
const decisionsIn = (path) => JSON.parse(readFileSync(path, 'utf8')).decisions;
const reasons = async (page) => decisionsIn(await save(page)).map(({ reason }) => reason);

async function reject(page, cell, reason) {
  await page.evaluate((id) => Object.assign(location, { hash: id }) && null, `#pal/${cell}`);
  await decide(page.locator(`dialog [id="pal/${cell}"]`), 'Reject', reason);
}

async function rendered(audit, review) {
  const file = join(project({ 'pal.json': renderJson(audit) }), 'pal.json');
  const { stdout, stderr } = await call(['render', file, '--review', review, '--format', 'json']);
  return { result: JSON.parse(stdout), stderr };
}

describe.skipIf(noBrowser)('reviewing in the page', () => {
  let pal: Audit;
  beforeAll(async () => {
    pal = named(await read(PAL));
  });

  it('keeps earlier additions through an export and halo render', async () => {
    const stored = named(
      await read(PAL, [add('attribution', GUESS), add('A->S', { path: 'main.py', quote: 'print' })]),
    );
    const page = await open(renderHtml(stored));
    await reject(page, 'M-A', 'A cache.');
    const { result, stderr } = await rendered(stored, await save(page));
    expect([states(result), stderr]).toEqual([Array(3).fill('applied'), '']);
    expect(['attribution', 'A->S', 'M->A'].map((id) => cellOf(result, id).status)).toEqual([
      'claimed',
      'wired',
      'claimed',
    ]);
  });

  it('does not call a cell not found when all the routes that it shows are rejected', async () => {
    const stored = named(await read(FIVE));
    const page = await open(renderHtml(stored), { fragment: '#pal/M-A' });
    await page.locator('dialog details').evaluateAll((all) => all.map((one) => one.setAttribute('open', '')));
    for (const _ of cellOf(stored, 'M->A').evidence) await decide(page.getByRole('dialog'), 'Reject', 'A cache.');
    const { result, stderr } = await rendered(stored, await save(page));
    expect(cellOf(result, 'M->A').reason).toBe('not-analysed');
    expect(stderr).toContain('may not hold every route of M->A');
  });

  it('exports the first decision again after it was cleared, and after a reload', async () => {
    const page = await open(renderHtml(pal));
    await reject(page, 'M-A', 'One.');
    await save(page);
    await button(page, 'Clear exported drafts').click();
    await page.reload();
    await reject(page, 'S-M', 'Two.');
    expect(await reasons(page)).toEqual(['One.', 'Two.']);
  });

  it.each([
    ['deleted', () => [], ['Two.']],
    ['reworded', ([one]) => [{ ...one, reason: 'Better.' }], ['Better.', 'Two.']],
  ])('does not bring back a decision that was %s in the file', async (_, edit, expected) => {
    const page = await open(renderHtml(pal));
    await reject(page, 'M-A', 'One.');
    const file = await save(page);
    writeFileSync(file, JSON.stringify({ schemaVersion: 1, decisions: edit(decisionsIn(file)) }));
    const next = await openBeside(page, renderHtml((await openReview(file)).apply(pal)));
    await reject(next, 'S-M', 'Two.');
    expect(await reasons(next)).toEqual(expected);
    await button(next, 'Forget').click();
    expect(await next.locator('.tray').innerText()).not.toContain('One.');
  });

  it('offers a decision whose file was never applied, and keeps one in the older tab', async () => {
    const page = await open(renderHtml(pal));
    await reject(page, 'M-A', 'One.');
    const applied = await openBeside(page, renderHtml(await apply(pal, decisionsIn(await save(page)))));
    expect(await applied.locator('.tray').isVisible()).toBe(false);
    await reject(page, 'S-M', 'Two.');
    expect(await reasons(page)).toEqual(['One.', 'Two.']);
    await button(applied, 'Restore as drafts').click();
    expect(await reasons(applied)).toEqual(['One.', 'Two.']);
  });

  it('takes no decision that halo would refuse beside an earlier one', async () => {
    const page = await open(renderHtml(pal));
    await decide(page.locator('.stores tr', { hasText: 'notes.txt' }), 'Not memory', 'A cache.');
    await page.locator('.rows [href="#pal/M-A"]').click();
    await decide(page.getByRole('dialog'), 'Accept', 'Seen.');
    expect(await page.getByRole('alert').innerText()).toContain('not memory (“A cache.”)');
    expect(await reasons(page)).toEqual(['A cache.']);
  });

  it('overrules a whole cell, and keeps that in the next export', async () => {
    const stored = named(await read(FIVE));
    const page = await open(renderHtml(stored), { fragment: '#pal/M-A' });
    await decide(page.getByRole('dialog'), 'Overrule the whole cell', 'A <b>cache</b>.');
    const { result, stderr } = await rendered(stored, await save(page));
    expect([cellOf(result, 'M->A').reason, stderr]).toEqual(['overruled', '']);

    const next = await open(renderHtml(result), { fragment: '#pal/M-A' });
    expect(await next.locator('.drawer-body .callout').innerText()).toContain('A <b>cache</b>.');
    expect(await next.locator('dialog .badge').innerText()).toContain('overruled‡');
    expect(await next.locator('dialog .decide').count()).toBe(0);
    await reject(next, 'S-M', 'Two.');
    expect(decisionsIn(await save(next))[0]).toEqual(overrule('M->A', 'A <b>cache</b>.'));
  });

  it.each([
    ['Accept', 'Overrule the whole cell', 'You accepted evidence in M->A'],
    ['Overrule the whole cell', 'Accept', 'You overruled this cell'],
  ])('after %s, refuses %s', async (first, second, words) => {
    const page = await open(renderHtml(pal), { fragment: '#pal/M-A' });
    await decide(page.getByRole('dialog'), first, 'One.');
    await decide(page.getByRole('dialog'), second, 'Two.');
    expect(await page.getByRole('alert').innerText()).toContain(words);
    expect(await reasons(page)).toEqual(['One.']);
  });

  it('lists the drafts, leads to each, and shows one on its folded route', async () => {
    const page = await open(renderHtml(pal));
    await decide(page.locator('.stores tr', { hasText: 'diary.txt' }), 'Not memory', 'A log.');
    await reject(page, 'M-A', 'One.');
    const summary = page.locator('dialog .card summary').first();
    await summary.click();
    expect(await summary.locator('.tag').innerText()).toBe('rejected');
    await button(page, 'Close').click();
    await page.getByText('List the drafts').click();
    await page.locator('.tray li', { hasText: 'One.' }).getByRole('link').click();
    await page.locator('dialog .card[open] q', { hasText: 'One.' }).waitFor();
    await button(page, 'Undo: One.').click();
    expect(await summary.locator('.tag').count()).toBe(0);
    expect(await reasons(page)).toEqual(['A log.']);
    expect(await page.locator('.tray > p').innerText()).toContain('delete any YAML review');
  });

  it('keeps a half-typed reason when another tab saves', async () => {
    const page = await open(renderHtml(pal), { fragment: '#pal/M-A' });
    await button(page.getByRole('dialog'), 'Reject').first().click();
    await page.getByRole('textbox').fill('Half a');
    await reject(await openBeside(page, renderHtml(pal)), 'S-M', 'Other tab.');
    await page.locator('.tray', { hasText: '1 decision to export' }).waitFor();
    await button(page, 'Save').click();
    expect(await reasons(page)).toEqual(['Other tab.', 'Half a']);
  });
});
