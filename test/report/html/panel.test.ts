import { expect, test, vi } from 'vitest';
import { audit, renderHtml } from '../../../src/index.ts';
import { cellOf, finds, MODEL, play, quote, VEILED, WREN } from '../../read/panel/panel.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { project } from '../../support/project.ts';
import { noBrowser, open } from './browser.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const wren = project(WREN);
const BROKEN = { channels: 3 };

async function sectionOf(...replies) {
  const { result } = await play(wren, (_, n) => ({ json: replies[n] ?? BROKEN }), { reviewers: replies.length });
  const page = await open(renderHtml(result), { viewport: { width: 390, height: 800 } });
  return page.locator('section', { has: page.getByRole('heading', { name: 'Model review' }) });
}

test.skipIf(noBrowser)('a real panel shows its reviews, disputes, rationales and judgements on a phone', async () => {
  const [{ id }] = cellOf(await audit(wren), 'M->A').evidence;
  const quotes = [quote('earlier = open("notes.txt").read()', 'main.py')];
  const yes = finds(['M->S'], [quote(VEILED)], { rationale: 'It <i>says</i> so.' });
  const section = await sectionOf(
    { ...yes, disputes: [{ cell: 'M->A', evidence: id, reason: 'It is <b>always</b> empty.', quotes }] },
    { ...yes, judgements: [{ record: id, field: 'epistemic-authority', text: 'Taken on trust.', quotes }] },
    finds(['M->S'], [quote('Wren tunes its camera.')]),
    BROKEN,
  );
  for (const summary of await section.locator('summary').all()) await summary.click();
  const text = (await section.innerText()).replace(/\s+/g, ' ');
  for (const words of [
    '3 reviews voted.',
    'failed: The reply does not fit the schema',
    'It is <b>always</b> empty.',
    'M→S is insufficient by halo alone, and reported by the vote.',
    `${MODEL}#1: reported It <i>says</i> so. (README.md:5)`,
    '(it said reported, with no quote found)',
    'Taken on trust. (main.py:7)',
  ]) {
    expect(text).toContain(words);
  }
  expect(await section.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test.skipIf(noBrowser)('it says so where every review failed', async () => {
  const text = await (await sectionOf(BROKEN)).innerText();
  expect(text).toContain('Every review failed');
  expect(text).not.toMatch(/vote/);
});
