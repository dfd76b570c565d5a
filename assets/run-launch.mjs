// Starts the command of a play, in the sandbox if there is one. It relays the model's port to halo's socket, ends
// whatever the command leaves behind, and tells halo on descriptor 3 how it went. It imports only Node's own modules,
// as the sandbox holds nothing else of halo.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { connect, createServer, Socket } from 'node:net';
import { resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** Helpers such as a compiler's service end by themselves a moment after their parent. */
const GRACE = 2000;

const { command, env, relay, sandboxed, checkOnly } = JSON.parse(process.env.HALO_LAUNCH);
const halo = new Socket({ fd: 3 });

function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function statOf(pid) {
  const line = readFileSync(`/proc/${pid}/stat`, 'latin1');
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  return { isDead: /[ZX]/.test(fields[0]), session: Number(fields[3]), started: Number(fields[19]) };
}

/** Outside a sandbox, a process that left our session is known by the play's own HOME. */
function isOurs(pid) {
  const { isDead, session, started } = statOf(pid);
  if (isDead || pid === 1 || pid === process.pid) return false;
  if (sandboxed || session === process.pid) return true;
  if (started < statOf(process.pid).started) return false;
  return readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0').includes(`HOME=${env.HOME}`);
}

function others() {
  const pids = (attempt(() => readdirSync('/proc')) ?? []).map(Number).filter(Boolean);
  return pids.filter((pid) => attempt(() => isOurs(pid)));
}

function finish(ending) {
  // One that is killed may have just started another.
  for (let round = 0, left = others(); round < 100 && left.length > 0; round++, left = others()) {
    for (const pid of left) attempt(() => process.kill(pid, 'SIGKILL'));
  }
  const leave = () => (sandboxed ? process.exit() : process.kill(-process.pid, 'SIGKILL'));
  if (ending) halo.write(JSON.stringify(ending), leave);
  else leave();
}

/** The program, or else the script that it is given, if it cannot be found. */
function missing([program, script = '']) {
  const places = program.includes('/') ? ['.'] : env.PATH.split(':');
  const canRun = (path) => attempt(() => statSync(path).isFile() && !accessSync(path, constants.X_OK));
  if (!places.some((place) => canRun(resolve(place, program)))) return program;
  return /^[^-\s]\S*\.([cm]?[jt]s|py|sh|rb)$/.test(script) && !existsSync(script) ? script : undefined;
}

async function startRelay({ port, socket }) {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const proxy = connect({ path: socket, allowHalfOpen: true });
    client.on('error', () => proxy.destroy()).pipe(proxy);
    proxy.on('error', () => client.destroy()).pipe(client);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}

async function play() {
  if (relay) await startRelay(relay);
  const [code, signal] = await once(spawn(command[0], command.slice(1), { env, stdio: 'inherit' }), 'exit');
  for (let waited = 0; code === 0 && waited < GRACE && others().length > 0; waited += 25) await setTimeout(25);
  return { code, signal, left: others().length };
}

// halo closes its end to stop the play, and so does its death.
for (const event of ['end', 'error']) halo.on(event, () => finish());
halo.resume();
finish(checkOnly ? { missing: missing(command) } : await play().catch((error) => ({ error: error.message })));
