import { plural, text } from '../../report/index.ts';
import type { Findings } from '../findings/index.ts';
import type { TraceEvent } from '../types.ts';
import { CAVEAT, excerpt, extent, LAST_SENTENCE } from './wording.ts';

const APPROVAL = {
  approved: 'You approved this.',
  bounded: 'You did not approve this one by itself, but it stayed within set limits.',
  none: 'This was not approved.',
};

const ORIGINS = { forwarded: ' (forwarded: halo saw this itself)', imported: ' (imported from its records)' };

function quote({ summary, origin }: TraceEvent): string {
  return `"${text(excerpt(summary))}"${origin ? ORIGINS[origin] : ''}`;
}

function listed({ count, latest }: Findings['kept'], line: (event: TraceEvent) => string): string {
  const more = count > latest.length ? [`and ${count - latest.length} earlier`] : [];
  return [...latest.toReversed().map(line), ...more].map((item) => `- ${item}`).join('\n');
}

function keeps({ kept, conditions }: Findings): string[] {
  if (kept.count === 0) return ['Its log shows nothing being kept.'];
  const reused = conditions[0]?.holds ? 'It has used' : 'Its log does not show it using';
  return [
    `It logged keeping ${plural(kept.count, 'thing')}. ${reused} something kept from another conversation.`,
    listed(kept, quote),
  ];
}

function changes({ revisions }: Findings): string[] {
  const { count, approved, bounded, none } = revisions;
  if (count === 0) return ['Its log shows no change that it made to its own way of working, so none to approve.'];
  return [
    `It made ${plural(count, 'change')}: ${approved} approved, ${bounded} within set limits, ${none} not approved.`,
    listed(
      revisions,
      (event) =>
        `It changed ${text(excerpt(event.target ?? ''))}: ${quote(event)}. ${APPROVAL[event.governance ?? 'none']}`,
    ),
  ];
}

/** For the agent's user, who knows neither cells nor levels. */
export function tracePlain(findings: Findings): string {
  const { agent, userRevisions } = findings;
  return `${[
    `# What the log of ${text(agent)} says`,
    text(extent(findings)),
    '## What it keeps',
    ...keeps(findings),
    '## What it changed about its own way of working',
    ...changes(findings),
    ...(userRevisions > 0 ? [`You made ${plural(userRevisions, 'change')} yourself.`] : []),
    `${CAVEAT.replace(', and a level is a lower bound', '')} ${LAST_SENTENCE}`,
  ].join('\n\n')}\n`;
}
