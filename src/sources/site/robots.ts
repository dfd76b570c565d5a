import robotsParser from 'robots-parser';
import { decode } from '../../core/index.ts';
import { Refusal } from './address.ts';
import { caught, type Http, USER_AGENT } from './http.ts';

/** The package's types describe a default export, though it is CommonJS. */
const parseRules = robotsParser as unknown as (url: string, text: string) => Rules;

interface Rules {
  isDisallowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
  getSitemaps(): string[];
}

const MAX_SIZE = 2 * 1024 ** 2;

/** Each host's robots.txt. As in RFC 9309, a missing file allows everything and a failing one nothing. */
export class Robots {
  private readonly http: Http;
  private readonly byOrigin = new Map<string, Promise<Rules>>();

  constructor(http: Http) {
    this.http = http;
  }

  async check(url: URL): Promise<void> {
    const rules = await this.of(url);
    if (rules.isDisallowed(url.href, USER_AGENT)) throw new Refusal('disallowed by robots.txt');
  }

  of({ origin }: URL): Promise<Rules> {
    const rules = this.byOrigin.get(origin) ?? this.fetch(new URL('/robots.txt', origin));
    this.byOrigin.set(origin, rules);
    return rules;
  }

  private async fetch(url: URL): Promise<Rules> {
    const reply = await this.http.get(url, undefined, MAX_SIZE).catch(caught);
    if (reply instanceof Refusal) throw new Refusal(`${reply.message}, at ${url.href}`);
    if (reply.status >= 500) throw new Refusal(`HTTP ${reply.status}, at ${url.href}`);
    const rules = parseRules(url.href, decode(reply.body));
    this.http.delayMs = Math.max(this.http.delayMs, (rules.getCrawlDelay(USER_AGENT) ?? 0) * 1000);
    return rules;
  }
}
