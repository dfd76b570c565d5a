import { type Block, type Inline, list, paragraph, phrase, plural, section } from '../../report/index.ts';
import type { Findings } from '../findings/index.ts';
import type { TraceEvent } from '../types.ts';
import { CAVEAT, excerpt, extent, LAST_SENTENCE } from './document.ts';

const APPROVAL = {
  approved: 'You approved this.',
  bounded: 'You did not approve this one by itself, but it stayed within set limits.',
  none: 'This was not approved.',
};

const ORIGINS = { forwarded: ' (forwarded: halo saw this itself)', imported: ' (imported from its records)' };

function quote({ summary, origin }: TraceEvent): Inline {
  return phrase`"${excerpt(summary)}"${origin && ORIGINS[origin]}`;
}

function latestOf({ count, latest }: Findings['kept'], line: (event: TraceEvent) => Inline): Block {
  const more = count > latest.length ? [`and ${count - latest.length} earlier`] : [];
  return list([...latest.toReversed().map(line), ...more]);
}

function keeps({ kept, conditions }: Findings): Block {
  if (kept.count === 0) return paragraph('Its log shows nothing being kept.');
  const reused = conditions[0]?.holds ? 'It has used' : 'Its log does not show it using';
  return [
    paragraph(`It logged keeping ${plural(kept.count, 'thing')}. ${reused} something kept from another conversation.`),
    latestOf(kept, quote),
  ];
}

function changes({ revisions }: Findings): Block {
  const { count, approved, bounded, none } = revisions;
  if (count === 0)
    return paragraph('Its log shows no change that it made to its own way of working, so none to approve.');
  const told = `It made ${plural(count, 'change')}: ${approved} approved, ${bounded} within set limits, ${none} not approved.`;
  const line = (event: TraceEvent): Inline =>
    phrase`It changed ${excerpt(event.target ?? '')}: ${quote(event)}. ${APPROVAL[event.governance ?? 'none']}`;
  return [paragraph(told), latestOf(revisions, line)];
}

/** For the agent's user, who knows neither cells nor levels. */
export function tracePlain(findings: Findings): Block {
  const { agent, userRevisions } = findings;
  return section(
    phrase`What the log of ${agent} says`,
    paragraph(extent(findings)),
    section('What it keeps', keeps(findings)),
    section('What it changed about its own way of working', changes(findings)),
    userRevisions > 0 && paragraph(`You made ${plural(userRevisions, 'change')} yourself.`),
    paragraph(`${CAVEAT.replace(', and a level is a lower bound', '')} ${LAST_SENTENCE}`),
  );
}
