import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { audit } from '../../src/index.ts';
import { wired } from '../support/cells.ts';
import { project } from '../support/project.ts';
import { CHAT, reasons } from './support.ts';

const read = (files, options = {}) =>
  audit(project({ 'main.py': CHAT, ...files }), { jobs: 1, cache: false, ...options });

test.each([
  ['deep.py', 'x = %'],
  ['deep.js', 'x = %'],
  ['deep.ts', 'x = %'],
  ['deep.tsx', 'x = %'],
  ['deep.go', 'package main\nvar x = %'],
  ['deep.rs', 'fn main() { let x = %; }'],
  ['Deep.java', 'class Deep { int x = %; }'],
  ['deep.kt', 'val x = %'],
  ['deep.swift', 'let x = %'],
])('10,000 nested brackets in %s are a gap, and ten are not', async (path, form) => {
  const nested = (depth) => ({ [path]: `${form.replace('%', `${'(\n'.repeat(depth)}1${')\n'.repeat(depth)}`)}\n` });
  expect(reasons(await read(nested(10)))).toEqual({});
  for (const maxNesting of [undefined, 1_000_000]) {
    const result = await read(nested(10_000), { maxNesting });
    if (!maxNesting) expect(reasons(result)[path]).toMatch(/nested/);
    expect(wired(result)).toContain('M->A');
  }
});

test('a line of 50 MB is a gap, whatever the limit on size', async () => {
  const files = { 'table.py': `x = [${'1, '.repeat(17_000_000)}]\n` };
  expect(reasons(await read(files))['table.py']).toContain('--max-file-size');
  expect(reasons(await read(files, { maxFileSize: 2 ** 27 }))['table.py']).toContain('million characters');
});

test('a file on which the grammar is quadratic runs out of steps, and the next is read', async () => {
  const result = await read({ 'z.py': `x = 1\n${'# word word word\n'.repeat(20_000)}` });
  expect(reasons(result)).toEqual({ 'z.py': 'parsing ran out of its step budget' });
  expect(wired(result)).toContain('M->A');
});

test('a PDF of 5,000 pages is a gap', async () => {
  const document = await PDFDocument.create();
  for (let page = 0; page < 5000; page++) document.addPage();
  const result = await read({ 'book.pdf': Buffer.from(await document.save()) });
  expect(reasons(result)['book.pdf']).toContain('more than 1000 pages');
});
