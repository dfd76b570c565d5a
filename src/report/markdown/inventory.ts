import { blocks, code, table, toMarkdown } from '../document/markdown.ts';
import { isReached } from '../named.ts';
import { callTable, declarations, memoryStores, memoryTable } from '../sections/parts.ts';
import { capitalise, series } from '../text.ts';
import { ref, sourced } from './cite.ts';
import { judged } from './contributions.ts';
import { doubtOf, holdings, horizon, isStore, type Model, namePart, type Store } from './phrases.ts';
import { FULL } from './room.ts';
import type { Selection } from './selection.ts';
import { contentNames, notMemory } from './stores.ts';

const HEADER = [
  'Object ID',
  'Candidate truth-apt content or none',
  'Claimed role',
  'Evidence source ID and local anchor',
  'Gap/limit',
];

function contentOf({ room }: Selection, part: Store | Model): string {
  if (!isStore(part)) {
    const named = part.output ? `, named ${code(part.output)}` : '';
    return `The answer of ${namePart(part)}${named}${part.format ? `, asked for as ${code(part.format)}` : ''}`;
  }
  const names = contentNames(part, 2 * room.items);
  return `${capitalise(holdings(part) || 'no traced input or model output')} in ${namePart(part)}${names && `, as ${names}`}`;
}

function row(selection: Selection, part: Store | Model): string[] {
  const { audit } = selection;
  const role = isStore(part)
    ? `${part.use === 'memory' ? 'Memory' : 'Kept'} ${horizon(part)}`
    : capitalise(series(part.roles?.length ? part.roles : [part.role]));
  const declared = isStore(part) && notMemory(audit, part);
  return [
    ref('OBJ', part.id),
    judged(audit, [part.id], 'truth-apt-content', contentOf(selection, part)),
    judged(audit, [part.id], 'claimed-role', role) + (declared ? `. ${declared}` : ''),
    sourced(audit, isStore(part) ? [...part.writers, ...part.readers].slice(0, 1) : [part.anchor]),
    doubtOf(part) || (isReached(part) ? 'none' : 'no entry point is seen to reach it'),
  ];
}

export function inventory(selection: Selection): string {
  const { audit, objects, room } = selection;
  const others = memoryStores(audit).filter((store) => !objects.includes(store));
  return blocks(
    '## Epistemic-object inventory',
    objects.length > 0
      ? table(
          HEADER,
          objects.map((part) => row(selection, part)),
        )
      : 'No store or model output lies on a route.',
    others.length > 0 &&
      `Also taken for memory: ${series(
        others.map(({ name }) => code(name)),
        4 * room.items,
      )}.`,
    toMarkdown([room === FULL && [memoryTable(audit), callTable(audit, false)], declarations(audit)]),
  );
}
