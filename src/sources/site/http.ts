import type { LookupFunction } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, type Dispatcher, fetch, ProxyAgent, type Response } from 'undici';
import { formatSize } from '../limits.ts';
import { AddressGuard, Refusal } from './address.ts';

export const USER_AGENT = 'halo-read';

export interface HttpLimits {
  maxFileSize: number;
  maxPdfSize: number;
  /** In seconds, for a whole reply. */
  pageTimeout: number;
}

export interface Reply {
  url: URL;
  status: number;
  type: string;
  location: string | null;
  body: Buffer;
}

const TRIES = 3;
const LONGEST_WAIT_MS = 60_000;
const MAX_REDIRECTS = 10;
const MAX_FAILURES_IN_A_ROW = 12;
const REDIRECTS = [301, 302, 303, 307, 308];
const BUSY = [429, 502, 503, 504];
/** A PDF may be fifty times the size of a page. */
const PDF_PATIENCE = 10;

/** Sends one crawl's requests: through the guard and any proxy, bounded in time and size, waiting when asked to. */
export class Http {
  private readonly limits: HttpLimits;
  private readonly guard = new AddressGuard();
  private readonly agents = new Map<string, Dispatcher>();
  private notBefore = 0;
  private failures = 0;
  /** The pause between requests that robots.txt asks for. */
  delayMs = 0;

  constructor(limits: HttpLimits) {
    this.limits = limits;
  }

  /** Follows redirects. `check` sees every URL before it is requested, and may throw. */
  async get(start: URL, check?: (url: URL) => Promise<void>, maxSize?: number): Promise<Reply> {
    let url = start;
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      await check?.(url);
      const reply = await this.insist(url, maxSize);
      if (!REDIRECTS.includes(reply.status) || reply.location === null) return reply;
      const next = URL.canParse(reply.location, url.href) ? new URL(reply.location, url) : undefined;
      if (!next || !/^https?:$/.test(next.protocol)) throw new Refusal('redirects to something that is not a web page');
      url = Object.assign(next, { hash: '', username: '', password: '' });
    }
    throw new Refusal(`redirects more than ${MAX_REDIRECTS} times`);
  }

  async close(): Promise<void> {
    await Promise.all([...this.agents.values()].map((agent) => agent.destroy()));
  }

  private async insist(url: URL, maxSize?: number): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      if (this.failures >= MAX_FAILURES_IN_A_ROW) throw new Refusal('not requested, as the host kept failing');
      while (this.notBefore > Date.now()) {
        const wait = this.notBefore - Date.now();
        if (wait > LONGEST_WAIT_MS) throw new Refusal(`the host asks for a pause of over ${LONGEST_WAIT_MS / 1000} s`);
        await sleep(wait);
      }
      this.notBefore = Date.now() + this.delayMs;
      const { retryAfter, ...reply } = await this.send(url, maxSize);
      if (!BUSY.includes(reply.status)) {
        this.failures = 0;
        return reply;
      }
      this.notBefore = Math.max(this.notBefore, Date.now() + (waitOf(retryAfter) ?? 250 * 2 ** attempt));
      if (attempt < TRIES) continue;
      this.failures++;
      throw new Refusal(`HTTP ${reply.status} after ${TRIES} tries`);
    }
  }

  private async send(url: URL, maxSize?: number): Promise<Reply & { retryAfter: string | null }> {
    const proxy = getProxyForUrl(url.href);
    const addresses = await this.guard.admit(url.hostname);
    if (addresses.length === 0 && !proxy) throw new Refusal(`the host ${url.hostname} cannot be found`);
    const controller = new AbortController();
    let seconds = this.limits.pageTimeout;
    const arm = () => setTimeout(() => controller.abort(), Math.min(seconds * 1000, 2 ** 31 - 1));
    let timer = arm();
    try {
      const response = await fetch(url, {
        dispatcher: this.agentFor(proxy),
        redirect: 'manual',
        signal: controller.signal,
        headers: { 'user-agent': USER_AGENT, accept: 'text/html, text/markdown, application/pdf, */*;q=0.5' },
      });
      const { status, headers } = response;
      const type = headers.get('content-type')?.toLowerCase() ?? '';
      const mayBePdf = /pdf|octet-stream/.test(type) || /\.pdf$/i.test(url.pathname);
      if (mayBePdf) {
        clearTimeout(timer);
        seconds *= PDF_PATIENCE;
        timer = arm();
      }
      const limit = maxSize ?? (mayBePdf ? this.limits.maxPdfSize : this.limits.maxFileSize);
      const flag = maxSize ? '' : ` (--max-${mayBePdf ? 'pdf' : 'file'}-size)`;
      const isWanted = response.ok && !/^(image|video|audio|font)\//.test(type);
      if (!isWanted) await response.body?.cancel();
      const body = isWanted ? await readUpTo(response, limit) : Buffer.alloc(0);
      if (!body) throw new Refusal(`larger than ${formatSize(limit)}${flag}`);
      return { url, status, type, body, location: headers.get('location'), retryAfter: headers.get('retry-after') };
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.failures++;
      if (controller.signal.aborted) throw new Refusal(`no whole reply within ${seconds} s (--page-timeout)`);
      const { code = 'no valid reply' } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new Refusal(`the connection ${proxy ? 'through the proxy ' : ''}failed (${code})`);
    } finally {
      clearTimeout(timer);
      controller.abort();
    }
  }

  private agentFor(proxy: string): Dispatcher {
    const lookup: LookupFunction = (host, { all }, done) => {
      this.guard.admit(host).then(
        (found) => (all ? done(null, found) : done(null, found[0]?.address ?? '', found[0]?.family)),
        (error) => done(error, ''),
      );
    };
    // Many proxies tunnel to port 443 only, so plain HTTP is forwarded.
    const agent =
      this.agents.get(proxy) ??
      (proxy ? new ProxyAgent({ uri: proxy, proxyTunnel: false }) : new Agent({ connect: { lookup } }));
    this.agents.set(proxy, agent);
    return agent;
  }
}

/** `Retry-After` is a number of seconds or a date. */
function waitOf(header: string | null): number | undefined {
  if (header === null) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(wait) ? undefined : wait;
}

/** Counts bytes after decompression, which `Content-Length` does not. */
async function readUpTo(response: Response, limit: number): Promise<Buffer | undefined> {
  if (Number(response.headers.get('content-length')) > limit) return undefined;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Turns a refusal into a value, and lets a bug through. */
export function caught(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}
