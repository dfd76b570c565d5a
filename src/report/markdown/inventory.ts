import { dagger } from '../panel.ts';
import { capitalise, plural, series } from '../text.ts';
import { ref, sourced } from './cite.ts';
import { judged } from './contributions.ts';
import { holdings, horizon, isStore, namePart, places, restsOn } from './phrases.ts';
import type { Model, Selection, Store } from './selection.ts';
import { blocks, code, table } from './syntax.ts';

/** Who reads a store, and to what end. */
export function readBack(store: Store): string {
  if (store.use === 'write-only') return 'no traced code reads it';
  const readers = places(store.readers) || 'its library';
  return `read by ${readers}${store.use === 'unused' ? ', but not for a model' : ''}`;
}

function storeRow({ audit }: Selection, store: Store): string[] {
  const writers = store.writers.length > 0 ? `, written by ${places(store.writers)}` : '';
  const content =
    store.holds.length > 0 ? `${capitalise(holdings(store))} in ${namePart(store)}${writers}` : 'none traced';
  return [
    ref('OBJ', store.id),
    judged(audit, [store.id], 'truth-apt-content', content),
    judged(audit, [store.id], 'claimed-role', `Kept ${horizon(store)}; ${readBack(store)}`),
    sourced(audit, [...store.writers.slice(0, 1), ...store.readers.slice(0, 1)]),
    capitalise(restsOn(store)),
  ];
}

function modelRow({ audit, routes, parts }: Selection, model: Model): string[] {
  const onward = routes.filter(({ from, through }) => from === model.id || through.includes(model.id));
  const targets = new Set(onward.flatMap(({ to }) => (to === model.id ? [] : (parts.get(to) ?? []))));
  const traced = onward.filter(({ by }) => !by).map(({ to }) => to);
  const feeds = [...targets].map(({ id, name }) => code(name) + dagger(!traced.includes(id))).join(', ');
  return [
    ref('OBJ', model.id),
    judged(audit, [model.id], 'truth-apt-content', `The output of ${namePart(model)}`),
    judged(audit, [model.id], 'claimed-role', `${capitalise(model.role)}${feeds && `; feeds ${feeds}`}`),
    sourced(audit, [model.anchor]),
    capitalise(restsOn(model)),
  ];
}

export function inventory(selection: Selection): string {
  const { audit, objects } = selection;
  const stores = audit.stores.length - objects.filter(isStore).length;
  const models = audit.stores.length + audit.models.length - objects.length - stores;
  const rest = [stores > 0 && plural(stores, 'more store'), models > 0 && plural(models, 'more model call')];
  const header = ['Candidate truth-apt content or none', 'Claimed role', 'Evidence source ID and local anchor'];
  const rows = objects.map((part) => (isStore(part) ? storeRow(selection, part) : modelRow(selection, part)));
  return blocks(
    '## Epistemic-object inventory',
    rows.length > 0 ? table(['Object ID', ...header, 'Gap/limit'], rows) : 'No store or model output lies on a route.',
    stores + models > 0 && `The JSON lists ${series(rest.filter((count) => count !== false))}.`,
  );
}
