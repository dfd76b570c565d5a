import { join } from 'node:path';
import fc from 'fast-check';
import { degrees, PDFDocument, PDFHexString, PDFName, StandardFonts } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { type AuditOptions, audit, renderMarkdown } from '../../../src/index.ts';
import { loadSources } from '../../../src/sources/load.ts';
import { typeset } from '../../../tools/bench/typeset.ts';
import { project } from '../../support/project.ts';

const INTRO =
  'Wren is an AI assistant that is built on a large language model. It runs on a laptop, and we describe how the agent works in the sections that follow.';
const CLAIM = 'The assistant stores each conversation in long-term memory.';

const saved = (pdf: Buffer) => join(project({ 'paper.pdf': pdf }), 'paper.pdf');
const read = (pdf: Buffer, options?: AuditOptions) => audit(saved(pdf), options);
const evidenceOf = async (pdf: Buffer) => (await read(pdf)).cells.flatMap((cell) => cell.evidence);

async function paragraphsOf(pdf: Buffer) {
  const [source] = await loadSources([saved(pdf)]);
  return (source.files[0]?.text ?? '')
    .trim()
    .split('\n\n')
    .map((text) => text.replaceAll('\n', ' '));
}

async function edited(pdf: Buffer, edit: (document: PDFDocument) => unknown) {
  const document = await PDFDocument.load(pdf);
  await edit(document);
  return Buffer.from(await document.save({ useObjectStreams: false }));
}

