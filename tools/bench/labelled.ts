import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { loadLabels } from '../eval/labels.ts';
import { inScratch, MAIN, measure, median, type Sample } from './measure.ts';
import { packing } from './repomix.ts';

interface Pair {
  id: string;
  halo: Sample;
  repomix: Sample;
}

const program = new Command('npm run bench:labelled --')
  .description('Times halo with no cache and repomix --compress, in turn, on each labelled repository.')
  .argument('<checkouts>', 'a folder that holds each labelled repository as <id>/')
  .option('--set <names...>', 'only these sets of labels', readdirSync(new URL('../../corpus/labels', import.meta.url)))
  .parse();
const { systems, controls } = loadLabels(program.opts<{ set: string[] }>().set);
const ids = [...new Set([...systems, ...controls].map(({ id }) => id))];
const folderOf = (id: string): string => resolve(program.args[0] ?? '', id);
const missing = ids.filter((id) => !existsSync(folderOf(id)));
if (missing.length > 0) program.error(`No checkout of ${missing.join(', ')}.`, { exitCode: 2 });

const pairs: Pair[] = [];
for (const id of ids) {
  await inScratch(async (scratch) => {
    const repomix = await measure([...packing(folderOf(id), scratch), '--compress'], scratch);
    const halo = await measure([MAIN, 'read', folderOf(id), '--no-cache', '-o', join(scratch, 'audit.json')], scratch);
    pairs.push({ id, halo, repomix });
    console.error(
      `${pairs.length} of ${ids.length}: ${id}, ${halo.seconds.toFixed(2)} s, ${repomix.seconds.toFixed(2)} s`,
    );
  });
}

const ratio = ({ halo, repomix }: Pair, what: 'seconds' | 'megabytes'): number => halo[what] / repomix[what];
const figures = ({ seconds, megabytes }: Sample): string => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
console.log('| Repository | halo | repomix --compress | Time | Memory |\n|---|---|---|---|---|');
for (const pair of pairs.toSorted((a, b) => ratio(b, 'seconds') - ratio(a, 'seconds'))) {
  const ratios = `${ratio(pair, 'seconds').toFixed(2)} | ${ratio(pair, 'megabytes').toFixed(2)}`;
  console.log(`| ${pair.id} | ${figures(pair.halo)} | ${figures(pair.repomix)} | ${ratios} |`);
}
const middle = (what: 'seconds' | 'megabytes'): string => median(pairs.map((pair) => ratio(pair, what))).toFixed(2);
console.log(`| Median of ${pairs.length} | | | ${middle('seconds')} | ${middle('megabytes')} |`);
