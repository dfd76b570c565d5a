import { capitalise, oneLine, visible } from '../text.ts';
import { type Block, flatten, type Inline, type Report, section, shownItems } from './tree.ts';

/** An underscore within a word marks nothing. */
const MARKUP = /[\\*[\]<&~#$|{]|(?<![a-z\d])_|_(?![a-z\d])/gi;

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
    .map((word) => (/:\/\/|www\.|@/i.test(word) ? code(word) : word.replace(MARKUP, '\\$&').replaceAll('`', '&#96;')))
    .join(' ')
    .replace(/^[-+=>]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');
}

/** A sentence of ours that holds the code's names between backticks. */
export function sentence(source: string): string {
  if (/:\/\/|www\.|@|``/i.test(source.replace(/(?<!`)`[^`]+`(?!`)/g, ' '))) return text(source);
  return oneLine(source)
    .split(/(?<!`)`([^`]+)`(?!`)/)
    .map((piece, index) => (index % 2 ? code(piece) : spaced(piece)))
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

/** Text keeps the spaces that part it from its neighbours. */
function spaced(source: string): string {
  return source.replace(/\s+/g, ' ').replace(/\S(.*\S)?/, text);
}

function write(node: ReturnType<typeof flatten>[number], depth: number): string {
  if (typeof node === 'string') return spaced(node);
  switch (node.type) {
    case 'code':
      return code(node.text);
    case 'quote':
      return `“${text(node.text)}”`;
    case 'sentence':
      return sentence(node.text);
    case 'strong':
      return `**${inline(node.content)}**`;
    case 'styled':
      return inline(node.content);
    case 'place':
      return node.url ? `[${code(node.text)}](${node.url})` : code(node.text);
    case 'cell':
      return code(node.id);
    case 'section': {
      const title = node.minor ? `**${inline(node.title)}**` : `${'#'.repeat(depth)} ${inline(node.title)}`;
      return blocks(title, toMarkdown(node.content, depth + 1));
    }
    case 'list':
      return shownItems(node)
        .map((item, at) => `${node.ordered ? `${at + 1}.` : '-'} ${inline(item)}`)
        .join('\n');
    case 'paragraph':
      return (node.look === 'callout' ? '> ' : '') + inline(node.content);
    case 'fields':
      return fields(node.pairs.map(([name, value]) => [text(name), inline(value)]));
    case 'grid':
      return table(
        node.headings.map(text),
        node.rows.map((row) => row.map(inline)),
      );
    case 'listing':
      return fenced(node.text, 'text');
    case 'passage':
      return blocks(`${text(node.title)}:`, fenced(node.text, 'text'));
  }
}

export function inline(content: Inline): string {
  const pieces = flatten(content).map((node) => write(node, 0));
  return pieces.join('').trim();
}

/** `depth` is that of the outermost headings. */
export function toMarkdown(content: Block, depth = 2): string {
  return blocks(...flatten(content).map((node) => write(node, depth)));
}

export function reportMarkdown({ of, name, lead, body }: Report): string {
  return `${toMarkdown(section([capitalise(of), ' of ', name], lead, body), 1)}\n`;
}
