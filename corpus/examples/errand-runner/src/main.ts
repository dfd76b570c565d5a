import { createInterface } from 'node:readline/promises';
import { answer } from './agent.js';
import { saveRating, saveTurn } from './memory.js';

const terminal = createInterface({ input: process.stdin, output: process.stdout });

while (true) {
  const request = await terminal.question('> ');
  if (!request) break;
  const reply = await answer(request);
  console.log(reply);
  const turn = saveTurn(request, reply);
  const rating = await terminal.question('Was that helpful? ');
  if (rating) saveRating(turn, rating);
}
terminal.close();
