import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { rubricSchema } from '../../../src/claims/rubrics/schema.ts';
import { InputError } from '../../../src/core/errors.ts';
import { audit } from '../../../src/index.ts';
import { TIMEOUT } from '../../support/cells.ts';
import { project } from '../../support/project.ts';

vi.setConfig({ testTimeout: TIMEOUT });

const manual = readFileSync(new URL('../../../docs/claims.md', import.meta.url), 'utf8');
const EXAMPLE = /```yaml\n([^`]+)```/.exec(manual)[1];
const saved = (text) => `${project({ 'privacy.yaml': text })}/privacy.yaml`;
const ask = (rubric, text = 'Wren chats.') => audit(project({ 'README.md': text }), { rubric: [saved(rubric)] });
const answers = ({ rubrics }) => rubrics[0].items.map(({ status, reason }) => reason ?? status);
const withClaim = (phrase, words = {}) =>
  JSON.stringify({
    schemaVersion: 1,
    id: 'a',
    title: 'A',
    words,
    items: [{ id: 'a', title: 'A', question: 'A?', claims: [phrase] }],
  });

test.each([
  ['Conversations are encrypted on disk. You can erase any memory.', ['claimed', 'claimed']],
  ['Conversations could be encrypted.', ['not-found', 'not-found']],
  ['Transcripts are not encrypted. Other assistants wipe each conversation.', ['excluded', 'not-found']],
])("the manual's rubric reads %j", async (text, expected) => {
  expect(answers(await ask(EXAMPLE, text))).toEqual(expected);
});

test('a rubric saved as UTF-16 with CRLF is the same rubric', async () => {
  const bytes = Buffer.from(`\uFEFF${EXAMPLE.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(answers(await ask(bytes, 'It encrypts each memory.'))).toEqual(['claimed', 'not-found']);
});

test.each([
  [EXAMPLE.replace('schemaVersion: 1', 'schemaVersion: 2'), /version 2 of the rubric format/],
  [EXAMPLE.replace('id: erasable', 'id: encrypted'), /items\[1\]\.id: "encrypted" is used twice/],
  [EXAMPLE.replace('byUser', 'byuser'), /items\[1\]\.claims\[0\]: unknown field "byuser"/],
  [withClaim('(a+)+$'), /items\[0\]\.claims\[0\]: .* no regular expression/],
  [withClaim(' , '), /holds no word/],
  [withClaim('a|'), /holds no word/],
  [withClaim('...'), /Put a word on each side/],
  [withClaim({ near: 'a' }), /matches no words/],
  [withClaim('<a>', { a: '<a> b' }), /words\.a: <a> names no list/],
])('a faulty rubric is refused: %#', async (rubric, message) => {
  await expect(ask(rubric)).rejects.toThrow(new RegExp(`privacy\\.yaml: .*${message.source}`));
});

test('a misspelt name, and two rubrics with one id, are refused', async () => {
  await expect(audit('.', { rubric: ['safeguard'] })).rejects.toThrow('Name safeguards, or a rubric file');
  await expect(audit('.', { rubric: [saved(EXAMPLE), saved(EXAMPLE)] })).rejects.toThrow('also called "privacy"');
});

test('lists that double at each step do not blow up', async () => {
  const words = { l0: 'a' };
  for (let n = 1; n < 40; n++) words[`l${n}`] = `a, <l${n - 1}> ... <l${n - 1}>`;
  expect(answers(await ask(withClaim('<l39> z', words), `${'a '.repeat(40)}y.`))).toEqual(['not-found']);
});

test('any phrase is refused, or needs a word of its own', async () => {
  const phrase = fc.array(fc.constantFrom('cat', '*', '|', '...', ' ', ',', '<x>', ';', '.', '-', '?'), {
    maxLength: 5,
  });
  const property = fc.asyncProperty(phrase, async (parts) => {
    const result = await ask(withClaim(parts.join(''), { x: 'dog' }), 'Wren reads; it - writes.').catch(
      (error) => error,
    );
    if (!(result instanceof InputError)) expect(answers(result)).toEqual(['not-found']);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

test('the format has a JSON Schema', () => {
  expect(z.toJSONSchema(rubricSchema, { io: 'input' }).required).toEqual(['schemaVersion', 'id', 'title', 'items']);
});
