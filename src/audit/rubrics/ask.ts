import type { Answer, Rubric } from '../../claims/index.ts';
import { isSpelt } from '../../flow/index.ts';
import { doubtAbout } from '../absence.ts';
import type { Findings } from '../build.ts';
import { openGate } from '../gate.ts';
import { passageId, uniqueIds } from '../ids.ts';
import type { RubricResult } from '../schema/rubrics.ts';
import type { Audit } from '../schema.ts';

type Item = RubricResult['items'][number];

function judge(evidence: Item['evidence'], partial: boolean): Pick<Item, 'status' | 'reason'> {
  const has = (kind: string): boolean => evidence.some((one) => one.kind === kind);
  if (has('route') || has('claim')) return { status: has('route') ? 'wired' : 'claimed' };
  return { status: 'uninspected', reason: has('denial') ? 'excluded' : partial ? 'not-analysed' : 'not-found' };
}

/** `audit` has had its reviews, so a route that the user removed is no longer in it. */
export function ask(rubric: Rubric, answers: Answer[][], audit: Audit, { sources, flow }: Findings): RubricResult {
  const files = sources.flatMap((source) => source.files);
  const gate = openGate(files);
  const revisions = new Set(audit.cells.find(({ id }) => id === 'revision')?.evidence.map(({ id }) => id));
  const standing = (flow.safeguards ?? []).filter(
    ({ on, provided }) => revisions.has(on) && provided.every((one) => isSpelt(one, gate.code(one.site)?.quote ?? '')),
  );
  const items = rubric.items.map(({ id, title, question, code }, at): Item => {
    const unique = uniqueIds();
    const routes = standing.flatMap(({ kind, on, steps }, nth): Item['evidence'] => {
      if (kind !== code || standing.findIndex((other) => other.kind === kind && other.on === on) < nth) return [];
      const anchors = steps.flatMap((step) => gate.code(step) ?? []);
      return anchors.length < steps.length ? [] : [{ kind: 'route', id: unique(`${id}-on-${on}`), anchors, on }];
    });
    const statements = (answers[at] ?? []).flatMap(({ kind, row, ...passage }): Item['evidence'] => {
      const anchor = gate.prose(passage);
      if (!anchor) return [];
      const section = passage.section.map(gate.redact);
      return [{ kind, id: unique(passageId(anchor)), anchors: [anchor], section, ...(row && { row }) }];
    });
    const evidence = [...routes, ...statements];
    const partial = audit.coverage.prose.partial || (code !== undefined && !!doubtAbout({}, audit));
    return { id, title, question, ...judge(evidence, partial), evidence };
  });
  return { id: rubric.id, title: rubric.title, items };
}
