import { existsSync } from 'node:fs';
import { InputError, readDocument, type SourceFile, words } from '../../core/index.ts';
import type { SetAside } from '../../flow/index.ts';
import type { Audit } from '../schema.ts';
import { applyDecisions } from './apply.ts';
import { refuseOverruled, refuseRepeats, writtenSubject } from './conflicts.ts';
import { type Decision, reviewFileSchema } from './schema.ts';

export interface OpenReview {
  setAside: SetAside;
  /**
   * Takes the place of any review that was applied before. Without `files`, as for a stored audit, added evidence
   * cannot be looked up in the sources.
   */
  apply(audit: Audit, files?: SourceFile[]): Audit;
}

function setAsideBy(decisions: Decision[]): SetAside {
  const stores = decisions.flatMap((decision) => (decision.verdict === 'not-memory' ? decision.store : []));
  // The tracer knows a store by its id, which it makes from the name in this way.
  const idsOfNames = stores.map((name) => ['store', ...words(name.normalize())].slice(0, 8).join('-'));
  return {
    routes: new Set(decisions.flatMap((decision) => (decision.verdict === 'reject' ? (decision.evidence ?? []) : []))),
    stores: new Set([...stores, ...idsOfNames]),
  };
}

export async function openReview(file: string): Promise<OpenReview> {
  const { decisions } = await readDocument(file, { kind: 'review', version: 1, schema: reviewFileSchema });
  refuseRepeats(file, decisions, decisions.map(writtenSubject));
  refuseOverruled(file, decisions);
  const setAside = setAsideBy(decisions);
  return { setAside, apply: (audit, files) => applyDecisions({ file, decisions, setAside }, audit, files) };
}

export const REVIEW_ENDINGS = ['.review.json', '.review.yaml', '.review.yml'];

/** The review file that lies beside an audit's file, if there is one. */
export function reviewBeside(auditFile: string): string | undefined {
  const stem = auditFile.replace(/\.(json|md|html|sarif|csv)$/i, '');
  const [file, second] = REVIEW_ENDINGS.map((ending) => stem + ending).filter(existsSync);
  if (second) throw new InputError(`${file} and ${second} both review ${auditFile}. Keep the decisions in one file.`);
  return file;
}
