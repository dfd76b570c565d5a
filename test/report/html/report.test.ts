import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { parse } from 'parse5';
import { beforeAll, describe, expect, it } from 'vitest';
import { type Audit, audit } from '../../../src/index.ts';
import { renderHtml, renderSurveyHtml } from '../../../src/report/html/index.ts';
import { project } from '../../support/project.ts';
import { button, decide, exported, focused, noBrowser, open } from './browser.ts';

const example = (name) => join(import.meta.dirname, '../../../corpus/examples', name);
const cellOf = (result, id) => result.cells.find((cell) => cell.id === id);
const decisionsIn = (path) => JSON.parse(readFileSync(path, 'utf8')).decisions;
const reviewFile = (decisions) =>
  join(project({ 'x.review.json': JSON.stringify({ schemaVersion: 1, decisions }) }), 'x.review.json');

let runner: Audit;
let muse: Audit;
let survey: string;

beforeAll(async () => {
  runner = await audit(example('errand-runner'), { domain: 'digital', kind: 'repository' });
  muse = await audit(example('muse'), { domain: 'creative', kind: 'product' });
  const variant = { id: 'muse-lite', label: 'lite', note: 'Same row offline.' };
  survey = renderSurveyHtml([muse, runner, { ...muse, system: { ...muse.system, kind: 'paper', variant } }]);
});

/** The audit with a dispute, a rubric, a gap and an idle decision, and with `text` in each field of free text. */
function withText(text) {
  const [route] = cellOf(runner, 'M->A').evidence;
  const { anchors } = route;
  const full = structuredClone(runner);
  full.system.variant = { id: 'v', label: '', note: '', configuration: '' };
  cellOf(full, 'M->A').disputes = [{ by: 'm#1', evidence: route.id, reason: 'text', anchors }];
  const item = { id: 'i', title: '', question: '', status: 'wired', evidence: [{ kind: 'route', id: 'r', anchors }] };
  full.rubrics = [{ id: 'r', title: '', items: [item] }];
  full.coverage.skipped = [{ source: 'SRC-1', path: '', reason: 'text' }];
  full.userReview = {
    decisions: [{ verdict: 'reject', cell: 'M->A', evidence: 'old', reason: 'text', state: 'gone', removed: [] }],
    changed: [],
  };
  const free = /^(name|quote|note|symbol|location|revision|title|question|configuration|domain|ends|linkBase)$/;
  return JSON.parse(JSON.stringify(full), (key, value) => {
    if (key === 'path') return `${text}.ts`;
    return free.test(key) || (key === 'reason' && value === 'text') ? text : value;
  });
}

describe('the markup', () => {
  const elements = (node) =>
    (node.childNodes ?? []).flatMap((child) => (child.tagName ? [child, ...elements(child)] : []));
  const shape = (markup) =>
    elements(parse(markup))
      .filter(({ tagName }) => !['span', 'wbr', 'code'].includes(tagName))
      .map(({ tagName, attrs }) => [tagName, ...attrs.map(({ name }) => name)].join(' '));

  it('has the same elements and attributes whatever the audited text is', () => {
    const plain = shape(renderSurveyHtml([withText('plain')]));
    const pieces = [
      '</script>',
      '<!--',
      '<b>',
      '"',
      "'",
      ' x=',
      '&lt;',
      '`',
      '\u202e',
      '\0',
      '\n',
      'javascript:',
      '/*',
    ];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => `${all.join('')}z`);
    fc.assert(
      fc.property(texts, (text) => {
        const markup = renderSurveyHtml([withText(text)]);
        expect(shape(markup)).toEqual(plain);
        expect(markup.includes('\u202e') || markup.includes('href="javascript:')).toBe(false);
      }),
      { seed: 6, numRuns: 10 },
    );
  });

  it('shows a system whose audit failed as a full row of question marks, with its cause', () => {
    const variant = { id: 'lost', note: 'Failed: no such folder.' };
    const markup = renderSurveyHtml([muse, { ...muse, system: { name: 'Lost', variant }, cells: [] }]);
    const rows = elements(parse(markup)).filter(({ attrs }) => attrs.some(({ name }) => name === 'data-text'));
    expect(rows.map(({ childNodes }) => childNodes.filter(({ tagName }) => tagName).length)).toEqual([16, 16]);
    expect(markup).toContain('Failed: no such folder.');
    expect(markup).not.toContain('#lost');
  });

  it('gives each element its own id, and each inner link a target, though an audit is given twice', () => {
    const attrs = elements(parse(renderSurveyHtml([runner, muse, muse]))).flatMap((element) => element.attrs);
    const ids = attrs.filter(({ name }) => name === 'id').map(({ value }) => `#${value}`);
    const targets = attrs.filter(({ name, value }) => name === 'href' && value[0] === '#').map(({ value }) => value);
    expect(new Set(ids).size).toBe(ids.length);
    expect(targets.length).toBeGreaterThan(33);
    expect(targets.filter((target) => !ids.includes(target))).toEqual([]);
  });
});

