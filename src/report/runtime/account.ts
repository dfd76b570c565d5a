import { WAYS_IN } from '../../flow/index.ts';
import { blocks, bullets, code, table, text } from '../document/markdown.ts';
import { evidenceMarks } from '../marks.ts';
import { plural, series } from '../text.ts';
import { groupGaps, unreadShare } from '../wording.ts';
import { controlsSection } from './controls.ts';
import { invocation } from './invocation.ts';
import { isChange, modelCall, type Route, type View } from './view.ts';
import { CONTROL, OBJECT, OPERATION, WAY } from './words.ts';

function tally(routes: Route[]): string {
  return series(
    WAYS_IN.flatMap((trigger) => {
      const count = routes.filter((route) => route.trigger === trigger).length;
      return count > 0 ? [plural(count, WAY[trigger])] : [];
    }),
  );
}

function summary({ runtime: { routes, found }, listed }: View): string {
  if (routes.length === 0) return 'No way in was found.';
  // Without the count, nothing is known of the entries that the audit did not keep.
  const followed = found.modelRoutes === undefined ? routes.length : found.routes;
  const asking = found.modelRoutes ?? routes.filter(modelCall).length;
  const rest = routes.filter((route) => !listed.includes(route));
  const unkept = found.routes - routes.length;
  return [
    `Of ${plural(followed, 'way in', 'ways in')}, ${asking || 'none'} ${asking > 1 ? 'were' : 'was'} traced to a model call.`,
    rest.length > 0 && `Not listed: ${tally(rest)}.`,
    unkept > 0 && `The audit only counts ${unkept} more.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function entryPaths(view: View): string {
  const rows = view.listed.map((route) => [
    `${code(route.name)} (${WAY[route.trigger]}${route.hosted ? ', offered to a host' : ''})`,
    view.link(route.anchor),
    route.effects
      .map(({ kind, heldBy, held, places }) => {
        const gates = series(heldBy.map((gate) => CONTROL[gate].title));
        return OPERATION[kind] + (gates && ` (${gates}: ${held} of ${places})`);
      })
      .join(', ') || 'none traced',
    view.routes.includes(route) ? view.ref('RTE', route.id) : '',
  ]);
  return blocks(
    '### Entry paths',
    summary(view),
    rows.length > 0 && table(['Entry', 'Where', 'Can reach (places behind a gate)', 'Record'], rows),
  );
}

function changes(view: View): string {
  const { routes, objects } = view.runtime;
  const { guidance } = view;
  const written = objects.filter(({ uses }) => uses.some((use) => use !== 'read'));
  const given = (kind: string) => objects.filter((one) => one.kind === kind && !written.includes(one));
  const executing = routes.filter(({ effects }) => effects.some(({ kind }) => kind === 'execute'));
  const writing = routes.filter(({ effects }) => effects.some((one) => isChange(one) && one.kind !== 'execute'));
  const items = [
    ...view.loop.flatMap(({ item }) =>
      item.changes
        ? [`The loop changes its own ${item.changes}: ${view.ref('RTE', item.id)}${evidenceMarks(item)}.`]
        : [],
    ),
    view.stores.length > 0 &&
      `Later model calls are given what is kept in ${series(view.stores.map(({ id, name }) => `${code(name)} (${view.ref('OBJ', id)})`))}.`,
    written.length > 0 &&
      `It changes ${series(
        written.map(({ name }) => code(name)),
        2 * view.most,
      )}.`,
    ...(['file', 'setting'] as const).map((kind) => {
      const names = given(kind).map(({ name }) => code(name));
      return (
        names.length > 0 &&
        `It reads the ${OBJECT[kind]}${names.length > 1 ? 's' : ''} ${series(names, 2 * view.most)}.`
      );
    }),
    guidance.length > 0 &&
      `Editing a shipped instruction file changes what a model may be told: ${series(
        guidance.map(({ id }) => view.ref('BAP', id)),
        3,
      )}.`,
    writing.length > 0 && `Files can be changed from ${view.names(writing, view.most)}.`,
    executing.length > 0 && `A command or code can be run from ${view.names(executing, view.most)}.`,
  ].filter((item) => item !== false);
  return blocks('### What can change the system', bullets(items) || 'Nothing was found within the boundary.');
}

function coverage(view: View): string {
  const { audit, runtime } = view;
  const read = audit.coverage.analysed.filter(({ kind }) => kind === 'code');
  const unread = unreadShare(audit);
  const scope = Object.entries(audit.scope ?? {}).map(([key, list]) => `${key} ${series(list.map(code))}`);
  return blocks(
    '### Evidence coverage',
    bullets([
      ...audit.sources.map(({ id, location, revision }) => `${text(id)}: ${code(location)} at ${code(revision)}.`),
      ...(scope.length > 0 ? [`The audit was narrowed: ${scope.join('; ')}.`] : []),
      audit.runtime
        ? `Code read: ${series(read.map(({ files, language }) => plural(files, `${text(language)} file`)))}, with ${plural(runtime.functions, 'function or module body', 'functions and module bodies')} that can run. Nothing was run, and paths follow calls whatever their arguments.`
        : 'This audit holds no runtime facts, so nothing is concluded about entries, controls or effects.',
      ...(unread ? [`Not read: ${unread}. It could hold other entries, controls and effects.`] : []),
      ...groupGaps(audit)
        .filter(({ hides }) => hides === 'code')
        .slice(0, view.most)
        .map(({ reason, paths }) => `Gap: ${text(reason)} (${series(paths.map(code), 3)}).`),
    ]),
  );
}

export function account(view: View): string {
  const sections = [invocation, entryPaths, controlsSection, changes, coverage];
  return blocks('## Runtime account', ...sections.map((section) => section(view)));
}
