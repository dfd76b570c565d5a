import { NOTES, pair, STATELESS, ts } from '../support/cells.ts';

pair(
  'lines of standard input in a for await loop',
  'S->M',
  ts`
    import { appendFileSync, readFileSync } from 'node:fs';
    import { createInterface } from 'node:readline';
    import { complete } from './llm.js';

    for await (const line of createInterface({ input: process.stdin })) {
      console.log(await complete(readFileSync('notes.txt', 'utf8') + line));
      appendFileSync('notes.txt', line);
    }`,
  ["appendFileSync('notes.txt', line)", "appendFileSync('notes.txt', '.')"],
  { whole: NOTES, cut: STATELESS },
);

pair(
  'all of standard input, read as a stream',
  'S->A',
  ts`
    import { text } from 'node:stream/consumers';
    import { complete } from './llm.js';

    const piped = await text(process.stdin);
    console.log(await complete(piped));`,
  ['complete(piped)', 'complete("Is this a terminal? " + process.stdin.isTTY)'],
  { whole: STATELESS, cut: [] },
);
