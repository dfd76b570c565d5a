import { isChannel } from '../../audit/index.ts';
import { fenced } from '../document/markdown.ts';
import { changedFrom } from '../panel.ts';
import { distinct, oneLine, shorten } from '../text.ts';
import { beforeReview } from '../user-review.ts';
import { isModel, isStore, type Part } from './phrases.ts';
import type { Selection } from './selection.ts';

const MODULES = { S: 'Sensing', M: 'Memory', A: 'Action' };

/** Mermaid reads `#35;` as a character, so no name can close its label or start a directive. */
function label(name: string): string {
  return shorten(oneLine(name), 40).replace(/[^\p{L}\p{N} .]/gu, (character) => `#${character.codePointAt(0)};`);
}

function moduleOf(part: Part): string {
  if (isStore(part)) return 'M';
  return 'from' in part || (isModel(part) && part.role === 'sensing') ? 'S' : 'A';
}

/** The three modules, with the parts on their routes, and the channels between them that have evidence. */
export function drawLoop({ audit, routes, parts }: Selection): string {
  const channels = audit.cells.filter(({ id, status }) => isChannel(id) && status !== 'uninspected');
  if (channels.length === 0) return 'No channel is wired or claimed.';
  const used = routes
    .flatMap(({ legs }) => legs)
    .flatMap(({ from, to }) => [from, to])
    .flatMap((id) => parts.get(id) ?? []);
  const nodes = Object.entries(MODULES).map(([id, title]) => {
    const names = distinct(
      used
        .filter((part) => moduleOf(part) === id)
        .map((part) => label(isStore(part) ? part.name : (part.anchor.symbol ?? part.name))),
    );
    return `  ${id}["${[title, ...names.slice(0, 3)].join('<br>')}"]`;
  });
  const edges = channels.map((cell) => {
    const { id, status } = cell;
    const words = beforeReview(audit, cell)
      ? `${status} on user review`
      : changedFrom(audit, cell)
        ? `${status} on model review`
        : status;
    return `  ${id[0]} ${status === 'wired' ? '-->' : '-.->'}|${words}| ${id.at(-1)}`;
  });
  return fenced(['flowchart LR', ...nodes, ...edges].join('\n'), 'mermaid');
}
