import { namesLike } from '../../audit/index.ts';
import { CELLS, type CellId, InputError, unique } from '../../core/index.ts';
import type { Passages, Place, Way } from '../../flow/index.ts';
import { series } from '../../report/index.ts';
import { type Bench, NO_PLACE } from './bench.ts';
import { applyDrafts, type Draft, patchOf, stillParses } from './patches.ts';
import { type CellCuts, type ProposedCut, placeOf } from './propose.ts';
import { isTyped } from './script.ts';
import { nameOf } from './search.ts';
import { type Spot, spotOf } from './spots.ts';
import { typedSpotOf } from './typed.ts';

const MOST_WAYS = 40;
const MOST_NAMES = 12;
/** In nodes. A second trace of more would take over some seconds. */
const WORTH_CHECKING = 300_000;
const WRITTEN_BACK = 'the store is written back from the value, and would lose what it holds';
const IS_HISTORY =
  "No patch fits. Check that the store is the chat's history, and that the model is called by the proxy.";
const CARRIES_TURN = 'The present turn may reach the model only through this store, and would then be cut too.';

interface Plan extends Draft {
  cell: CellId;
  /** The ways that the patch cuts, those that the proxy does, and those that stay. */
  patched: Way[];
  atModel: Way[];
  uncut: CellCuts['uncut'];
  cautions: string[];
  /** A trace cannot tell a list's earlier turns from its last. */
  keepsTurn: boolean;
}

/** Cuts one memory with one patch for each cell. It finds all places in the first trace, and checks each patch in another. */
export async function cutStore(bench: Bench, wanted: string, cells: CellId[] | undefined): Promise<CellCuts[]> {
  const store = resolve(wanted, bench.base);
  const asked = cells ? CELLS.filter((cell) => cells.includes(cell)) : [undefined];
  const plans: Plan[] = [];
  for (const cell of asked) plans.push(await planOf(bench, store, cell));
  const found = plans.filter(({ patched, atModel, uncut }) => patched.length + atModel.length + uncut.length > 0);
  if (found.length === 0)
    throw new InputError(
      `"${store}" has no route ${cells ? `in ${asked.join(', ')}` : 'to a model'} to cut. See \`halo read\`.${caveatOn(bench.base)}`,
    );
  const checked: CellCuts[] = [];
  for (const plan of found) checked.push(await check(bench, store, plan, cells && plan.cell));
  return checked;
}

/** A run plays each cut alone, and so it is traced alone. */
async function check(bench: Bench, store: string, plan: Plan, asked: CellId | undefined): Promise<CellCuts> {
  const { cell, keepsTurn, atModel, uncut } = plan;
  const made = { cell, store, cuts: cutsOf(plan), off: false, lost: [], uncut };
  if (keepsTurn || atModel.length > 0) return { ...made, unchecked: 'a trace cannot tell earlier turns from the last' };
  if (made.cuts.length === 0) return made;
  const isLarge = bench.base.size > WORTH_CHECKING || bench.base.stopped;
  const after = isLarge ? 'a second trace would take long' : await bench.trace([plan]);
  if (typeof after === 'string') return { ...made, unchecked: after };
  const left = after.ways(store, asked)(new Set());
  const stays = left && uncut.length === 0 ? [uncutOf(left, 'it stayed after the cut')] : uncut;
  return { ...made, off: !left, lost: bench.lost(cell, after), uncut: left ? stays : [] };
}

const caveatOn = ({ stopped }: Passages): string =>
  stopped ? ' The trace stopped short, so narrow the system with --include.' : '';

