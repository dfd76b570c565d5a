// Serves the scripted model as chat completions, for the times when the assistant runs without halo's proxy.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { answer } from './model.mjs';

/** Resolves to the base URL. The server does not keep the process alive. */
export async function serveModel() {
  let sample = 0;
  const server = createServer(async (request, response) => {
    try {
      const messages = (await json(request)).messages.map(({ role, content }) => ({ role, text: content }));
      const content = answer({ messages, sample: sample++ });
      response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', content } }] }));
    } catch {
      response.writeHead(400).end();
    }
  });
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/v1`;
}
