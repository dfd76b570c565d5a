import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { audit, InputError } from '../../src/index.ts';
import { applyPatches } from '../../src/run/arms/patch.ts';
import { initCase } from '../../src/run/init/index.ts';
import { cloneCommand, copyWithEdits, inTempFolder, mainLanguage } from './checkout.ts';
import { loadLabels, type System } from './labels.ts';

const USAGE =
  'Usage: npm run eval:init -- <checkouts> [--set key] [--only <id>]... [--max-reads <n>] [--keep <folder>]';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    set: { type: 'string', default: 'key' },
    only: { type: 'string', multiple: true },
    'max-reads': { type: 'string' },
    keep: { type: 'string' },
  },
});
const [checkouts] = positionals;
if (!checkouts) {
  console.error(USAGE);
  process.exit(2);
}

/** Python's own parser, which reads the text and runs none of it. */
function pythonParses(text: string): boolean {
  const check = 'import ast, sys; ast.parse(sys.stdin.buffer.read())';
  const { status, error } = spawnSync('python3', ['-I', '-c', check], { input: text });
  if (error) throw error;
  return status === 0;
}

/** The verdict comes from a full audit of a patched copy on disk, and not from what `initCase` says of itself. */
async function measure({ id, scope }: System, folder: string, scratch: string): Promise<string[]> {
  const include = scope ?? [];
  const maxReads = Number(values['max-reads']) || undefined;
  const started = performance.now();
  const result = await initCase(folder, { include, maxReads, cells: ['M->A'], out: join(values.keep ?? scratch, id) });
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  const cuts = result.cells.flatMap((cell) => cell.cuts);
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const patches = cuts.map(({ name }) => ({
    name,
    text: readFileSync(join(result.folder, 'cuts', `${name}.patch`), 'utf8'),
  }));
  const files = [...applyPatches(read, patches)];
  const copy = join(scratch, 'copy');
  copyWithEdits(folder, copy, []);
  for (const [path, text] of files) {
    rmSync(join(copy, path));
    writeFileSync(join(copy, path), text);
  }
  const broken = files.filter(
    ([path, text]) => path.endsWith('.py') && pythonParses(read(path)) && !pythonParses(text),
  );
  const { cells } = await audit(copy, { include });
  const state = (cell: string): string =>
    cells.some((one) => one.id === cell && one.status === 'wired') ? 'wired' : 'off';
  const uncut = result.cells.flatMap((cell) => cell.uncut).length;
  return [cuts.length, uncut, state('M->A'), state('S->A'), broken.length, result.reads, seconds].map(String);
}

const row = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const HEAD = ['System', 'Cuts', 'Routes with no cut', 'M->A', 'S->A', 'Broken Python files', 'Readings', 'Seconds'];
row(HEAD);
row(HEAD.map(() => '---'));
for (const system of loadLabels([values.set]).systems.filter(({ id }) => values.only?.includes(id) ?? true)) {
  const folder = join(checkouts, system.id);
  if (!existsSync(folder)) console.error(`${system.id} is missing. Fetch it: ${cloneCommand(system, folder)}`);
  else if (['python', 'typescript'].includes(mainLanguage(folder, system.scope ?? []))) {
    const cells = await inTempFolder((scratch) => measure(system, folder, scratch)).catch((error: unknown) => {
      if (error instanceof InputError) return [error.message];
      throw error;
    });
    row([system.id, ...cells]);
  }
}
