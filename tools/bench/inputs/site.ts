import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

function render(topic: number, sidebar: string): string {
  const sections = Array.from(
    { length: 12 },
    (_, step) => `<h2>Step ${step}</h2>
      <p>Open the settings of workspace ${topic} and choose a name for step ${step}. The change applies after a
      restart, and the old value stays in the log. Each option has a default that suits a small team.</p>
      <p>The assistant stores the notes of project ${topic}-${step} in long-term memory and recalls them later.</p>
      <pre><code>bot configure --workspace ${topic} --step ${step}</code></pre>`,
  );
  return `<!doctype html><nav><ul>${sidebar}</ul></nav><main><h1>Topic ${topic}</h1>${sections.join('')}</main>`;
}

/** Serves on loopback until the process ends. Each page links to all the others, as a docs theme's sidebar does. */
export async function serveSite(pages: number): Promise<string> {
  const paths = Array.from({ length: pages }, (_, index) => (index === 0 ? '/' : `/topic-${index}/`));
  const sidebar = paths.map((path) => `<li class="nav-item"><a href="${path}">${path}</a></li>`).join('');
  const server = createServer(({ url = '' }, response) => {
    const topic = paths.indexOf(url);
    if (topic === -1) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': 'text/html' }).end(render(topic, sidebar));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
