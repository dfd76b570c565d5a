import type { Audit } from '../audit/schema.ts';

/** The audit as JSON. Controls that JSON allows raw, but that a terminal would obey, are escaped too. */
export function renderJson(audit: Audit): string {
  const json = JSON.stringify(audit, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${json}\n`;
}
