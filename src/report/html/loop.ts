import type { Cell } from '../../audit/index.ts';
import type { CellId } from '../../core/index.ts';
import { html } from '../document/html.ts';
import type { Html } from '../document/tree.ts';
import { cellMarks } from '../marks.ts';
import { address, type System } from '../sections/system.ts';
import { cellName, MEANING } from '../wording.ts';
import { STANDINGS, standing } from './status.ts';

type Point = [x: number, y: number];

const S: Point = [46, 276];
const M: Point = [230, 44];
const A: Point = [414, 276];
const MODULES = { Sensing: S, Memory: M, Action: A };
const RADIUS = 40;
/** Each arrow keeps to its own left, so the two of a pair run side by side. */
const ASIDE = 8;

const ARROWS: Partial<Record<CellId, { from: Point; to: Point; label: Point }>> = {
  'S->A': { from: S, to: A, label: [230, 241] },
  'S->M': { from: S, to: M, label: [76, 128] },
  'M->A': { from: M, to: A, label: [384, 128] },
  'A->S': { from: A, to: S, label: [230, 305] },
  'M->S': { from: M, to: S, label: [180, 190] },
  'A->M': { from: A, to: M, label: [280, 190] },
};

function arrow(system: System, cell: Cell): Html | undefined {
  const drawn = ARROWS[cell.id];
  if (!drawn) return undefined;
  const { from, to, label } = drawn;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [start, end] = [RADIUS + 6, Math.round(Math.hypot(dx, dy)) - RADIUS - 5];
  const angle = ((Math.atan2(dy, dx) * 180) / Math.PI).toFixed(1);
  const key = standing(cell);
  const { mark, word } = STANDINGS[key];
  const words = word + cellMarks(system.audit, cell) + (cell.disputes?.length ? ' !' : '');
  const spoken = `${cellName(cell.id)}, ${MEANING[cell.id]}: ${words.replace(' !', ', disputed')}`;
  // The list beside the drawing has the same links, so the keyboard need not pass them twice.
  return html`<a class="channel ${key}" href="#${address(system, cell.id)}" tabindex="-1" aria-label="${spoken}">
    <title>${spoken}</title>
    <g transform="translate(${from.join(' ')}) rotate(${angle}) translate(0 ${-ASIDE})">
    <path class="reach" d="M${start} 0H${end}"/><path class="shaft" d="M${start} 0H${end - 9}"/>
    <path class="head" d="M${end} 0l-10 -4.5v9z"/></g>
    <text class="name" x="${label[0]}" y="${label[1]}">${cellName(cell.id)}</text>
    <text x="${label[0]}" y="${label[1] + 17}">${mark} ${words}</text></a>`;
}

/** The three modules and the six channels, each told by its line, its mark and its word. */
export function loop(system: System): Html {
  const modules = Object.entries(MODULES).map(
    ([name, [x, y]]) =>
      html`<g class="module"><circle cx="${x}" cy="${y}" r="${RADIUS}"/><text x="${x}" y="${y + 5}">${name}</text></g>`,
  );
  return html`<svg class="loop" viewBox="0 0 460 332" role="group" aria-label="The loop">
    ${modules}${system.audit.cells.map((cell) => arrow(system, cell))}</svg>`;
}
