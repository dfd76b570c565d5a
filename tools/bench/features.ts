import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { longFile } from './inputs/code.ts';
import { paperOf } from './inputs/paper.ts';
import { serveSite } from './inputs/site.ts';
import { inScratch, MAIN, measure, type Sample, time } from './measure.ts';
import { fillLedger } from './trace-ledger.ts';

/** How to call a feature: the command's arguments, and those of library.mjs where the library has it. */
interface Calls {
  command: string[];
  library?: string[];
}

const LIBRARY = fileURLToPath(new URL('./library.mjs', import.meta.url));

const program = new Command('npm run bench:features --')
  .description('Times each feature through the command and the library, on an input and on one ten times as large.')
  .argument('<folder>', 'a small system with a memory')
  .option('--only <words...>', 'only the features whose names hold one of these', [''])
  .parse();
const system = resolve(program.args[0] ?? '');
if (!existsSync(system)) program.error(`${system} does not exist.`, { exitCode: 2 });

function copies(scratch: string, count: number): string {
  const folder = join(scratch, 'copies');
  for (let at = 0; at < count; at++) cpSync(system, join(folder, `copy-${at}`), { recursive: true });
  return folder;
}

function saved(scratch: string, name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

const reading = (target: string): Calls => ({
  command: ['read', target, '--no-cache', '--format', 'json'],
  library: ['read', target],
});

/** The audit of one long file, since each copy of a system would add the same few routes. */
async function stored(scratch: string, lines: number): Promise<string> {
  const file = join(scratch, `${lines}.json`);
  await time([MAIN, ...reading(saved(scratch, 'main.py', longFile(lines))).command, '--out', file], scratch);
  return file;
}

const rendering = (format: string) => async (scratch: string, scale: number) => {
  const file = await stored(scratch, 500 * scale);
  return { command: ['render', file, '--format', format], library: ['render', file, format] };
};

const FEATURES: Record<string, (scratch: string, scale: number) => Promise<Calls>> = {
  '`read`, the system': async (scratch, scale) => reading(copies(scratch, scale)),
  '`read`, a file of 2,000 lines': async (scratch, scale) => reading(saved(scratch, 'main.py', longFile(2000 * scale))),
  '`read`, a paper of 30 pages': async (scratch, scale) =>
    reading(saved(scratch, 'paper.pdf', await paperOf(30 * scale))),
  '`read`, a site of 50 pages': async (_, scale) => reading(await serveSite(50 * scale)),
  async '`survey`, 2 cases'(scratch, scale) {
    const cases = join(scratch, 'cases');
    for (let at = 0; at < 2 * scale; at++) {
      mkdirSync(join(cases, `work-${at}`), { recursive: true });
      const work = {
        id: `work-${at}`,
        name: `Work ${at}`,
        domain: 'digital',
        kind: 'research',
        code: { repo: system },
      };
      saved(cases, `work-${at}/case.yaml`, JSON.stringify(work));
    }
    return { command: ['survey', cases, '--out', 'results', '--no-cache'], library: ['survey', cases] };
  },
  '`render`, Markdown': rendering('md'),
  '`render`, HTML': rendering('html'),
  async '`diff`'(scratch, scale) {
    const files = [await stored(scratch, 500 * scale), await stored(scratch, 400 * scale)];
    return { command: ['diff', ...files], library: ['diff', ...files] };
  },
  '`explain`': async (scratch, scale) => ({ command: ['explain', await stored(scratch, 500 * scale), 'MA'] }),
  async '`run init`, the system'(scratch, scale) {
    const folder = copies(scratch, scale);
    return { command: ['run', 'init', folder, '--out', 'case', '--no-cache'], library: ['init', folder] };
  },
  async '`trace report`, 100,000 events'(scratch, scale) {
    const file = join(scratch, 'ledger.sqlite');
    await fillLedger(file, 100_000 * scale);
    return { command: ['trace', 'report', 'bench', '--db', file], library: ['report', file] };
  },
};

function sample(prepare: (typeof FEATURES)[string], scale: number): Promise<Sample & { later: number | undefined }> {
  return inScratch(async (scratch) => {
    const { command, library } = await prepare(scratch, scale);
    const calls = library && (await measure([LIBRARY, ...library], scratch));
    const later = calls?.stages.find(([name]) => name === 'second call')?.[1];
    return { ...(await measure([MAIN, ...command], scratch)), later };
  });
}

// The sites are served by this process, and are no business of a proxy.
process.env.no_proxy = '*';
console.log('| Feature | Command, s | Command, MB | Library, second call, s |\n|---|---|---|---|');
for (const [name, prepare] of Object.entries(FEATURES)) {
  if (!program.opts<{ only: string[] }>().only.some((word) => name.includes(word))) continue;
  const both = [await sample(prepare, 1), await sample(prepare, 10)];
  const column = (what: 'seconds' | 'megabytes' | 'later', digits: number): string =>
    both.map((one) => one[what]?.toFixed(digits) ?? '–').join(' → ');
  console.log(`| ${name} | ${column('seconds', 2)} | ${column('megabytes', 0)} | ${column('later', 2)} |`);
}
