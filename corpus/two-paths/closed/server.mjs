// The assistant as a closed product: accounts behind HTTP, each with a memory switch. Its model is the scripted one.
// It has no passwords, so it listens on this machine alone. Usage: node server.mjs [port]
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { reply } from '../assistant/assistant.mjs';
import { loadJournal, loadProfile } from '../assistant/memory.mjs';
import { serveModel } from '../endpoint.mjs';

const port = process.argv[2] ?? '0';
if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  console.error(`"${port}" is not a port. Give a number up to 65535, or 0 for any free one.`);
  process.exit(2);
}

process.env.OPENAI_BASE_URL = await serveModel();
process.env.OPENAI_API_KEY = 'none';
const data = mkdtempSync(join(tmpdir(), 'supper-'));
process.on('exit', () => rmSync(data, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const accounts = new Map();
const blankFolder = () => join(data, randomUUID());

function accountOf(name) {
  if (!accounts.has(name)) accounts.set(name, { memory: true, folder: blankFolder() });
  return accounts.get(name);
}

const ROUTES = {
  'GET account': ({ memory, folder }) => [200, { memory, profile: loadProfile(folder), journal: loadJournal(folder) }],
  'PUT settings': (account, body) => {
    if (typeof body?.memory !== 'boolean') return [400, { error: 'Send {"memory": true} or {"memory": false}.' }];
    account.memory = body.memory;
    return [200, { memory: account.memory }];
  },
  'POST chat': async ({ memory, folder }, body) => {
    if (typeof body?.text !== 'string') return [400, { error: 'Send {"text": "…"}.' }];
    // With memory off, each message meets a blank folder, and the account's own is neither read nor written.
    return [200, { reply: await reply({ folder: memory ? folder : blankFolder() }, body.text), memory }];
  },
};

async function handle(request) {
  const route = ROUTES[`${request.method} ${request.url.slice(1)}`];
  if (!route) return [404, { error: 'There is GET /account, PUT /settings and POST /chat.' }];
  const name = request.headers['x-account'];
  if (!name) return [401, { error: 'Name an account in the header X-Account.' }];
  return route(accountOf(name), await json(request).catch(() => undefined));
}

const server = createServer(async (request, response) => {
  const [status, body] = await handle(request).catch((error) => [500, { error: error.message }]);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
});
server.on('error', (error) => {
  console.error(`Cannot listen on port ${port} (${error.code}). Give another, or 0 for any free one.`);
  process.exit(2);
});
server.listen(Number(port), '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
