import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { memoriesOf } from '../../src/audit/index.ts';
import { audit, InputError, initCase, loadRunCase } from '../../src/index.ts';
import { cloneCommand, copyWithEdits, inTempFolder, mainLanguage } from './checkout.ts';
import { loadLabels, type System } from './labels.ts';

const USAGE =
  'Usage: npm run eval:init -- <checkouts> [--set <name>]... [--only <id>]... [--count 10] [--keep <folder>]';
const MOST_AUDIT_SECONDS = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: 'string', multiple: true, default: ['held-out', 'final'] },
    only: { type: 'string', multiple: true },
    count: { type: 'string', default: '10' },
    keep: { type: 'string' },
  },
});
const [checkouts] = positionals;
if (!checkouts) {
  console.error(USAGE);
  process.exit(2);
}

/** CPU seconds, which other work on the machine does not change. */
async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1e6];
}

/** The store of the first `M->A` route, or why the system is left out. */
async function firstStore({ scope }: System, folder: string): Promise<{ store: string } | string> {
  const [{ cells, stores }, seconds] = await timed(() => audit(folder, { include: scope ?? [] }));
  if (!values.only && seconds > MOST_AUDIT_SECONDS) return `its audit took ${seconds.toFixed(0)} s`;
  const cell = cells.find(({ id, status }) => id === 'M->A' && status === 'wired');
  const route = cell?.evidence.find((one) => one.kind === 'route');
  const store = stores.find(({ id }) => id === route?.from)?.name;
  return store === undefined ? 'no store has a route for M->A' : { store };
}

/** The verdicts come from git, the case loader and an audit of a patched copy, and not from what `initCase` says. */
async function measure({ id, scope }: System, store: string, folder: string, scratch: string): Promise<string[]> {
  const include = scope ?? [];
  const out = resolve(values.keep ?? scratch, id);
  const [result, seconds] = await timed(() => initCase(folder, { include, store, out }));
  const text = readFileSync(join(out, 'run.yaml'), 'utf8');
  const figures = [seconds.toFixed(1), `${text.split('\n').length - 1}`, `${Buffer.byteLength(text)}`];
  const cuts = result.cells.flatMap((cell) => cell.cuts);
  if (cuts.length === 0) return ['none', 'no', 'no', 'no', ...figures];
  const kinds = cuts.map(({ patch }) => (patch ? 'patch' : 'prompt')).join(', ');

  const copy = join(scratch, 'copy');
  copyWithEdits(folder, copy, []);
  const patches = cuts.flatMap(({ name, patch }) => (patch ? join(out, 'cuts', `${name}.patch`) : []));
  const applies = patches.length > 0 && spawnSync('git', ['apply', '--check', ...patches], { cwd: copy }).status === 0;
  writeFileSync(join(out, 'inputs.yaml'), '[{ id: one, sessions: [[Hello]] }]');
  const { arms } = await loadRunCase(out, { replay: true });
  if (!applies) return [kinds, 'no', 'yes', 'no', ...figures];
  for (const [path, bytes] of arms.at(-1)?.files ?? []) {
    rmSync(join(copy, path));
    writeFileSync(join(copy, path), bytes);
  }
  const after = memoriesOf(await audit(copy, { include }));
  const isGone = !after.some(({ name, cells }) => name === store && cells.includes('M->A'));
  return [kinds, 'yes', 'yes', isGone ? 'yes' : 'no', ...figures];
}

const row = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const HEAD = [
  'System',
  'Language',
  'Store',
  'Cuts',
  'Patch applies',
  'Case loads',
  'M->A gone',
  'CPU s',
  'Lines',
  'Bytes',
];
row(HEAD);
row(HEAD.map(() => '---'));
const systems = loadLabels(values.set).systems.filter(({ id }) => values.only?.includes(id) ?? true);
let left = Number(values.count);
for (const system of systems.sort((a, b) => a.id.localeCompare(b.id, 'en'))) {
  if (left <= 0) break;
  const folder = join(checkouts, system.id);
  const first = existsSync(folder) ? await firstStore(system, folder) : `fetch it with ${cloneCommand(system, folder)}`;
  if (typeof first === 'string') {
    console.error(`${system.id} is left out: ${first}`);
    continue;
  }
  left--;
  const cells = await inTempFolder((scratch) => measure(system, first.store, folder, scratch)).catch(
    (error: unknown) => {
      if (error instanceof InputError) return [error.message];
      throw error;
    },
  );
  row([system.id, mainLanguage(folder, system.scope ?? []), first.store, ...cells]);
}
