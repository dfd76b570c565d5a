// Chats with the assistant for two sessions, on the scripted model, and prints the trace that it logs.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { serveModel } from './endpoint.mjs';

const CHAT = fileURLToPath(new URL('assistant/chat.mjs', import.meta.url));
const SESSIONS = ["I'm vegetarian. What can I cook tonight?", 'How do I make lasagne?'];

const home = mkdtempSync(join(tmpdir(), 'supper-'));
const env = { HOME: home, OPENAI_BASE_URL: await serveModel(), SUPPER_TRACE: join(home, 'trace.jsonl') };
try {
  for (const text of SESSIONS) {
    const chat = promisify(execFile)(process.execPath, [CHAT], { env });
    chat.child.stdin.end(`${text}\n`);
    await chat;
  }
  process.stdout.write(readFileSync(env.SUPPER_TRACE));
} finally {
  rmSync(home, { recursive: true });
}
