import { beforeAll, describe, expect, it, vi } from 'vitest';
import type { Audit } from '../../../src/index.ts';
import { renderHtml, renderSurveyHtml } from '../../../src/report/html/index.ts';
import { apply, cellOf, on, PAL, read, routes } from '../../audit/review/support.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { button, noBrowser, open } from './browser.ts';

vi.setConfig({ testTimeout: TIMEOUT, hookTimeout: TIMEOUT });

const PHONE = { viewport: { width: 390, height: 500 } };
const names = (page) => page.locator('.matrix tbody th:visible').allInnerTexts();

describe.skipIf(noBrowser)('finding the way in a page', () => {
  let pal: Audit;
  let survey: string;
  let route: string;
  let steps: number;
  beforeAll(async () => {
    pal = { ...(await read(PAL)), system: { name: 'pal' } };
    const failed = { ...pal, system: { name: 'lost' }, cells: [] };
    survey = renderSurveyHtml([pal, { ...pal, system: { name: 'ace', kind: 'paper' } }, failed]);
    const [{ id, anchors }] = routes(pal, 'M->A');
    [route, steps] = [`#pal/M-A/${id}`, anchors.length];
  });

  it('keeps Next under a mouse that does not move, while the panel scrolls', async () => {
    const page = await open(renderHtml(pal), { fragment: '#pal/M-A', ...PHONE });
    const { x, y } = await button(page, 'Next').boundingBox();
    const seen = [];
    for (let clicks = 0; clicks < steps; clicks++) {
      await page.mouse.click(x + 5, y + 5);
      seen.push(await page.locator('dialog output').innerText());
    }
    expect(seen).toEqual(seen.map((_, at) => `Step ${Math.min(at + 2, steps)} of ${steps}`));
    expect(await page.locator('.drawer-body').evaluate((body) => body.scrollTop)).toBeGreaterThan(0);
  });

  it('steps through the route that was last opened', async () => {
    const two = structuredClone(pal);
    cellOf(two, 'M->A').evidence.splice(1, 0, { ...routes(pal, 'M->A')[0], id: 'second' });
    const page = await open(renderHtml(two), { fragment: '#pal/M-A' });
    await page.locator('dialog summary', { hasText: 'Route 2' }).click();
    await button(page, 'Next').click();
    expect(new URL(page.url()).hash).toBe('#pal/M-A/second/2');
  });

  it("sets each step's status clear of its title on a phone", async () => {
    const page = await open(renderHtml(pal), PHONE);
    const gaps = await page.locator('.tiles a').evaluateAll((all) =>
      all.map((tile) => {
        const [title, status] = ['b', '.status'].map((one) => tile.querySelector(one).getBoundingClientRect());
        return status.top - title.bottom;
      }),
    );
    expect(gaps.map((gap) => gap >= 0)).toEqual(Array(5).fill(true));
  });

  it('folds hundreds of memories, and leads from a route to its own among them', async () => {
    const notes = pal.stores.find(({ name }) => name === 'notes.txt');
    const copies = Array.from({ length: 300 }, (_, at) => ({ ...notes, id: `s${at}`, name: `memory ${at}` }));
    const many = structuredClone({ ...pal, stores: copies });
    for (const { id } of copies.slice(0, 10)) {
      cellOf(many, 'M->A').evidence.unshift({ ...routes(pal, 'M->A')[0], id, from: id });
    }
    const page = await open(renderHtml(many), { fragment: '#pal/M-A' });
    expect(await page.locator('.stores tbody tr:visible').count()).toBe(8);
    await page.getByRole('dialog').getByRole('link', { name: 'memory 9' }).click();
    const row = page.locator('.stores tr:has(:target)');
    await row.waitFor();
    expect(await row.locator('th').innerText()).toBe('memory 9');
    expect(await row.evaluate((one) => Math.abs(one.getBoundingClientRect().top) < innerHeight)).toBe(true);
  });

  it('says so where a link leads to a rejected route, a missing step or an unknown system', async () => {
    const rejected = await apply(pal, [on('reject', 'M->A', routes(pal, 'M->A')[0])]);
    const page = await open(renderSurveyHtml([rejected]), { fragment: `${route}/2` });
    expect(await page.getByRole('dialog', { name: /M→A/ }).innerText()).toMatch(/does not\s+hold.*I read it\./s);
    await button(page, 'Close').click();
    expect(await page.locator('.lost').isVisible()).toBe(false);
    for (const fragment of [`${route}/99`, '#nobody/M-A', '#%E0%A4%A']) {
      expect(await (await open(survey, { fragment })).locator('.lost').isVisible(), fragment).toBe(true);
    }
  });

  it('names the system and the cell at a late step, and closes onto that system', async () => {
    const page = await open(survey, { fragment: `${route}/${steps}`, ...PHONE });
    const title = page.locator('.drawer-title');
    expect([await title.innerText(), (await title.boundingBox()).y < 40]).toEqual(['M→A · pal', true]);
    expect(await page.locator('.lost').isVisible()).toBe(false);
    await button(page, 'Close').click();
    expect(await page.locator('h1:visible').innerText()).toBe('pal');
  });

  it.each([
    ['', 'tbody', '3 systems'],
    ['#pal', '.rows', 'pal'],
  ])('closes onto where it was opened from, after a reload: "%s"', async (fragment, within, title) => {
    const page = await open(survey, { fragment });
    await page.locator(`${within} [href="#pal/M-A"]`).click();
    await button(page, 'Next').click();
    await page.reload();
    await button(page, 'Close').click();
    expect(await page.locator('h1:visible').innerText()).toBe(title);
  });

  it('keeps the filters and the order in the URL', async () => {
    const page = await open(survey);
    await button(page, 'System').click();
    await page.selectOption('[name="cell"]', 'M->A');
    const link = page.url();
    await page.goto('about:blank');
    await page.goto(link);
    expect(await names(page)).toEqual(['ace', 'pal']);
    expect(await page.locator('[name="cell"]').inputValue()).toBe('M->A');
  });

  it('counts a failed case as not analysed', async () => {
    const page = await open(survey);
    await page.selectOption('[name="cell"]', 'M->A');
    await page.selectOption('[name="status"]', 'not-analysed');
    expect(await names(page)).toEqual(['lost']);
  });

  it('closes on a click on the backdrop, but not on a selection that ends there', async () => {
    const page = await open(renderHtml(pal), { fragment: '#pal/M-A' });
    await page.locator('dialog pre').first().hover();
    await page.mouse.down();
    await page.mouse.move(20, 300);
    await page.mouse.up();
    expect(await page.getByRole('dialog').count()).toBe(1);
    await page.mouse.click(20, 300);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  it("shows a claim without Markdown's marks, and its HTML as text", async () => {
    const marked = structuredClone(pal);
    const claim = cellOf(marked, 'M->A').evidence.at(-1);
    claim.anchors[0].quote = '**Pal** [recalls](https://example.com) your `last_note` in <i>full</i>.';
    const page = await open(renderHtml(await apply(marked, [on('reject', 'M->A', routes(pal, 'M->A')[0])])));
    const words = 'Pal recalls your last_note in <i>full</i>.';
    for (const place of ['.rows [href="#pal/M-A"] q', '[id="pal/mismatches"] q', '[id="pal/M-A"] blockquote']) {
      expect(await page.locator(place).allTextContents(), place).toContain(words);
    }
  });
});
