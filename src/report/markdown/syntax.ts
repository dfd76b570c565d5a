import { oneLine, visible } from '../text.ts';

function ticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

/** Source text as a code span. */
export function code(source: string): string {
  // Parsers disagree on whether a backslash and a pipe in a code span end a table's cell.
  const line = oneLine(source).replaceAll('\\|', '\\ |') || ' ';
  const ticks = ticksAround(line, 1);
  const pad = ticks.length > 1 ? ' ' : '';
  return `${ticks}${pad}${line}${pad}${ticks}`;
}

/** Source text as plain words. No escape stops GFM from linking an address, so those become code. */
export function text(source: string): string {
  return oneLine(source)
    .split(' ')
    .map((word) =>
      /:\/\/|www\.|@/i.test(word) ? code(word) : word.replace(/[\\*_[\]<&~#$|{]/g, '\\$&').replaceAll('`', '&#96;'),
    )
    .join(' ')
    .replace(/^[-+=>]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** A sentence of ours that holds the code's names between backticks. */
export function sentence(source: string): string {
  if (/:\/\/|www\.|@|``/i.test(source.replace(/(?<!`)`[^`]+`(?!`)/g, ' '))) return text(source);
  return oneLine(source)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((piece, index) => (index % 2 ? code(piece) : piece.replace(/\S(.*\S)?/, text)))
    .join('');
}

export function fenced(source: string, language = ''): string {
  const ticks = ticksAround(source, 3);
  return `${ticks}${language}\n${visible(source)}\n${ticks}`;
}

/** The cells are Markdown already. Their pipes are escaped here, where `text` has not done so. */
export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/(?<!\\)\|/g, '\\|')).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n');
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

export function fields(pairs: [name: string, value: string][]): string {
  return bullets(pairs.map(([name, value]) => `${name}: ${value}`));
}

/** Joins blocks, leaving out the empty ones. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
