import { blocks, code, table, toMarkdown } from '../document/markdown.ts';
import { dagger } from '../panel.ts';
import { callTable, declarations, memoryTable } from '../sections/parts.ts';
import { capitalise, distinct, series } from '../text.ts';
import { ref, sourced } from './cite.ts';
import { judged } from './contributions.ts';
import { holdings, horizon, isStore, namePart, places, restsOn } from './phrases.ts';
import type { Model, Selection, Store } from './selection.ts';
import { audience, contentNames, isPruned, notMemory, readBack } from './stores.ts';

function storeRow(selection: Selection, store: Store): string[] {
  const { audit } = selection;
  const writers = store.writers.length > 0 ? `, written by ${places(store.writers)}` : '';
  const names = contentNames(store);
  const held = store.holds.length > 0 ? capitalise(holdings(store)) : 'No traced input or model output';
  const seen = audience(selection, store);
  const kept = `Kept ${horizon(store)}; ${readBack(store)}${seen && `; reaches ${seen}`}`;
  const role = judged(audit, [store.id], 'claimed-role', kept);
  const declared = notMemory(audit, store);
  const unpruned = !isPruned(store) && store.lifetime === 'durable';
  return [
    ref('OBJ', store.id),
    judged(
      audit,
      [store.id],
      'truth-apt-content',
      `${held} in ${namePart(store)}${names && `, as ${names}`}${writers}`,
    ),
    declared ? `${role}. ${declared}` : role,
    sourced(audit, [...store.writers.slice(0, 1), ...store.readers.slice(0, 1)]),
    `${capitalise(restsOn(store))}${unpruned ? '; no removal was traced, so stale content may stay' : ''}`,
  ];
}

/** The parts that a model is given, and those that its output reaches, on any route of the audit. */
export function neighbours({ all, parts }: Selection, model: Model): { given: string; feeds: string } {
  const names = (ends: { id: string; by?: string[] }[]): string => {
    const traced = new Set(ends.filter(({ by }) => !by).map(({ id }) => id));
    const named = ends.flatMap(({ id }) => {
      const part = parts.get(id);
      return part && id !== model.id ? [code(part.name) + dagger(!traced.has(id))] : [];
    });
    return series(distinct(named), 4);
  };
  const on = (end: 'from' | 'to') => all.filter((route) => route[end] === model.id || route.through.includes(model.id));
  const stores = [...parts.values()].filter(isStore).filter(({ seenBy }) => seenBy?.includes(model.id));
  return {
    given: names([...on('to').map(({ from, by }) => ({ id: from, by })), ...stores]),
    feeds: names(on('from').map(({ to, by }) => ({ id: to, by }))),
  };
}

export function tellOutput(model: Model): string {
  const named = model.output ? `, named ${code(model.output)}` : '';
  return `The output of ${namePart(model)}${named}${model.format ? `, asked for as ${code(model.format)}` : ''}`;
}

function modelRow(selection: Selection, model: Model): string[] {
  const { audit } = selection;
  const { given, feeds } = neighbours(selection, model);
  const role = `${capitalise(model.role)}${given && `; is given ${given}`}${feeds && `; feeds ${feeds}`}`;
  return [
    ref('OBJ', model.id),
    judged(audit, [model.id], 'truth-apt-content', tellOutput(model)),
    judged(audit, [model.id], 'claimed-role', role),
    sourced(audit, [model.anchor]),
    `${capitalise(restsOn(model))}${feeds ? '' : '; no cited route shows where its output goes'}`,
  ];
}

export function inventory(selection: Selection): string {
  const { audit, objects } = selection;
  const header = ['Candidate truth-apt content or none', 'Claimed role', 'Evidence source ID and local anchor'];
  const rows = objects.map((part) => (isStore(part) ? storeRow(selection, part) : modelRow(selection, part)));
  return blocks(
    '## Epistemic-object inventory',
    rows.length > 0 ? table(['Object ID', ...header, 'Gap/limit'], rows) : 'No store or model output lies on a route.',
    toMarkdown([memoryTable(audit), callTable(audit, false), declarations(audit)]),
  );
}
