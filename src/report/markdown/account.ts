import { routesOf } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { blocks, code, inline } from '../document/markdown.ts';
import { unmarkedStart } from '../sections/unmarked.ts';
import { capitalise, distinct, series } from '../text.ts';
import { link } from './cite.ts';
import { holdings, homeOf, horizon, isModel, isStore, namePart, type Part } from './phrases.ts';
import type { Selection } from './selection.ts';
import { audience, handedOver } from './stores.ts';

const [MOST_MEMORIES, MOST_TOOLS] = [3, 6];

/** The parts at one end of the routes that halo traced for a cell, best first. */
function endsOf({ audit, parts }: Selection, id: CellId, end: 'from' | 'to'): Part[] {
  const routes = audit.cells.flatMap((cell) => (cell.id === id ? routesOf(cell) : []));
  return distinct(routes.flatMap((route) => (!route.by && parts.get(route[end])) || []));
}

function takes(selection: Selection): string[] {
  const [[input], [model]] = [endsOf(selection, 'S->A', 'from'), endsOf(selection, 'S->A', 'to')];
  const [acting] = endsOf(selection, 'A->S', 'from').filter(isModel);
  const [deed] = endsOf(selection, 'A->S', 'to');
  const tools = acting?.tools?.length
    ? `use ${series(acting.tools.map(code), MOST_TOOLS)}`
    : deed && `set off ${namePart(deed)}`;
  return [
    input && model ? `It gives ${namePart(input)} to ${namePart(model)}.` : '',
    acting && tools
      ? `${acting === model ? 'That model' : capitalise(namePart(acting))} can ${tools}, and gets the results.`
      : '',
  ];
}

function keeps(selection: Selection): string[] {
  const stores = distinct(selection.routes.flatMap(({ subject, by }) => (!by && isStore(subject) && subject) || []));
  const revised = endsOf(selection, 'revision', 'to');
  const told = stores.filter((store) => store.use === 'memory').slice(0, MOST_MEMORIES);
  const sentences = told.map((store) => {
    const seen = audience(selection, store);
    const kept = `${capitalise(namePart(store))} keeps ${holdings(store) || 'content'} ${horizon(store)}`;
    return `${kept}${seen && `, and is read back for ${seen}`}.`;
  });
  const [route] = selection.audit.cells.flatMap((cell) => (cell.id === 'revision' ? routesOf(cell) : []));
  if (revised[0])
    sentences.push(
      `It can change its own ${route?.changes ?? 'guidance'} in ${series(
        revised.map(({ name }) => code(name)),
        2,
      )}.`,
    );
  return sentences.length > 0 ? sentences : ['No memory that comes back to a model was traced.'];
}

function leaves({ audit }: Selection): string {
  const files = series(
    handedOver(audit).map(({ name }) => code(name)),
    2,
  );
  const [sent] = audit.actions.filter(({ does }) => does === 'send');
  const ways = [sent && `through ${code(sent.name)} in ${homeOf(sent.anchor)}`, files && `as ${files}`];
  return ways.some(Boolean)
    ? `Its answers go to a person or another program ${ways.filter(Boolean).join(', and ')}.`
    : '';
}

/** What the system says that it is, and then its loop, in one paragraph. */
export function account(selection: Selection): string {
  const { audit, routes, quoted } = selection;
  const loop = routes.length > 0 ? [...takes(selection), ...keeps(selection), leaves(selection)] : [];
  const hasCode = audit.coverage.code.analysedBytes + audit.coverage.code.missedBytes > 0;
  const none = hasCode ? 'No loop was traced in its code.' : 'The sources hold no code, so all below rests on prose.';
  return blocks(
    audit.about &&
      quoted.isNew(audit.about.quote) &&
      `${inline(unmarkedStart(audit.about, 500))} (${link(audit, audit.about)})`,
    loop.filter(Boolean).join(' ') || none,
  );
}
