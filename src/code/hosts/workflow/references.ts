import { stringsIn } from './data.ts';
import type { Node, Workflow } from './graph.ts';
import { applies, regExpOf } from './rules.ts';
import type { Reference } from './schema.ts';

/** A reference as it stands in a parameter. */
export interface Mention extends Pick<Reference, 'means' | 'store'> {
  name: string;
}

/** The texts of some parameters, cut into their own words and what they refer to. */
export function piecesOf(values: unknown[], node: Node, workflow: Workflow): (string | Mention)[] {
  const { references, skips } = workflow.host;
  const known = references.filter((reference) => applies(reference, node, workflow));
  const [ofLists, ofTexts] = [known.filter(({ list }) => list), known.filter(({ list }) => !list)];
  return stringsIn(values, skips).flatMap((value) => {
    if (typeof value === 'string') return [...cut(value, ofTexts), '\n'];
    const mentions = cut(value.join('.'), ofLists).filter((piece) => typeof piece !== 'string');
    return mentions.length > 0 ? mentions : value.flatMap((item) => [...cut(item, ofTexts), '\n']);
  });
}

/** Where two references overlap, the one that is listed first counts. */
function cut(text: string, references: Reference[]): (string | Mention)[] {
  const matches = references
    .flatMap((reference) => [...text.matchAll(regExpOf(reference.pattern, 'g'))].map((match) => ({ reference, match })))
    .sort((a, b) => a.match.index - b.match.index);
  const pieces: (string | Mention)[] = [];
  let end = 0;
  for (const { reference, match } of matches) {
    if (match.index < end) continue;
    const name = match.slice(1).find(Boolean)?.replace(/\\(.)/g, '$1') ?? '';
    pieces.push(text.slice(end, match.index), { means: reference.means, store: reference.store, name });
    end = match.index + match[0].length;
  }
  return [...pieces, text.slice(end)];
}