describe.skipIf(noBrowser)('an audit in the browser', () => {
  it('tells the channels apart by line, mark and word', async () => {
    const page = await open(renderHtml(muse), { forcedColors: 'active' });
    const looks = await page
      .locator('.channel')
      .evaluateAll((all) =>
        all.map((one) => [
          one.lastElementChild.textContent,
          getComputedStyle(one.querySelector('.shaft')).strokeDasharray,
        ]),
      );
    const lines = Object.fromEntries(looks);
    expect(looks).toHaveLength(6);
    expect(Object.keys(lines).sort()).toEqual(['– not found', '○ claimed', '● wired']);
    expect(new Set(Object.values(lines)).size).toBe(3);
    await page.locator('.channel.claimed .name').first().click();
    const [claim] = cellOf(muse, 'S->M').evidence;
    expect(await page.locator('dialog blockquote').first().innerText()).toBe(
      claim.anchors[0].quote.replace(/\s+/g, ' '),
    );
  });

  it('steps through a route by keyboard, links to the step, and gives the focus back', async () => {
    const linkBase = 'https://github.com/o/r/blob/abc/';
    const page = await open(renderHtml({ ...runner, sources: [{ ...runner.sources[0], linkBase }] }));
    const { anchors } = cellOf(runner, 'S->M').evidence[0];
    const current = page.locator('dialog .card[open] [aria-current]');
    await page.locator('.rows a').first().focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.getByRole('dialog', { name: /S→M/ }).waitFor();
    await page.keyboard.press('ArrowRight');
    expect(await current.locator('pre').innerText()).toContain(anchors[1].quote.trim().split('\n')[0]);
    expect(await current.locator('.line').first().getAttribute('data-line')).toBe(String(anchors[1].startLine));
    expect(await current.locator('a').getAttribute('href')).toContain(`${linkBase}${anchors[1].path}#L`);
    expect(await page.locator('dialog .hljs-keyword').count()).toBeGreaterThan(0);
    const link = page.url();
    await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(0);
    expect(await focused(page)).toBe('#errand-runner/S-M');

    await page.goto('about:blank');
    await page.goto(link);
    const output = page.locator('dialog output').first();
    expect(await output.innerText()).toBe(`Step 2 of ${anchors.length}`);
    await button(page, 'Previous').first().click();
    await page.keyboard.press('ArrowLeft');
    expect(await output.innerText()).toBe(`Step 1 of ${anchors.length}`);
  });

  it('exports decisions that change the cell, and keeps them in the next export', async () => {
    const page = await open(renderHtml(muse), { fragment: '#muse/revision' });
    const dialog = page.getByRole('dialog');
    await decide(dialog, 'Reject', '   ');
    expect(await page.locator('.tray').isVisible()).toBe(false);
    await page.keyboard.press('Escape');
    const { evidence, status } = cellOf(muse, 'revision');
    for (const _ of evidence) await decide(dialog, 'Reject', 'Only a plan.');
    await page.reload();
    const first = await exported(page, 'muse.review.json');
    const quotes = evidence[0].anchors.map(({ quote }) => quote);
    const rejection = { verdict: 'reject', cell: 'revision', evidence: evidence[0].id, reason: 'Only a plan.', quotes };
    expect(decisionsIn(first)[0]).toEqual(rejection);
    const reviewed = await audit(example('muse'), { review: first });
    expect([status, cellOf(reviewed, 'revision').status]).toEqual(['claimed', 'uninspected']);

    const next = await open(renderHtml(reviewed), { fragment: '#muse/S-A' });
    expect(await next.locator('.tiles [href="#muse/revision"] .badge').innerText()).toContain('not found‡');
    await decide(next.getByRole('dialog'), 'Accept', 'Checked.');
    const second = decisionsIn(await exported(next, 'muse.review.json'));
    expect(second).toEqual([...decisionsIn(first), expect.objectContaining({ verdict: 'accept', cell: 'S->A' })]);
    await button(next, 'Clear exported drafts').click();
    await next.reload();
    expect([await next.locator('.tray').isVisible(), await button(next, 'Undo').count()]).toEqual([false, 0]);
  });

  it('declares a store not memory, and carries every earlier decision over', async () => {
    const add = (quote) => ({
      verdict: 'add',
      cell: 'M->S',
      reason: 'Seen.',
      anchors: [{ path: 'src/agent.ts', quote }],
    });
    const gone = { verdict: 'reject', cell: 'revision', evidence: 'old-route', reason: 'A log.' };
    const review = reviewFile([add('const client = new Anthropic();'), add('no such line'), gone]);
    const page = await open(renderHtml(await audit(example('errand-runner'), { review })));
    expect(await page.locator('[id$="/decisions"] .tag').allInnerTexts()).toEqual(
      Array(2).fill('evidence gone: no effect'),
    );
    await decide(page.locator('.stores tr', { hasText: 'durable' }), 'Not memory', 'A cache.');
    const path = await exported(page, 'errand-runner.review.json');
    expect(decisionsIn(path)).toEqual(expect.arrayContaining([gone, add('no such line')]));
    const result = await audit(example('errand-runner'), { review: path });
    expect(cellOf(result, 'M->S').status).toBe('wired');
    expect([runner, result].map((one) => cellOf(one, 'outcome').status)).toEqual(['wired', 'claimed']);
  });

  it('asks before it is left with decisions that the browser cannot keep', async () => {
    const before = () => {
      Storage.prototype.setItem = () => {
        throw new Error('blocked');
      };
    };
    const page = await open(renderHtml(runner), { before });
    const asks = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    expect(await asks()).toBe(false);
    await decide(page.locator('.stores'), 'Not memory', 'A cache.');
    expect(await asks()).toBe(true);
    await button(page, 'Undo').click();
    expect(await asks()).toBe(false);
  });

  it('shows markup as text, fits a phone in the dark, and runs no script but its own', async () => {
    const text = `</script><img src=x>"'\u202e${'w'.repeat(90)}`;
    const options = { viewport: { width: 360, height: 700 }, colorScheme: 'dark' };
    const page = await open(renderSurveyHtml([withText(text)]), options);
    const overflow = (selector) => page.locator(selector).evaluate((one) => one.scrollWidth - one.clientWidth);
    expect(await overflow('html')).toBe(0);
    await page.locator('tbody [href="#v"]').click();
    expect(await page.locator('article h1').innerText()).toBe(text.replace('\u202e', '\\u202e'));
    await page.locator('.rows [href="#v/M-A"]', { hasText: 'disputed†' }).click();
    await decide(page.getByRole('dialog'), 'Accept', text);
    expect([await overflow('html'), await overflow('.drawer-body'), await page.locator('img').count()]).toEqual([
      0, 0, 0,
    ]);
    expect(decisionsIn(await exported(page, 'v.review.json')).at(-1).quotes[0]).toBe(text);
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(Math.max(...paper.match(/\d+/g).map(Number))).toBeLessThan(50);
    const policy = await page.locator('[http-equiv="Content-Security-Policy"]').getAttribute('content');
    expect(policy).toMatch(/^default-src 'none'; style-src 'sha256-[^ ]+'; script-src( 'sha256-[^ ]+')+;/);
  });

  it('shows the evidence without scripts, and all of it in print', async () => {
    const plain = await open(survey, { javaScriptEnabled: false });
    expect(await plain.locator('[id="errand-runner/M-A"] pre').first().isVisible()).toBe(true);
    expect(await plain.locator('button:enabled:visible').count()).toBe(0);
    const page = await open(renderHtml(runner));
    expect(await page.locator('pre:visible').count()).toBe(0);
    await page.emulateMedia({ media: 'print' });
    const hidden = await page.locator('pre').evaluateAll((all) => all.filter((one) => !one.checkVisibility()).length);
    expect([hidden, await page.locator('button:visible').count()]).toEqual([0, 0]);
  });
});

