import { oneLine, visible } from '../text.ts';
import { type Block, flatten, type Inline, joined, shownItems } from './tree.ts';

/** The lines of a block, or the one piece of a line. */
function write(node: ReturnType<typeof flatten>[number]): string[] {
  if (typeof node === 'string') return [visible(node.replace(/\s+/g, ' '))];
  switch (node.type) {
    case 'code':
    case 'sentence':
    case 'place':
      return [oneLine(node.text)];
    case 'quote':
      return [`“${oneLine(node.text)}”`];
    case 'cell':
      return [node.id];
    case 'strong':
    case 'styled':
    case 'paragraph':
      return [plainLine(node.content)];
    case 'section':
      return [plainLine(node.title), ...flatten(node.content).flatMap(write).map(indent)];
    case 'list':
      return shownItems(node).map(plainLine);
    case 'fields': {
      const width = Math.max(...node.pairs.map(([name]) => name.length)) + 2;
      return node.pairs.map(([name, value]) => `${oneLine(name)}:`.padEnd(width) + plainLine(value));
    }
    case 'grid':
      return [node.headings, ...node.rows].map((row) => plainLine(joined(row, ' · ')));
    case 'listing':
      return visible(node.text).split('\n');
    case 'passage':
      return [oneLine(`${node.title}: ${node.text}`)];
  }
}

const indent = (line: string): string => line && `  ${line}`;

export function plainLine(content: Inline): string {
  return flatten(content).flatMap(write).join('').trim();
}

/** For a terminal. An empty line parts the outermost blocks, and a section indents what it holds. */
export function toPlain(content: Block): string {
  return flatten(content)
    .map((node) => `${write(node).join('\n')}\n`)
    .join('\n');
}
