import type { Claims, Passage } from '../claims/index.ts';
import type { CellId } from '../core/index.ts';
import type { Gate } from './gate.ts';
import { passageId } from './ids.ts';
import type { Audit, Statement } from './schema.ts';

export interface CitedClaims {
  statements: { cell: CellId; evidence: Statement }[];
  headlines: Audit['headlines'];
}

export function citePassage(passage: Passage, gate: Gate): Pick<Statement, 'id' | 'anchors' | 'section'>[] {
  const anchor = gate.prose(passage);
  return anchor ? [{ id: passageId(anchor), anchors: [anchor], section: passage.section.map(gate.redact) }] : [];
}

/** Keeps the claims and headlines whose quotes stand in their lines. */
export function citeClaims({ claims, headlines }: Claims, gate: Gate): CitedClaims {
  return {
    statements: claims.flatMap(({ cell, kind, reportsRun, confidence, loose, by, ...passage }) =>
      citePassage(passage, gate).map((cited) => ({
        cell,
        evidence: {
          kind,
          ...cited,
          reportsRun,
          ...(confidence && { confidence }),
          ...(loose && { loose }),
          ...(by && { by }),
        },
      })),
    ),
    headlines: headlines.flatMap(({ slogan, needs, ...passage }) =>
      citePassage(passage, gate).map((cited) => ({ ...cited, slogan: gate.redact(slogan), needs })),
    ),
  };
}
