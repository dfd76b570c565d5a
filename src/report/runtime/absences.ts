import { doubtAbout } from '../../audit/index.ts';
import { CONTROLS, type OperationKind } from '../../flow/index.ts';
import { code, sentence } from '../document/markdown.ts';
import { isReached } from '../named.ts';
import { plural, series } from '../text.ts';
import { changesAnything } from './controls.ts';
import type { View } from './view.ts';
import { CONTROL, OPERATION } from './words.ts';

const SOUGHT: Partial<Record<OperationKind, string>> = {
  model: "a call of a catalogued model library, a request to a model's endpoint, or a call with the shape of one",
  network: 'a call of a catalogued HTTP, search or browser library',
  execute: 'a call of a catalogued library that runs a command or code',
};

/** Searches that came up empty. None is declared where enough code went unread to hide what was sought. */
export function absences(view: View): string[] {
  const { audit, runtime } = view;
  if (!audit.runtime || doubtAbout({}, audit)) return [];
  const { operations, controls } = runtime.found;
  const revisions = series(audit.sources.map(({ revision }) => code(revision)));
  const boundary = `${plural(runtime.functions, 'function or module body', 'functions and module bodies')} of traced product code at ${revisions}`;
  const record = (id: string, label: string, sought: string[], limit: string): string =>
    view.record('ABS', id, label, `Searched in ${boundary} for:`, sought.map((one) => `- ${one}`).join('\n'), limit);
  const kinds = (['model', 'network', 'execute'] as const).filter(
    (kind) =>
      !operations[kind] &&
      !(kind === 'model' && audit.models.some(isReached)) &&
      !(kind === 'network' && operations.model),
  );
  const missing = changesAnything(runtime) ? CONTROLS.filter((kind) => !controls[kind]) : [];
  return [
    ...kinds.map((kind) =>
      record(
        `no-${kind}-call`,
        `no ${OPERATION[kind]} found`,
        [SOUGHT[kind] ?? ''],
        'None matched. A dependency, a host or a library outside the catalogue could still do it.',
      ),
    ),
    ...(missing.length > 0
      ? [
          record(
            'controls',
            `no ${series(missing.map((kind) => CONTROL[kind].title)).replace(/ and (?!.* and )/, ' or ')} found in the forms searched`,
            missing.map((kind) => `${CONTROL[kind].title}: ${sentence(CONTROL[kind].sought)}`),
            'None matched. A control of another form, behind an unresolved call, or in a framework is uninspected.',
          ),
        ]
      : []),
  ];
}
