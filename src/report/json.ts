import type { Audit } from '../audit/index.ts';
import { visible } from './text.ts';

/** The audit as JSON. Controls that JSON allows raw, but that a terminal would obey, are escaped too. */
export function renderJson(audit: Audit): string {
  return `${visible(JSON.stringify(audit, null, 2))}\n`;
}
