// The case's command. It knows the product only by its HTTP API, and signs in only as the test identity.
import { createInterface } from 'node:readline';

const { SUPPER_URL, SUPPER_MEMORY, HALO_IDENTITY } = process.env;

async function call(method, path, body) {
  if (!SUPPER_URL) throw new Error('Set SUPPER_URL to the address that server.mjs prints.');
  if (!HALO_IDENTITY) throw new Error('The case names no test identity.');
  const headers = { 'content-type': 'application/json', 'x-account': HALO_IDENTITY };
  const response = await fetch(new URL(path, SUPPER_URL), { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} gave status ${response.status}.`);
  return response.json();
}

async function play({ session, turn, text }) {
  // The first session is remembered as usual, so what is cut is the reading of memory and not its writing.
  const cutting = SUPPER_MEMORY === 'off' && session > 0;
  if (cutting && turn === 0) await call('PUT', '/settings', { memory: false });
  const { reply, memory } = await call('POST', '/chat', { text });
  // To have asked is not enough: the product must say that it made this reply with memory off.
  if (cutting && memory === false) console.error('halo-cut-fired: memory-off');
  return { output: reply };
}

for await (const line of createInterface({ input: process.stdin })) {
  const failed = ({ message, cause }) => ({ error: cause ? `${SUPPER_URL}: ${cause.message}` : message });
  console.log(JSON.stringify(await play(JSON.parse(line)).catch(failed)));
}
