import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { audit } from '../../src/index.ts';
import { loadSources } from '../../src/sources/load.ts';
import { isPublicAddress } from '../../src/sources/site/address.ts';
import { linkBaseOf, parseTarget } from '../../src/sources/target.ts';
import { repository } from './git-support.ts';
import { CLAIM, isolate, page, redirect, serve } from './site-support.ts';

isolate();

test.each([
  ['https://arxiv.org/abs/2401.01234', '2401.01234'],
  ['arxiv.org/abs/2401.01234v2?context=cs#x', '2401.01234v2'],
  ['http://www.arxiv.org/pdf/2401.01234v1.pdf', '2401.01234v1'],
  ['https://arxiv.org/html/2401.01234v3/', '2401.01234v3'],
  ['arXiv:cs/0112017', 'cs/0112017'],
])('%s is a paper', (given, id) => {
  expect(parseTarget(given)).toMatchObject({ kind: 'web', address: `https://arxiv.org/pdf/${id}` });
});

test.each([
  ['https://github.com/acme/bot/tree/feature/x/docs', 'https://github.com/acme/bot', 'blob'],
  [
    'https://gitlab.com/acme/ai/tree/bot/-/tree/feature/x/docs?ref_type=heads',
    'https://gitlab.com/acme/ai/tree/bot',
    '-/blob',
  ],
  ['https://code.example/acme/bot/-/tree/feature/x/docs/', 'https://code.example/acme/bot', '-/blob'],
])('%s names a ref and a folder', (given, url, view) => {
  const target = parseTarget(given);
  expect(target).toMatchObject({ kind: 'git', url, refAndPath: ['feature', 'x', 'docs'] });
  expect(linkBaseOf(target, 'abc', 'docs')).toBe(`${url}/${view}/abc/docs/`);
});

test('a forge at an unknown host is cloned', async () => {
  const { root, head } = repository({ 'docs/README.md': CLAIM });
  const forge = await serve({
    '*': async (response, request) => {
      const isListing = request.method === 'GET';
      const input = Buffer.concat(await request.toArray());
      const args = ['upload-pack', '--stateless-rpc', ...(isListing ? ['--advertise-refs'] : []), root];
      const env = { ...process.env, GIT_PROTOCOL: 'version=2' };
      const type = `application/x-git-upload-pack-${isListing ? 'advertisement' : 'result'}`;
      response.writeHead(200, { 'content-type': type }).end(execFileSync('git', args, { input, env }));
    },
  });
  const { sources } = await audit(`${forge.url}/acme/bot/tree/main/docs`);
  expect(sources).toMatchObject([
    { kind: 'git', revision: head, linkBase: `${forge.url}/acme/bot/blob/${head}/docs/` },
  ]);
});

test('a site whose path looks like a forge is still a site', async () => {
  const site = await serve({ '/api/ui/tree/main': page(CLAIM) });
  expect((await audit(`${site.url}/api/ui/tree/main`)).sources[0].kind).toBe('site');
});

test('a PDF is a paper, within its own limit, and a login page in its place is named', async () => {
  const site = await serve({ '/a.pdf': `%PDF-1.4\n${' '.repeat(2000)}`, '/b.pdf': page('Sign in.') });
  const [paper] = await loadSources([`${site.url}/a.pdf`], { maxFileSize: 100 });
  expect(paper).toMatchObject({ kind: 'paper', skipped: [{ path: 'a.pdf', hides: { what: 'prose' } }] });
  await expect(audit(`${site.url}/a.pdf`)).rejects.toThrow(/could not be read.*truncated/);
  await expect(audit(`${site.url}/a.pdf`, { maxPdfSize: 1024 })).rejects.toThrow(/1 KB \(--max-pdf-size\)/);
  await expect(audit(`${site.url}/b.pdf`)).rejects.toThrow(/web page came in place of the PDF/);
  await expect(audit(`${site.url}/c.pdf`)).rejects.toThrow(/HTTP 404/);
});

test('addresses are classed as public or not', () => {
  const open = ['93.184.216.34', '172.32.0.1', '2606:4700::1', '::ffff:93.184.216.34', '64:ff9b::5db8:d822'];
  const v4 = [
    '0.0.0.0',
    '10.1.2.3',
    '100.64.0.1',
    '127.0.0.2',
    '169.254.1.1',
    '172.31.0.1',
    '192.168.0.1',
    '224.0.0.1',
  ];
  const v6 = ['::', '::1', '::7f00:1', '::ffff:7f00:1', '64:ff9b::a00:1', '2002:a00:1::', 'fd00::1', 'fe80::1%eth0'];
  expect([...open, ...v4, ...v6, 'name'].filter(isPublicAddress)).toEqual(open);
});

// `docs.example` exists only at the test's own proxy, and `inner.example` is looked up as loopback.
test.each(['127.0.0.1', '2130706433', 'inner.example'])('a public host cannot lead to %s', async (host) => {
  const inner = await serve({ '/': page(CLAIM) });
  const target = `http://${host}:${inner.port}/`;
  const proxy = await serve({
    'http://docs.example/': page(CLAIM, [target, 'moved']),
    'http://docs.example/moved': redirect(target),
    'http://docs.example/refresh': page('', [], `<meta http-equiv="refresh" content="0; url=${target}">`),
    'http://rules.example/robots.txt': redirect(target),
  });
  vi.stubEnv('http_proxy', proxy.url);
  for (const direct of ['', '127.0.0.1,inner.example']) {
    vi.stubEnv('no_proxy', direct);
    expect((await audit('http://docs.example/')).sources[0].kind).toBe('site');
    for (const start of ['docs.example/moved', 'docs.example/refresh', 'rules.example/']) {
      await expect(audit(`http://${start}`)).rejects.toThrow(/from a public host to a private address/);
    }
  }
  expect([inner.asked, proxy.asked.filter((url) => url.includes(`:${inner.port}`))]).toEqual([[], []]);
  // Named by the user, the same address is read, at the address that the lookup gave.
  await audit(target);
  expect(inner.asked).toContain('/');
});