function resolve(wanted: string, base: Passages): string {
  const { stores } = base;
  const quoted = (names: string[]): string =>
    series(
      unique(names).map((name) => `"${name}"`),
      MOST_NAMES,
    );
  const names = namesLike(
    wanted.trim(),
    stores.map(({ name }) => name),
  );
  if (names.length > 1) throw new InputError(`--store "${wanted}" fits ${quoted(names)}. Give the whole name.`);
  if (names[0] !== undefined) return names[0];
  const known = stores.filter(({ routed }) => routed).map(({ name }) => name);
  const others = known.length > 0 ? `Those that reach a model are ${quoted(known)}.` : 'None reaches a model.';
  throw new InputError(
    `No store is named "${wanted}". ${others} Name one that halo misses with --parts.${caveatOn(base)}`,
  );
}

const uncutOf = ({ routeId, landing }: Way, reason: string): CellCuts['uncut'][number] => ({
  route: routeId(),
  landing: `${landing.path}:${landing.startLine}`,
  reason,
});

async function planOf(bench: Bench, store: string, asked: CellId | undefined): Promise<Plan> {
  const cell = asked ?? 'M->A';
  const name = nameOf(cell, store, new Set());
  const plan: Plan = { name, cell, spots: [], patched: [], atModel: [], uncut: [], cautions: [], keepsTurn: false };
  const next = bench.base.ways(store, asked);
  const closed = new Set<number>();
  for (let count = 1, way = next(closed); way; way = next(closed), count++) {
    if (count > MOST_WAYS) {
      plan.uncut.push(uncutOf(way, `the search ended after ${MOST_WAYS} ways`));
      break;
    }
    const cut = await cutWay(bench, plan, way);
    for (const node of typeof cut === 'string' ? [way.access] : cut.closes) closed.add(node);
    if (typeof cut === 'string') {
      if (way.isChat) plan.atModel.push(way);
      else plan.uncut.push(uncutOf(way, cut));
      continue;
    }
    plan.patched.push(way);
    if (cut.kind === 'turns') plan.keepsTurn = true;
    else if (way.carriesTurn) plan.cautions.push(CARRIES_TURN);
  }
  return plan;
}

/** Adds the way's best place to the plan, or says why it has none. */
async function cutWay(bench: Bench, plan: Plan, way: Way): Promise<Place | string> {
  for (const place of way.places) {
    const spot = await spotAt(bench, place);
    if (!spot) continue;
    if (plan.spots.some(({ key }) => key === spot.key)) return place;
    const drafts = [{ name: plan.name, spots: [...plan.spots, spot] }];
    const files = applyDrafts(drafts);
    if (!files || !(await stillParses(drafts, files))) continue;
    plan.spots.push(spot);
    return place;
  }
  const landing = await bench.script(way.landing.path);
  if (typeof landing === 'string') return landing;
  if (way.isWrittenBack) return WRITTEN_BACK;
  return isTyped(landing.dialect)
    ? 'no loop takes its value alone, and no function gives it as a text or a list'
    : NO_PLACE;
}

async function spotAt(bench: Bench, place: Place): Promise<Spot | undefined> {
  const script = await bench.script((place.kind === 'result' ? place.site : place.operand.user).path);
  if (typeof script === 'string') return undefined;
  if (isTyped(script.dialect)) return typedSpotOf(script, script.dialect, place);
  return place.kind === 'result' ? undefined : spotOf(script, place.operand, place.kind === 'turns');
}

function cutsOf(plan: Plan): ProposedCut[] {
  const { name, spots, patched, atModel } = plan;
  const cut = (ways: Way[]) => ({
    routes: unique(ways.map(({ routeId }) => routeId())).filter(Boolean),
    sharedRoutes: [],
    lost: [],
  });
  const cautions = unique([...spots.flatMap((spot) => spot.cautions), ...plan.cautions]);
  return [
    ...(spots.length > 0
      ? [{ ...cut(patched), name, patch: patchOf(plan), places: spots.map(placeOf), cautions }]
      : []),
    ...(atModel.length > 0 ? [{ ...cut(atModel), name: `${name}-history`, places: [], cautions: [IS_HISTORY] }] : []),
  ];
}
