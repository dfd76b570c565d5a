import fc from 'fast-check';
import { parse } from 'parse5';
import { describe, expect, test } from 'vitest';
import { renderRun } from '../../src/run/report/index.ts';
import { runReportSchema } from '../../src/run/report-schema.ts';
import { hostile, squeeze, structure } from '../report/hostile.ts';
import { noBrowser, open } from '../report/html/browser.ts';
import { nodesOf, textOf } from '../report/parse-back.ts';
import { everyVerdict, reportOf } from './report-support.ts';

const report = everyVerdict();
const READ = ['text', 'md', 'html'] as const;

test.each(READ)('%s leads with the verdicts, and has the pairs, failures, tokens and limits', (format) => {
  const shown = renderRun(report, format);
  const lead = shown.indexOf('An effect in 2 of 6 tests. Inconclusive: 2.');
  expect(lead).toBeGreaterThan(0);
  for (const words of [
    'Cutting profile and summary together has an effect',
    '12 of 96 plays failed',
    'diary never fired',
    'too few inputs',
    'Changed plain',
    '12 × Crashed plain',
    '9,600 for the system, 7,200 for the judge',
    'The model is scripted',
    'No detectable effect is not no effect',
  ]) {
    expect(shown.indexOf(words), words).toBeGreaterThan(lead);
  }
  expect(shown).not.toContain('tests the mechanism');
});

test.each(READ)('%s says what a boundary case tests, and that a run stopped', (format) => {
  const design = { identity: 'tester', model: { kind: 'own', about: '' } };
  const closed = reportOf([{ name: 'off', kind: 'boundary' }], [[['off'], 'crash']], design);
  const shown = renderRun({ ...closed, stopped: 'the budget was spent' }, format);
  expect(shown).toContain('“tester”. This tests the mechanism, not what was learned about a user.');
  expect(shown).toContain('The run stopped early: the budget was spent.');
  expect(shown).toContain('No test was conclusive.');
  expect(shown).not.toMatch(/scripted model|is scripted/);
});

test('the text plot puts each interval on one axis, and no dot for a cut that never fired', () => {
  const plot = nodesOf(renderRun(report, 'md')).find(({ type }) => type === 'code').value;
  expect(plot.split('\n').slice(1, 9)).toEqual([
    '                  -1              0              +1',
    'profile                       [---o---]             0.00 (-0.24 to +0.24)',
    'summary                       [---o---]             0.00 (-0.24 to +0.24)',
    'profile + summary             ::::|::::   [-------# +1.00 (+0.52 to +1.00)',
    'diary                         ::::|::::             not measured',
    'tools                         ::::|::::             not measured',
    'nudges            #-------]   ::::|::::             -1.00 (-1.00 to -0.52)',
    'noise floor                   [---o---]             0.00 (-0.24 to +0.24)',
  ]);
  expect(renderRun(report, 'text')).toContain(plot);
});

test('outputs, names and causes stay text in every format', () => {
  const elements = (node) => [node.tagName ?? [], ...(node.childNodes ?? []).map(elements)].flat();
  const [markdown, page] = [structure(nodesOf(renderRun(report, 'md'))), elements(parse(renderRun(report, 'html')))];
  const property = fc.property(hostile, (words) => {
    const odd = everyVerdict({ words });
    const nodes = nodesOf(renderRun(odd, 'md'));
    expect(structure(nodes)).toEqual(markdown);
    expect(squeeze(textOf(nodes[0]))).toContain(squeeze(odd.tests[2].pairs[0].cut));
    expect(elements(parse(renderRun(odd, 'html')))).toEqual(page);
    expect(runReportSchema.parse(JSON.parse(renderRun(odd, 'json')))).toEqual(odd);
    for (const format of [...READ, 'json'] as const) {
      expect(renderRun(odd, format)).not.toMatch(/(?![\t\n])[\p{Cc}\u202e]/u);
    }
  });
  fc.assert(property, { seed: 9, numRuns: 30 });
}, 60_000);

describe.skipIf(noBrowser)('in a browser', { timeout: 60_000 }, () => {
  test('draws each estimate at its value, and tells the verdicts apart without colour', async () => {
    const page = await open(renderRun(report, 'html'), { forcedColors: 'active' });
    const dots = await page.locator('.plot svg').evaluateAll((plots) =>
      plots.map((plot) => {
        const dot = plot.querySelector('circle');
        if (!dot) return 'none';
        const [axis, box, style] = [plot.getBoundingClientRect(), dot.getBoundingClientRect(), getComputedStyle(dot)];
        const value = (2 * (box.x + box.width / 2 - axis.x)) / axis.width - 1;
        return `${Math.round(value * 10) / 10} ${style.fill === style.stroke ? 'filled' : 'hollow'}`;
      }),
    );
    expect(dots).toEqual(['0 hollow', '0 hollow', '1 filled', 'none', 'none', '-1 filled', '0 hollow']);
    expect(await page.getByRole('img', { name: 'nudges: -1.00 (-1.00 to -0.52)' }).count()).toBe(1);
  });

  test('fits a phone in the dark, with long words and every pair open', async () => {
    const long = everyVerdict({ words: `<img src=x onerror=alert(1)>${'w'.repeat(300)}` });
    const page = await open(renderRun(long, 'html'), { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
    for (const summary of await page.locator('summary:has(.quiet)').all()) await summary.click();
    expect(await page.locator('.output').first().innerText()).toContain('<img src=x');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(21, 23, 26)');
  });
});
