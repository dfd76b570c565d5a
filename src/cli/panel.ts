import type { Command } from 'commander';
import type { Audit } from '../audit/index.ts';
import type { Preview } from '../core/index.ts';
import { collect, parseCount } from './options.ts';
import { printable, warn } from './terminal.ts';

/** The options that add model reviewers. */
export function addPanelOptions(command: Command): Command {
  return command
    .option('--model <id>', 'send the sources to this model for review (repeatable)', collect)
    .option('--reviewers <count>', 'independent reviews (default: 3, or one for each of several models)', parseCount)
    .option('--max-tokens <count>', 'a hard limit on all tokens sent and received', parseCount)
    .option('--base-url <url>', 'a server that speaks the Messages API (default: $ANTHROPIC_BASE_URL, or Anthropic)')
    .option('--context-window <tokens>', "the model's context window (default: what the server says)", parseCount)
    .option(
      '--max-silence <seconds>',
      'the longest wait for a word from the model (default: 300 at Anthropic, else 3600)',
      parseCount,
    );
}

/** Says on stderr which reviews failed, since a row or a file would hide it. Returns whether any review stands. */
export function reportFailedReviews({ panel }: Audit, prefix = ''): boolean {
  const failed = panel?.reviews.filter(({ failure }) => failure !== undefined) ?? [];
  for (const cause of new Set(failed.map(({ failure }) => failure))) {
    const ids = failed.filter(({ failure }) => failure === cause).map(({ id }) => id);
    warn(`${prefix}${ids.length > 1 ? 'reviews' : 'review'} ${ids.join(', ')} failed. ${cause}`);
  }
  if (failed.length !== panel?.reviews.length) return true;
  warn(`${prefix}no review was completed, so the audit holds the offline findings alone.`);
  return false;
}

/** The reviews differ only in their model, so one request stands for all. */
export function renderPreviews(previews: (Preview & { id: string })[]): string {
  const { system, tools, output_config, messages } = previews[0]?.request ?? {};
  const turns = Array.isArray(messages) ? (messages as { content: unknown }[]) : [];
  const part = (title: string, lines: string[]): string[] => [`=== ${title} ===`, ...lines, ''];
  const count = (tokens: number): string => tokens.toLocaleString('en-US');
  const total = previews.reduce((sum, { estimatedTokens }) => sum + estimatedTokens, 0);
  return [
    ...part('System prompt', linesOf(system)),
    ...part('Tools', [JSON.stringify(tools)]),
    ...part('Form of the answer', [JSON.stringify(output_config)]),
    ...part('First message', linesOf(turns[0]?.content)),
    ...part('Tokens, estimated', [
      ...previews.map(({ id, estimatedTokens }) => `${id}: ${count(estimatedTokens)}`),
      `All first requests: ${count(total)}`,
    ]),
    'Nothing was sent. A reviewer may go on to read any file that the audit read, with secrets redacted.',
    'Each round of tool calls sends the conversation again. --max-tokens caps the total.',
  ]
    .map((line) => printable(line.replaceAll('\t', '  ')))
    .join('\n');
}

function linesOf(blocks: unknown): string[] {
  return Array.isArray(blocks) ? (blocks as { text: string }[]).flatMap(({ text }) => text.split('\n')) : [];
}
