import { code, fields, text } from '../document/markdown.ts';
import { sharedRecords } from '../markdown/cite.ts';
import { evidenceMarks } from '../marks.ts';
import { distinct, plural, series } from '../text.ts';
import { absences } from './absences.ts';
import { entryRecord, loopRecord } from './routes.ts';
import type { View } from './view.ts';
import { DOES, OBJECT, USE } from './words.ts';

function components(view: View): string[] {
  return [
    ...view.runtime.components
      .slice(0, view.most)
      .map(({ id, name, anchor, files, functions, operations }) =>
        view.record(
          'CMP',
          id,
          name === '.' ? 'the code at the root' : `the code in ${code(name)}`,
          `${plural(functions, 'function')} in ${plural(files, 'file')} can run.` +
            (operations.length > 0 ? ` They ${series(operations.map((kind) => DOES[kind]))}.` : '') +
            ` ${view.at({ name: anchor.symbol ?? anchor.path, anchor })} makes the most traced calls.`,
        ),
      ),
    ...view.models.map(({ id, name, role, library, anchor }) =>
      view.record(
        'CMP',
        id,
        `the ${role} model behind ${code(name)}${anchor.symbol ? ` in ${code(anchor.symbol)}` : ''}`,
        `${library ? `It is called through ${text(library)}` : 'It is inferred from the shape of the call'}.`,
        view.quote(anchor),
      ),
    ),
  ];
}

function objects(view: View): string[] {
  return [
    ...view.stores.map(({ id, name, medium, lifetime, writers, readers }) => {
      const at = (anchors: typeof writers): string =>
        series(distinct(anchors.map((one) => view.link(one))), 3) || 'no cited place';
      const account = `It is written at ${at(writers)}, and read at ${at(readers)}.`;
      return view.record(
        'OBJ',
        id,
        `the store ${code(name)} (${medium}, ${lifetime})`,
        account,
        writers[0] && view.quote(writers[0]),
      );
    }),
    ...view.objects.map(({ id, name, kind, uses, anchor }) => {
      const users = view.runtime.routes.filter((route) => route.objects.includes(id));
      const reach = users.length > 0 ? ` It is reached from ${view.names(users)}.` : '';
      const traced = `By this name it is ${series(uses.flatMap((use) => USE[use] ?? []))}.`;
      const account = kind === 'embedded' ? 'Its text is fixed when the program is built.' : traced + reach;
      return view.record('OBJ', id, `the ${OBJECT[kind]} ${code(name)}`, account, view.quote(anchor));
    }),
  ];
}

function claims(view: View): string[] {
  return [
    ...view.routes.flatMap(({ id, name, help }) =>
      help
        ? [view.record('CLM', id, `the help of ${code(name)}; compare ${view.ref('RTE', id)}`, view.quote(help))]
        : [],
    ),
    ...view.claims.map(({ item, cells }) => {
      const routes = view.loop.filter((route) => route.cells.some((cell) => cells.includes(cell)));
      const traced = series(routes.map((route) => view.ref('RTE', route.item.id) + evidenceMarks(route.item)));
      return view.record(
        'CLM',
        item.id,
        `a sentence that ${item.kind === 'denial' ? 'denies' : 'claims'} ${series(cells.map(text))}${evidenceMarks(item)}`,
        traced ? `Compare ${traced}.` : 'No route was found for it.',
        ...item.anchors.map((anchor) => view.quote(anchor)),
      );
    }),
  ];
}

function authority(view: View): string[] {
  const fromStores = view.stores.flatMap((store) => {
    const route = view.loop.find(
      ({ item }) => item.from === store.id && view.models.some(({ id }) => id === item.to),
    )?.item;
    if (!route) return [];
    const account = fields([
      ['Consumer', view.ref('CMP', route.to)],
      ['Channel', `the model's input, by ${view.ref('RTE', route.id)}${evidenceMarks(route)}`],
      ['Force', 'advisory'],
      ['Horizon', store.lifetime === 'durable' ? 'later runs' : 'the session'],
    ]);
    return [view.record('BAP', store.id, `what ${view.ref('OBJ', store.id)} tells the model`, account)];
  });
  const shipped = view.guidance.map(({ id, name, anchor, loader, rule }) =>
    view.record(
      'BAP',
      id,
      `the instructions in ${code(name)}`,
      fields([
        ['Consumer', 'a model; delivery is uninspected'],
        [
          'Channel',
          loader ? `built into the program at ${view.link(loader)}` : 'a file in the source; no loader was traced',
        ],
        ['Force', 'advisory'],
        ['Horizon', 'as long as a copy is in use'],
      ]),
      view.quote(rule ?? anchor),
    ),
  );
  return [...fromStores, ...shipped];
}

export function records(view: View): string {
  return sharedRecords({
    Components: components(view),
    'Operative objects': objects(view),
    Routes: [...view.routes.map((route) => entryRecord(view, route)), ...view.loop.map((one) => loopRecord(view, one))],
    Claims: claims(view),
    'Evidenced absences': absences(view),
    'Behavioral-authority paths': authority(view),
  });
}
