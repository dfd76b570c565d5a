import { PDFDocument, type PDFFont, type PDFPage, StandardFonts } from 'pdf-lib';

interface Layout {
  title?: string;
  columns?: 1 | 2;
  /** Printed at the top of each page, whose number then stands at its foot. */
  header?: string;
  /** Printed in small type at the foot of each page's first column. */
  footnote?: string;
  /** The caption of a figure at the top of each page but the first. */
  caption?: string;
  /** Draws each page from top to bottom across both columns, as some writers do. */
  byRows?: boolean;
}

interface Placed {
  text: string;
  x: number;
  y: number;
  size: number;
  font: PDFFont;
}

const [WIDTH, HEIGHT, MARGIN, GUTTER, SIZE, LEADING] = [612, 792, 72, 14, 10, 12];

function wrap(text: string, font: PDFFont, width: number): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (font.widthOfTextAtSize(longer, SIZE) > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}

/**
 * Typesets paragraphs, of which those that start with `# ` are headings.
 * Within one, `\n` forces a new line and `\f` a new column.
 */
export async function typeset(paragraphs: string[], layout: Layout = {}): Promise<Buffer> {
  const { title, columns = 2, header, footnote, caption, byRows } = layout;
  const document = await PDFDocument.create({ updateMetadata: false });
  const roman = await document.embedFont(StandardFonts.TimesRoman);
  const bold = await document.embedFont(StandardFonts.TimesRomanBold);
  const width = (WIDTH - 2 * MARGIN - (columns - 1) * GUTTER) / columns;
  const pages: Placed[][] = [];
  let column = -1;
  let y = 0;

  function put(text: string, x: number, at: number, size: number, font = roman): void {
    pages.at(-1)?.push({ text, x, y: at, size, font });
  }

  function nextColumn(): void {
    column = (column + 1) % columns;
    y = HEIGHT - MARGIN - 50;
    if (column > 0) return;
    pages.push([]);
    if (header) put(header, MARGIN, HEIGHT - 40, SIZE);
    if (header) put(String(pages.length), WIDTH / 2, 36, SIZE);
    if (footnote) put(footnote, MARGIN, MARGIN + 50, 8);
    if (title && pages.length === 1) put(title, (WIDTH - bold.widthOfTextAtSize(title, 17)) / 2, y + 40, 17, bold);
    if (caption && pages.length > 1) put(caption, MARGIN, y + 24, SIZE);
  }

  function flow(line: string, font: PDFFont, size: number): void {
    if (y < MARGIN + 70) nextColumn();
    put(line, MARGIN + column * (width + GUTTER), y, size, font);
    y -= LEADING;
  }

  nextColumn();
  for (const paragraph of paragraphs) {
    const [font, size] = paragraph.startsWith('# ') ? [bold, 12] : [roman, SIZE];
    for (const [at, part] of paragraph.replace(/^# /, '').split('\f').entries()) {
      if (at > 0) nextColumn();
      for (const line of part.split('\n').flatMap((text) => wrap(text, font, width))) flow(line, font, size);
    }
    y -= LEADING / 2;
  }
  for (const placed of pages)
    draw(document.addPage([WIDTH, HEIGHT]), byRows ? placed.sort((a, b) => b.y - a.y) : placed);
  return Buffer.from(await document.save());
}

function draw(page: PDFPage, placed: Placed[]): void {
  for (const { text, ...options } of placed) page.drawText(text, options);
}
