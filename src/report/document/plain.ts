import { oneLine, visible } from '../text.ts';
import { type Block, type Content, flatten, type Inline, joined, shownItems } from './tree.ts';

const COLOURS: Record<string, number> = { strong: 1, wired: 32, claimed: 33, uninspected: 2 };

/** The lines of a block, or the one piece of a line. */
function write(node: ReturnType<typeof flatten>[number], colour: boolean): string | string[] {
  // Runs of spaces stay, for columns.
  if (typeof node === 'string') return visible(node.replace(/\s+/g, (run) => (/[^ ]/.test(run) ? ' ' : run)));
  const line = (content: Inline): string => plainLines(content, colour).join('').trim();
  switch (node.type) {
    case 'code':
    case 'sentence':
    case 'place':
      return oneLine(node.text);
    case 'quote':
      return `“${oneLine(node.text)}”`;
    case 'cell':
      return node.id;
    case 'strong':
    case 'styled': {
      const style = colour && COLOURS[node.type === 'styled' ? node.look : node.type];
      return style ? `\u001b[${style}m${line(node.content)}\u001b[0m` : line(node.content);
    }
    case 'paragraph':
      return line(node.content);
    case 'section':
      return [line(node.title), ...plainLines(node.content, colour).map((inner) => inner && `  ${inner}`)];
    case 'list':
      return shownItems(node).map(line);
    case 'fields': {
      const width = Math.max(...node.pairs.map(([name]) => name.length)) + 2;
      return node.pairs.map(([name, value]) => `${oneLine(name)}:`.padEnd(width) + line(value));
    }
    case 'grid':
      return [node.headings, ...node.rows].map((row) => line(joined(row, ' · ')));
    case 'listing':
      return visible(node.text).split('\n');
    case 'passage':
      return oneLine(`${node.title}: ${node.text}`);
  }
}

/** For a terminal. A section indents what it holds. */
export function plainLines(content: Content, colour = false): string[] {
  return flatten(content).flatMap((node) => write(node, colour));
}

/** The same, with an empty line between the outermost blocks. */
export function toPlain(content: Block): string {
  const blocks = flatten(content).map((node) => `${plainLines(node).join('\n')}\n`);
  return blocks.join('\n');
}
