import type { Label } from '../audit/schema/basics.ts';
import { isPositive } from '../audit/vote.ts';
import type { Claim } from '../claims/types.ts';
import type { CellId } from '../core/cells.ts';
import type { SourceFile, Span } from '../core/source.ts';
import { parseProse } from '../parse/prose/index.ts';
import type { Sentence } from '../parse/prose/types.ts';
import type { Checked } from './check.ts';

const MOST_A_CELL = 4;

function overlaps(a: Span, b: Span): boolean {
  return a.source === b.source && a.path === b.path && a.startLine <= b.endLine && b.startLine <= a.endLine;
}

/**
 * The claims and denials that the votes add. Each is a passage that a review of the majority quoted, and that is the
 * product's own prose: not code, a comment, a sample in a fence, a changelog or an unticked task.
 */
export async function votedClaims(
  reviews: Checked[],
  votes: Map<CellId, Label>,
  known: Claim[],
  files: SourceFile[],
): Promise<Claim[]> {
  const quoted = new Set(reviews.flatMap(({ passages }) => passages.map(({ found }) => found.shelved.file)));
  const sentences: Sentence[] = [];
  for (const source of new Set([...quoted].map((file) => file.source))) {
    const own = (file: SourceFile): boolean => file.source === source;
    const { documents } = await parseProse([...quoted].filter(own), undefined, files.filter(own));
    sentences.push(...documents.flatMap((document) => document.sentences).filter(({ kind }) => kind !== 'open-task'));
  }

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
      for (const { found, ...passage } of passagesOf(review)) {
        const { shelved: _, ...place } = found;
        const section = sentences.find((sentence) => overlaps(sentence, found))?.section;
        const reportsRun = isRun && passage.reportsRun;
        const isSame = (claim: Claim): boolean =>
          claim.cell === cell && claim.kind === kind && overlaps(claim, found) && (claim.reportsRun || !reportsRun);
        if (!section || known.some(isSame)) continue;
        const same = own.find(isSame);
        if (!same) own.push({ ...place, section, cell, kind, reportsRun, by: [review.id] });
        else if (!same.by.includes(review.id)) same.by.push(review.id);
      }
    }
    own.sort((a, b) => Number(b.reportsRun) - Number(a.reportsRun) || b.by.length - a.by.length);
    added.push(...own.slice(0, MOST_A_CELL));
  }
  return added;
}
