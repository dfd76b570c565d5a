import { isPositive, type Label } from '../../audit/index.ts';
import type { Claim } from '../../claims/index.ts';
import type { CellId, SourceFile } from '../../core/index.ts';
import type { Checked } from './check.ts';
import { overlaps, ownSentences, sentencesUnder } from './sentences.ts';

const MOST_A_CELL = 4;

function covers(known: Claim, claim: Claim): boolean {
  const isSame = known.cell === claim.cell && known.kind === claim.kind && known.quote === claim.quote;
  return isSame && overlaps(known, claim) && (known.reportsRun || !claim.reportsRun);
}

/** The claims and denials that the votes add: sentences of the product's own that a review of the majority quoted. */
export async function votedClaims(
  reviews: Checked[],
  votes: Map<CellId, Label>,
  known: Claim[],
  files: SourceFile[],
): Promise<Claim[]> {
  const quoted = new Set(reviews.flatMap(({ passages }) => passages.map(({ found }) => found.shelved.file)));
  const sentences = await ownSentences(quoted, files);

  const added: Claim[] = [];
  for (const [cell, label] of votes) {
    if (!isPositive(label) && label !== 'absent') continue;
    const kind = label === 'absent' ? 'denial' : 'claim';
    const majority = reviews.filter(({ cells }) => cells.some((each) => each.id === cell && each.label === label));
    const passagesOf = ({ passages }: Checked): Checked['passages'] => passages.filter((each) => each.cell === cell);
    // That a run is reported changes a label, so it needs a vote of its own.
    const runs = majority.filter((review) => passagesOf(review).some(({ reportsRun }) => reportsRun)).length;
    const isRun = runs * 2 > reviews.length;
    const own: (Claim & { by: string[] })[] = [];
    for (const review of majority) {
      for (const passage of passagesOf(review)) {
        const reportsRun = isRun && passage.reportsRun;
        for (const { source, path, startLine, endLine, quote, section } of sentencesUnder(passage.found, sentences)) {
          const claim: Claim = { source, path, startLine, endLine, quote, section, cell, kind, reportsRun };
          if (known.some((other) => covers(other, claim))) continue;
          const same = own.find((other) => covers(other, claim));
          if (!same) own.push({ ...claim, by: [review.id] });
          else if (!same.by.includes(review.id)) same.by.push(review.id);
        }
      }
    }
    own.sort((a, b) => Number(b.reportsRun) - Number(a.reportsRun) || b.by.length - a.by.length);
    added.push(...own.slice(0, MOST_A_CELL));
  }
  return added;
}
