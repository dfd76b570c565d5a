import type { Audit } from '../../audit/index.ts';
import { oneLine } from '../text.ts';

/** A JSON string is also a YAML one. `<` is escaped for viewers that take front matter for Markdown. */
function scalar(value: string): string {
  return JSON.stringify(oneLine(value)).replaceAll('<', '\\u003c');
}

export function frontMatter({ sources }: Audit, report: 'epistemic' | 'runtime', description: string): string {
  return [
    '---',
    `type: agentic-system-${report}-report`,
    `description: ${scalar(description)}`,
    `reviewed-boundary: ${scalar(sources.map(({ revision }) => revision).join(', '))}`,
    '---',
  ].join('\n');
}
