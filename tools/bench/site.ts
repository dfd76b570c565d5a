// Times `halo read` on a 200-page site on loopback, from the start of the process. Run: npx tsx tools/bench/site.ts
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Audit } from '../../src/index.ts';

const PAGES = 200;
const GOAL_SECONDS = 15;
const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));

const paths = Array.from({ length: PAGES }, (_, index) => (index === 0 ? '/' : `/topic-${index}/`));
const sidebar = paths
  .map((path) => `<li class="nav-item"><a class="nav-link" href="${path}">${path}</a></li>`)
  .join('');

function render(topic: number): string {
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

const server = createServer(({ url = '' }, response) => {
  const topic = paths.indexOf(url);
  if (topic === -1) response.writeHead(404).end();
  else response.writeHead(200, { 'content-type': 'text/html' }).end(render(topic));
});
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
const cache = mkdtempSync(join(tmpdir(), 'halo-bench-'));
try {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const args = ['--import', 'tsx', MAIN, 'read', url, '--format', 'json', '--cache-dir', cache];
  const env = { ...process.env, no_proxy: '*', npm_config_no_proxy: '*' };
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - start) / 1000;
  const read = (JSON.parse(stdout) as Audit).coverage.analysed.reduce((sum, { files }) => sum + files, 0);
  console.log(`${read} of ${PAGES} pages in ${seconds.toFixed(1)} s (goal: under ${GOAL_SECONDS} s)`);
  if (read !== PAGES || seconds >= GOAL_SECONDS) process.exitCode = 1;
} finally {
  server.close();
  rmSync(cache, { recursive: true });
}
