import { type ChildProcess, execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { project } from '../../../support/project.ts';
import { python } from '../../../support/python.ts';

const WRITER = fileURLToPath(new URL('write-model.py', import.meta.url));
const exec = promisify(execFile);

export function lacks(program: string): boolean {
  return !process.env.CI && [program, 'python3'].some((name) => spawnSync(name, ['--version']).error);
}

/** The file of a model that makes this call whenever it is offered a tool, and otherwise gives this answer. */
export async function stubbornModel(call: object, answer: object): Promise<string> {
  const file = join(project({}), 'stubborn.gguf');
  const interpreter = await python(['gguf==0.19.0', 'numpy==2.4.6']);
  await exec(interpreter, [WRITER, file, JSON.stringify(call), JSON.stringify(answer)]);
  return file;
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Waits until the server says that it listens, so that no request can go to another program. It ends with the test. */
async function listening(child: ChildProcess): Promise<void> {
  let log = '';
  child.stderr?.on('data', (chunk) => {
    log += chunk;
  });
  await once(child, 'spawn');
  const ended = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGCONT');
    child.kill();
    await ended;
  });
  const check = (): void => {
    if (!/listening on/i.test(log)) throw new Error(`The server did not start:\n${log}`);
  };
  await vi.waitFor(check, { timeout: 60_000 });
}

export async function llamaServer(model: string, window: number) {
  const port = await freePort();
  const args = ['--model', model, '--host', '127.0.0.1', '--port', port, '--ctx-size', window, '--threads', 1];
  const child = spawn('llama-server', args.map(String), { stdio: ['ignore', 'ignore', 'pipe'] });
  await listening(child);
  return { url: `http://127.0.0.1:${port}`, child };
}

/** Serves the model as `stubborn`, with the window that Ollama has on a small computer. */
export async function ollamaServer(model: string): Promise<string> {
  const home = project({ Modelfile: `FROM ${model}\nTEMPLATE "{{ .Prompt }}<|bare|>"\nPARAMETER num_thread 1\n` });
  const url = `http://127.0.0.1:${await freePort()}`;
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    OLLAMA_HOST: url,
    OLLAMA_CONTEXT_LENGTH: '4096',
    OLLAMA_NO_CLOUD: '1',
  };
  await listening(spawn('ollama', ['serve'], { env, stdio: ['ignore', 'ignore', 'pipe'] }));
  await exec('ollama', ['create', 'stubborn'], { env, cwd: home });
  return url;
}
