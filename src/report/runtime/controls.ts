import type { Runtime } from '../../audit/index.ts';
import { CHANGING, CONTROLS, type ControlKind } from '../../flow/index.ts';
import { blocks, code, table } from '../document/markdown.ts';
import { saying, snippet } from '../markdown/cite.ts';
import { capitalise, series } from '../text.ts';
import { isChange, type View } from './view.ts';
import { CONTROL } from './words.ts';

type Control = Runtime['controls'][number];

/** Checks that matter before a change. A route that merely lacks a limit or a timeout is no way round one. */
const BEFORE_CHANGE: ControlKind[] = ['path-check', 'authorisation', 'validation', 'lock'];

const ENDINGS = new Map([
  ['throw', 'leads to an error'],
  ['return', 'ends the function'],
]);

function point(view: View, { anchor, outcome }: Control): string {
  const test = `${view.isNew(anchor) ? snippet(anchor) : 'The same line'} at ${view.link(anchor)}`;
  if (!outcome) return test;
  const ending = ENDINGS.get(outcome.name) ?? `decides whether ${code(outcome.name)} runs`;
  return `${test} ${ending} at line ${outcome.anchor.startLine}`;
}

function alternates(view: View, kind: ControlKind): string {
  const { bypasses, routes } = view.runtime;
  const places = bypasses.filter((one) => one.kind === kind).map((one) => view.at(one));
  if (places.length > 0) {
    const lead = kind === 'atomic-write' ? 'Writes outside any such function' : 'Changes reached with no such gate';
    return `${lead} include ${series(places, view.most)}.`;
  }
  const open = routes.filter(({ effects, checks }) => effects.some(isChange) && !checks.includes(kind));
  if (BEFORE_CHANGE.includes(kind) && open.length > 0)
    return `No ${CONTROL[kind].title} was traced from ${view.names(open)}, which can make changes; one of another form may exist.`;
  return '';
}

function row(view: View, control: Control, isFirst: boolean): string[] {
  const covered = view.runtime.routes.filter(({ controls }) => controls.includes(control.id));
  const { title, strength } = CONTROL[control.kind];
  if (control.lead)
    return [
      `Possible ${title}, in ${code(control.name)}`,
      point(view, control),
      'Only the name of the call suggests it.',
      'uninspected',
    ];
  const reach = covered.length > 0 ? `Reached from ${view.names(covered)}.` : 'No call path from an entry was traced.';
  return [
    `${capitalise(title)}, in ${code(control.name)}`,
    `${point(view, control)}${isFirst ? `; ${strength}` : ''}`,
    isFirst ? `${reach} ${alternates(view, control.kind)}`.trim() : reach,
    covered.length > 0 ? 'wired' : 'uninspected',
  ];
}

/** Of each kind, those that the listed entries reach come first. */
function shownControls({ runtime, listed, most }: View): Control[] {
  const reach = ({ id }: Control): number => listed.filter(({ controls }) => controls.includes(id)).length;
  return CONTROLS.flatMap((kind) =>
    runtime.controls
      .filter((control) => control.kind === kind)
      .toSorted((a, b) => reach(b) - reach(a))
      .slice(0, Math.ceil(most / 2)),
  );
}

export function controlsSection(view: View): string {
  const { guidance, runtime } = view;
  const { found } = runtime;
  const controls = shownControls(view);
  const rows = [
    ...controls.map((control, at) => row(view, control, controls[at - 1]?.kind !== control.kind)),
    ...guidance
      .flatMap(({ id, name, rule }) => (rule ? [{ id, name, rule }] : []))
      .filter(({ rule }) => view.isNew(rule))
      .map(({ id, name, rule }) => [
        `Instruction, in ${code(name)}`,
        `${saying(rule)} at ${view.link(rule)}; advisory`,
        `A model that is given the text and follows it (${view.ref('BAP', id)}). No code was tied to it.`,
        'claimed',
      ]),
  ];
  if (rows.length === 0) return blocks('### Controls', 'No control was found within the boundary.');
  const more = CONTROLS.flatMap((kind) => {
    const rest = (found.controls[kind] ?? 0) - controls.filter((one) => one.kind === kind).length;
    return rest > 0 ? [`${CONTROL[kind].title} in ${rest}`] : [];
  });
  return blocks(
    '### Controls',
    table(['Control and owner', 'Enforcement point and strength', 'Covered and alternate paths', 'Status'], rows),
    more.length > 0 && `Further functions hold controls that are not listed: ${series(more)}.`,
  );
}

/** Whether the code was found to change anything, so that a missing control matters. */
export const changesAnything = ({ found }: Runtime): boolean => CHANGING.some((kind) => found.operations[kind]);
