// The case's command. halo puts it into each copy of the assistant, and starts it once a session.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { reply } from './assistant.mjs';

const folder = join(homedir(), '.supper');

for await (const line of createInterface({ input: process.stdin })) {
  const { session, text } = JSON.parse(line);
  console.log(JSON.stringify({ output: await reply({ folder, session: String(session) }, text) }));
}
