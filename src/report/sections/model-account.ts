import type { Audit, Panel } from '../../audit/index.ts';
import { type Block, code, figure, list, note, phrase, sentence, topic } from '../document/tree.ts';
import { DAGGER } from '../panel.ts';
import { plural, shorten } from '../text.ts';
import { cited, credit } from './cite.ts';

const LONGEST_QUOTE = 200;

function written(audit: Audit, title: string, writing: Panel['account']): Block {
  if (!writing?.sentences.length) return undefined;
  const { by, sentences, dropped } = writing;
  const told = sentences.map(({ text, anchors }) => [
    cited(audit, [sentence(text), DAGGER], anchors),
    // Markdown only links to the quotes, as its records may hold the same ones.
    figure(() => anchors.map(({ quote }) => [' ', code(shorten(quote.trim(), LONGEST_QUOTE))])),
  ]);
  return topic(
    title + DAGGER,
    list(told),
    note([
      phrase`${credit('Written', [by])}. halo found each sentence's quote at its link, and did not check that it bears the sentence out.`,
      dropped > 0 && ` It dropped ${plural(dropped, 'sentence')} that failed this check.`,
    ]),
  );
}

/** What the system is and how its loop runs, in a reviewer's words. */
export const modelAccount = (audit: Audit): Block => written(audit, "A model's account", audit.panel?.account);

export const modelConclusion = (audit: Audit): Block => written(audit, "A model's conclusion", audit.panel?.conclusion);
