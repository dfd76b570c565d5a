import { OPERATIONS, WAYS_IN } from '../../flow/index.ts';
import { blocks, bullets, code, table, text } from '../document/markdown.ts';
import { evidenceMarks } from '../marks.ts';
import { capitalise, distinct, plural, series } from '../text.ts';
import { groupGaps, unreadShare } from '../wording.ts';
import { controlsSection } from './controls.ts';
import { tellEffect, tellSelection } from './routes.ts';
import { isChange, type View } from './view.ts';
import { CONTROL, DOES, OBJECT, OPERATION, STARTED_BY, WAY } from './words.ts';

function summary(view: View): string {
  const { routes, found } = view.runtime;
  const ways = WAYS_IN.flatMap((trigger) => {
    const count = routes.filter((route) => route.trigger === trigger).length;
    return count > 0 ? [plural(count, WAY[trigger])] : [];
  });
  const does = OPERATIONS.filter((kind) => found.operations[kind]).map((kind) => DOES[kind]);
  const kinds = distinct(view.runtime.controls.filter(({ lead }) => !lead).map(({ kind }) => CONTROL[kind].title));
  return [
    ways.length > 0
      ? `The ways into ${text(view.audit.system.name)} that were found are ${series(ways)}.`
      : 'No way in was found.',
    found.routes > routes.length && `${found.routes - routes.length} more were not followed.`,
    does.length > 0 && `Its code can ${series(does)}.`,
    !found.operations.model && 'No model call was found.',
    kinds.length > 0 && `Controls found: ${series(kinds)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function entryPaths(view: View): string {
  const rows = view.runtime.routes.map((route) => [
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

function invocation(view: View): string {
  const { invocation, routes } = view.runtime;
  const route = routes.find(({ id }) => id === invocation?.route);
  if (!invocation || !route) return blocks('### One ordinary invocation', 'No entry was traced to an operation.');
  const { before, stages } = invocation;
  const steps = [
    before.length > 0 && `The program starts, and calls ${before.map((step) => view.at(step)).join(', then ')}.`,
    `${capitalise(STARTED_BY[route.trigger])} enters at ${view.link(route.anchor)}.`,
    stages.length > 0 && `In the order of the code, it may call ${series(stages.map((step) => view.at(step)))}.`,
    route.checks.length > 0 && `On the way lie ${tellSelection(view, route)}.`,
    ...route.effects.toReversed().map((effect) => tellEffect(view, effect)),
  ].filter(Boolean);
  return blocks(
    '### One ordinary invocation',
    `This is the ${WAY[route.trigger]} ${code(route.name)} (${view.ref('RTE', route.id)}). One run need not take every branch.`,
    steps.map((step, at) => `${at + 1}. ${step}`).join('\n'),
  );
}

function changes(view: View): string {
  const { routes, objects, guidance } = view.runtime;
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
    ...view.stores.map(
      ({ id, name }) => `${code(name)} is kept and reaches a later model call: ${view.ref('OBJ', id)}.`,
    ),
    ...written.slice(0, 8).map(({ id, name, uses }) => {
      const back = uses.includes('read') ? 'both changes and reads' : 'changes';
      return `The program ${back} ${code(name)}: ${view.ref('OBJ', id)}.`;
    }),
    ...(['file', 'setting'] as const).map((kind) => {
      const names = given(kind).map(({ name }) => code(name));
      return names.length > 0 && `It reads the ${OBJECT[kind]}${names.length > 1 ? 's' : ''} ${series(names, 8)}.`;
    }),
    guidance.length > 0 &&
      `Editing a shipped instruction file changes what a model may be told: ${series(
        guidance.map(({ id }) => view.ref('BAP', id)),
        3,
      )}.`,
    writing.length > 0 && `Files can be changed from ${view.names(writing, 12)}.`,
    executing.length > 0 &&
      `A command or code can be run from ${view.names(executing)}. What that changes is not traced.`,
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
        ? `Code read: ${series(read.map(({ files, language }) => plural(files, `${text(language)} file`)))}, with ${plural(runtime.functions, 'function or module body', 'functions and module bodies')} that can run. Tests, examples and build scripts are left out.`
        : 'This audit holds no runtime facts, so nothing is concluded about entries, controls or effects.',
      ...(unread ? [`Not read: ${unread}. It could hold other entries, controls and effects.`] : []),
      ...groupGaps(audit)
        .filter(({ hides }) => hides === 'code')
        .slice(0, 5)
        .map(({ reason, paths }) => `Gap: ${text(reason)} (${series(paths.map(code), 3)}).`),
      'Nothing was run. Granted permissions, isolation and the behaviour of hosts and providers are uninspected.',
      'Paths follow resolved calls and ignore arguments. Calls by reflection, and libraries outside the catalogue, are not seen.',
    ]),
  );
}

export function account(view: View): string {
  const sections = [entryPaths, invocation, controlsSection, changes, coverage];
  return blocks('## Runtime account', ...sections.map((section) => section(view)));
}
