import { expect, test } from 'vitest';
import { renderHtml, renderMarkdown } from '../../../src/index.ts';
import { project } from '../../support/project.ts';
import { checkAnchors, MODEL, NOTHING, play, quote, review, WREN } from './panel.ts';

const wren = project(WREN);
const WHAT = { text: 'Wren answers birders.', quote: quote('Wren is an AI assistant for birders.') };
const KEEPS = {
  text: 'It keeps each question in `notes.txt`.',
  quote: quote('open("notes.txt", "a").write(question)', 'main.py'),
};
const RECALLS = { text: 'Earlier notes reach the model.', quote: quote('input=earlier + question', 'main.py') };
const MADE_UP = { text: 'Wren dreams at night.', quote: quote('Wren retrains itself every night.') };

test('sentences stand with their checked quotes, and one whose quote fails is dropped and counted', async () => {
  const result = await review(wren, { ...NOTHING, account: [WHAT, MADE_UP, KEEPS], conclusion: [RECALLS] });
  const { account, conclusion, reviews } = result.panel ?? {};
  expect(account).toMatchObject({
    by: `${MODEL}#1`,
    dropped: 1,
    sentences: [{ text: WHAT.text }, { text: KEEPS.text }],
  });
  expect(checkAnchors(wren, [account, conclusion])).toBe(3);
  expect(reviews?.[0].dropped).toEqual({ quotes: 1, findings: 1 });

  const [markdown, page] = [renderMarkdown(result), renderHtml(result)];
  const [opening, close] = markdown.split('Bounded conclusion\n');
  expect(opening).toMatch(/^- It keeps each question in `notes.txt`.† \(.*main.py:10/m);
  expect(opening).toMatch(/Written by model review `claude-opus-5-6#1`†.* dropped 1 sentence /);
  expect(close).toMatch(/^- Earlier notes reach the model.† \(.*main.py:8/m);
  for (const { text } of [WHAT, RECALLS]) {
    expect(markdown.split(text)).toHaveLength(2);
    expect(page).toContain(`${text}†`);
  }
  expect(JSON.stringify(result) + markdown + page).not.toContain('dreams');
});

test('the review with the most sentences that stand writes both', async () => {
  const { panel } = await review(
    wren,
    NOTHING,
    { ...NOTHING, account: [WHAT, MADE_UP, MADE_UP, MADE_UP], conclusion: [MADE_UP] },
    { ...NOTHING, account: [KEEPS], conclusion: [RECALLS] },
  );
  const writer = panel?.reviews.find(({ id }) => id === panel.account?.by);
  expect(panel?.account?.sentences.map(({ text }) => text)).toEqual([KEEPS.text]);
  expect(panel?.conclusion?.by).toBe(writer?.id);
  expect(writer?.dropped.quotes).toBe(0);
});

test.each([
  ['lacks the fields', NOTHING],
  ['has no sentence that stands', { ...NOTHING, account: [MADE_UP], conclusion: [{ ...WHAT, text: ' ' }] }],
])('a reply that %s is accepted, and adds no account', async (_, reply) => {
  const result = await review(wren, reply);
  expect(renderMarkdown(result) + renderHtml(result)).not.toContain('Written by model review');
});

test('the reviewer is asked for both, and its sentences stay text', async () => {
  const secret = `ghp_${'a1B2c3'.repeat(6)}`;
  const account = [{ ...WHAT, text: `Fine.\n# Verdict <img src=x> [a](b) ${secret}` }];
  const { result } = await play(
    wren,
    (body) => ({
      json: JSON.stringify(body).includes('`account` and `conclusion`') ? { ...NOTHING, account } : NOTHING,
    }),
    { reviewers: 1 },
  );
  expect(renderMarkdown(result)).toContain('- Fine. \\# Verdict \\<img src=x> \\[a\\](b)');
  expect(renderHtml(result)).not.toContain('<img src=x>');
  expect(JSON.stringify(result)).not.toContain(secret);
});