describe.skipIf(noBrowser)('a survey in the browser', () => {
  const names = (page) => page.locator('.matrix tbody th a:visible').allInnerTexts();

  it('sorts, filters and counts', async () => {
    const page = await open(survey);
    const claimed = page.locator('[data-count="claimed"] [data-cell="M->A"]');
    expect(await claimed.innerText()).toBe('2');
    await button(page, 'M→A').click();
    expect(await names(page)).toEqual(['errand-runner', 'muse', 'muse (lite)']);
    await button(page, 'M→A').click();
    expect((await names(page)).at(-1)).toBe('errand-runner');
    for (const [name, value, left] of [
      ['domain', 'creative', ['muse', 'muse (lite)']],
      ['kind', 'paper', ['muse (lite)']],
      ['cell', 'M->A', ['errand-runner']],
      ['status', 'excluded', []],
    ]) {
      await page.selectOption(`[name="${name}"]`, value);
      expect(await names(page)).toEqual(left);
      await button(page, 'Clear').click();
    }
    await page.getByRole('searchbox').fill('OFFLINE row');
    expect([await names(page), await claimed.innerText()]).toEqual([['muse (lite)'], '1']);
  });

  it('leads from a mark to its evidence, and exports a file for each system', async () => {
    const page = await open(survey);
    const dialog = page.getByRole('dialog');
    await page.locator('tbody [href="#muse"]').focus();
    for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await decide(dialog, 'Accept', 'One.');
    await page.goBack();
    await dialog.waitFor({ state: 'hidden' });
    expect(await focused(page)).toBe('#errand-runner/S-A');
    await page.getByRole('link', { name: 'muse (lite), M→A: claimed' }).click();
    await decide(dialog, 'Reject', 'Two.');
    const files = [await exported(page, 'errand-runner.review.json'), await exported(page, 'muse-lite.review.json')];
    expect(files.map((path) => [basename(path), ...decisionsIn(path).map(({ reason }) => reason)])).toEqual([
      ['errand-runner.review.json', 'One.'],
      ['muse-lite.review.json', 'Two.'],
    ]);
    expect(await button(page, 'Export muse.review.json').count()).toBe(0);
  });
});