describe('layout', () => {
  test('any paragraphs come back whole and in order, however they are set', async () => {
    const word = fc.constantFrom('the', 'agent', 'reads', 'notes', 'before', 'a', 'reply', 'is', 'sent');
    const paragraph = fc
      .array(word, { minLength: 30, maxLength: 250, size: 'max' })
      .map((words) => `Then ${words.join(' ')}.`);
    const layout = fc.record({
      columns: fc.constantFrom(1, 2),
      byRows: fc.boolean(),
      header: fc.constantFrom('Preprint', undefined),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(paragraph, { minLength: 14, maxLength: 20 }), layout, async (paragraphs, options) => {
        expect(await paragraphsOf(await typeset(paragraphs, options))).toEqual(paragraphs);
      }),
      { seed: 7, numRuns: 10, endOnFailure: true },
    );
  }, 60_000);

  test.each([1, 2] as const)(
    'in %i columns, a sentence is whole around a footnote, a header and a figure',
    async (columns) => {
      const turn = columns === 2 ? '\f' : ' ';
      const pdf = await typeset(
        [
          '# 1 Method',
          INTRO,
          INTRO,
          `${INTRO} The assistant stores${turn}each conver-\fsation in long-term memory. ${INTRO}`,
        ],
        {
          columns,
          title: 'Wren',
          header: 'Under review',
          footnote: 'Work done on leave.',
          caption: 'Figure 1: The parts.',
        },
      );
      const [claim] = await evidenceOf(pdf);
      expect(claim).toMatchObject({ section: ['Wren', '1 Method'], anchors: [{ quote: CLAIM, page: 1 }] });
      const paragraphs = await paragraphsOf(pdf);
      expect(paragraphs).toEqual(expect.arrayContaining(['Figure 1: The parts.', 'Work done on leave.']));
      expect(paragraphs.join()).not.toContain('Under review');
    },
  );

  test('the anchor and the report give the page of the occurrence that was judged', async () => {
    const pdf = await typeset([INTRO, '# 1 Related Work', `${CLAIM}\f${INTRO}`, '# 2 Method', `${INTRO}\f${CLAIM}`], {
      columns: 1,
    });
    const result = await read(pdf);
    const pages = result.cells.flatMap((cell) => cell.evidence).map(({ anchors }) => anchors[0].page);
    expect(new Set(pages)).toEqual(new Set([3]));
    expect(renderMarkdown(result)).toMatch(/paper\.pdf, page 3`\]\(\S+\/paper\.pdf#page=3\)/);
  });

  test('references and appendices are left out, and a later chapter is not', async () => {
    const body = ['# 1 Method', INTRO, '# References', CLAIM];
    expect(await paragraphsOf(await typeset([...body, '# A Prompts', CLAIM]))).toEqual(['# 1 Method', INTRO]);
    expect((await paragraphsOf(await typeset([...body, '# 2 Storage', INTRO]))).slice(2)).toEqual([
      '## 2 Storage',
      INTRO,
    ]);
  });

  test.each([
    ['per-\nsonal', 'personal'],
    ['long-\nterm', 'long-term'],
    ['long-\ner', 'longer'],
    ['LLM-\nbased', 'LLM-based'],
    ['short-\nand long-term', 'short- and long-term'],
    ['re-ranked and re-\nranked', 're-ranked and re-ranked'],
  ])('%j reads as %j', async (broken, whole) => {
    expect(await paragraphsOf(await typeset([`It keeps ${broken} notes.`]))).toEqual([`It keeps ${whole} notes.`]);
  });

  test('ligatures are spelled out; footnote marks and a stamp in the margin are dropped', async () => {
    const pdf = await edited(await typeset([INTRO]), async (document) => {
      const font = await document.embedFont(StandardFonts.TimesRoman);
      const page = document.getPage(0);
      const text = 'It keeps a pro#le';
      const x = 72 + font.widthOfTextAtSize(text, 10);
      page.drawText(text, { x: 72, y: 500, size: 10, font });
      page.drawText('2', { x, y: 504, size: 7, font });
      page.drawText('of the user.', { x: x + 6, y: 500, size: 10, font });
      page.drawText('arXiv stamp', { x: 30, y: 480, size: 20, font, rotate: degrees(90) });
      await document.flush();
      const encoding = document.context.obj({ BaseEncoding: 'WinAnsiEncoding', Differences: [35, 'fi'] });
      document.context.lookup(font.ref).set(PDFName.of('Encoding'), encoding);
    });
    expect(await paragraphsOf(pdf)).toEqual([INTRO, 'It keeps a profile of the user.']);
  });

  test("a repository's paper is read, and its figures are not", async () => {
    const pdf = await typeset([INTRO, CLAIM]);
    const result = await audit(project({ 'main.py': 'print(1)\n', 'paper.pdf': pdf, 'figures/plot.pdf': pdf }));
    expect(result.coverage.analysed).toContainEqual({ kind: 'prose', language: 'pdf', files: 1 });
    expect(result.coverage.skipped).toMatchObject([{ path: 'figures/plot.pdf' }]);
    expect(result.coverage.prose.partial).toBe(false);
  });
});

describe('a PDF that cannot be read', async () => {
  const pdf = await typeset([INTRO, `${CLAIM}\f${INTRO}`], { columns: 1 });
  const addPicture = (document: PDFDocument) => document.addPage().drawRectangle({ width: 500, height: 700 });
  const scanned = await edited(await typeset([]), addPicture);
  const encrypted = await edited(pdf, ({ context }) => {
    const key = PDFHexString.of('ab'.repeat(32));
    context.trailerInfo.ID = context.obj([key, key]);
    context.trailerInfo.Encrypt = context.obj({ Filter: 'Standard', V: 1, R: 2, O: key, U: key, P: -4 });
  });

  test.each([
    [/scanned/, scanned, {}],
    [/encrypted/, encrypted, {}],
    [/truncated/, pdf.subarray(0, pdf.length - 200), {}],
    [/HTML page/, Buffer.from('<!DOCTYPE html><title>Sign in</title>'), {}],
    [/damaged/, Buffer.from('%PDF-1.7\nnothing\n%%EOF'), {}],
    [/more than 1 pages \(--max-pdf-pages\)/, pdf, { maxPdfPages: 1 }],
    [/larger than 100 bytes \(--max-pdf-size\)/, pdf, { maxPdfSize: 100 }],
  ])('says %s', async (cause, bytes, options) => {
    await expect(read(bytes, options)).rejects.toThrow(cause);
    const { coverage, cells } = await audit(project({ 'paper.pdf': bytes, 'README.md': '# W\n' }), options);
    expect(coverage.skipped).toMatchObject([{ reason: expect.stringMatching(cause), hides: 'prose' }]);
    expect(new Set(cells.map((cell) => cell.reason))).toEqual(new Set(['not-analysed']));
  });

  test('an empty download is refused', async () => {
    await expect(read(Buffer.alloc(0))).rejects.toThrow(/empty file/);
  });

  test('scanned pages among others are counted, and the rest is read', async () => {
    const { coverage, cells } = await read(await edited(pdf, addPicture));
    expect(coverage.skipped[0].reason).toMatch(/no readable text on 1 of 3 pages/);
    expect(cells.some((cell) => cell.status === 'claimed')).toBe(true);
  });

  test('with any bytes changed, it is read or its cause is listed', async () => {
    const plain = await edited(pdf, () => {});
    const changes = fc.array(fc.tuple(fc.nat(plain.length - 1), fc.nat(255)), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(changes, async (list) => {
        const bytes = Buffer.from(plain);
        for (const [at, value] of list) bytes[at] = value;
        const [{ files, skipped }] = await loadSources([saved(bytes)]);
        if (!files[0]?.text.trim()) expect(skipped[0].reason).toMatch(/PDF/);
      }),
      { seed: 11, numRuns: 60 },
    );
  }, 60_000);
});
