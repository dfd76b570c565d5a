import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { reply } from './assistant.mjs';

const chat = { folder: join(homedir(), '.supper'), session: randomUUID() };

for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim()) console.log(await reply(chat, line));
}
