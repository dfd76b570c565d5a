import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeBuffer } from 'encoding-sniffer';
import type { Anchor, Finding } from './run.ts';

/** Quotes from these stand in extracted text, which the file's own lines cannot confirm. */
const EXTRACTED = /\.(pdf|html?|ipynb)$/i;

export interface QuoteCheck {
  checked: number;
  unchecked: number;
  wrong: Anchor[];
}

/** Checks quotes against the files on disk. It shares no code with the product's own gate, which it measures. */
export function checkQuotes(folder: string, cells: Finding[]): QuoteCheck {
  const all = cells.flatMap(({ evidence }) => evidence.flatMap(({ anchors }) => anchors));
  const anchors = all.filter(({ path }) => !EXTRACTED.test(path));
  const paths = new Set(anchors.map(({ path }) => path));
  const files = new Map([...paths].map((path) => [path, readLines(join(folder, path))]));
  return {
    checked: anchors.length,
    unchecked: all.length - anchors.length,
    wrong: anchors.filter((anchor) => !isVerbatim(anchor, files.get(anchor.path) ?? [])),
  };
}

export function isVerbatim({ quote, startLine, endLine }: Omit<Anchor, 'path'>, lines: string[]): boolean {
  if (startLine < 1 || endLine > lines.length || !quote.trim()) return false;
  const text = squeeze(lines.slice(startLine - 1, endLine).join(' '));
  let from = 0;
  for (const part of squeeze(quote).split('[redacted]')) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return true;
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

function readLines(path: string): string[] {
  if (!existsSync(path)) return [];
  return decodeBuffer(readFileSync(path), { userEncoding: 'utf-8' }).split(/\r\n?|\n/);
}
