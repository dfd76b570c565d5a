import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PDFDocument } from 'pdf-lib';
import type { Audit } from '../../src/index.ts';
import { typeset } from './typeset.ts';

const PAGES = 30;
const GOAL_SECONDS = 3;
const SENTENCES = [
  'The assistant stores each conversation in long-term memory.',
  'Latency was measured on a laptop with eight cores, and the median of five runs is given.',
  'Our agent retrieves relevant memories and adds them to the prompt before it answers.',
  'Participants were recruited by mail and were paid for two sessions of an hour each.',
  'Earlier systems rely on a fixed window, which drops the oldest turns as the dialogue grows.',
  'The difference between the two conditions was small, and it vanished in the second week.',
  'We use the same sampling settings in every experiment unless the text says otherwise.',
];

/** Each section is numbered apart, so that no two paragraphs are alike, and fills about one page. */
function section(number: number): string[] {
  const paragraphs = Array.from({ length: 7 }, (_, at) =>
    [...SENTENCES.slice(at), `Trial ${number * 7 + at} is described next.`, ...SENTENCES.slice(0, at)].join(' '),
  );
  return [`# ${number} Study ${number}`, ...paragraphs];
}

const paragraphs = Array.from({ length: PAGES }, (_, at) => section(at + 1)).flat();
const document = await PDFDocument.load(await typeset(paragraphs, { title: 'Wren: An Assistant', header: 'Preprint' }));
while (document.getPageCount() > PAGES) document.removePage(PAGES);

const folder = mkdtempSync(join(tmpdir(), 'halo-bench-'));
try {
  const path = join(folder, 'paper.pdf');
  writeFileSync(path, await document.save());
  // The built command is timed from start to end, since that is what a user waits for.
  const command = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
  const start = performance.now();
  const json = execFileSync(process.execPath, [command, 'read', path, '--format', 'json'], { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const { cells, coverage }: Audit = JSON.parse(json);
  const claimed = cells.filter(({ status }) => status === 'claimed').length;
  console.log(
    `${document.getPageCount()} pages, ${coverage.prose.analysedBytes} bytes of text, ${claimed} cells claimed: ` +
      `${seconds.toFixed(2)} s (goal: under ${GOAL_SECONDS} s)`,
  );
  if (claimed === 0 || seconds >= GOAL_SECONDS) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
