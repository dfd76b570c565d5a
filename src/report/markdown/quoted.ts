import type { Anchor, Audit } from '../../audit/index.ts';
import { type Say, saying } from '../sections/cite.ts';
import { codeQuote } from './cite.ts';

/** Lets each quote stand once, where the report first needs it. */
export class Quoted {
  private readonly seen = new Set<string>();

  constructor(
    private readonly audit: Audit,
    private readonly mostLines: number,
  ) {}

  isNew(quote: string): boolean {
    const words = quote.replace(/\s+/g, '');
    return !this.seen.has(words) && !!this.seen.add(words);
  }

  readonly say: Say = (anchor, max) => (this.isNew(anchor.quote) ? saying(anchor, max) : 'The sentence quoted above');

  code(anchor: Anchor | undefined): string {
    const quote = anchor?.quote.split('\n').slice(0, this.mostLines).join('\n').trimEnd() ?? '';
    if (!anchor || !this.isNew(quote)) return '';
    return codeQuote(this.audit, { ...anchor, quote, shortened: anchor.shortened || quote !== anchor.quote });
  }
}
