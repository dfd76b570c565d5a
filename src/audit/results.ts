import type { Claims } from '../claims/index.ts';
import { ranked, type Source, unique } from '../core/index.ts';
import { citePassage } from './cite-claims.ts';
import type { Gate } from './gate.ts';
import type { Audit } from './schema.ts';

const EVALUATION = /^(?:run[-_])?(?:evals?|evaluat\w+|bench(?:marks?)?|experiments?)(?:[-_.]|$)/i;
const OUTCOME = /(?:^|[/_-])(?:results?|scores?|metrics|predictions)(?:[/_.-]|$)/i;
const TABLE = /\.(?:jsonl?|csv|tsv|parquet|xlsx?|log)$/i;
const MOST_PATHS = 5;

const letters = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** The outermost folders or files, on these paths, that are named for evaluation or for one of the subjects. */
function evaluations(paths: string[], subjects: string[]): string[] {
  const names = new Set(subjects.map(letters).filter(Boolean));
  const isSubject = (part: string): boolean => names.has(letters(part.replace(/\.\w+$/, '')));
  const found = paths.flatMap((path) => {
    const parts = path.split('/');
    const at = parts.findIndex((part) => EVALUATION.test(part) || isSubject(part));
    return at < 0 ? [] : parts.slice(0, at + 1).join('/') + (at < parts.length - 1 ? '/' : '');
  });
  return ranked(unique(found), (path) => path.split('/').length - (path.split('/').some(isSubject) ? 100 : 0));
}

/** The reported results, each with what the sources hold that could back it. That goes by the names of paths alone. */
export function citeResults({ results = [] }: Claims, sources: Source[], gate: Gate): NonNullable<Audit['results']> {
  if (results.length === 0) return [];
  const files = sources.flatMap((source) => source.files).filter(({ role }) => role !== 'test' && role !== 'build');
  const skipped = sources.flatMap((source) => source.skipped);
  const unread = skipped.filter(({ reason }) => reason.includes('--include'));
  const code = [...files.filter(({ kind }) => kind === 'code'), ...unread].map(({ path }) => path);
  const data = [...files, ...skipped].map(({ path }) => path).filter((path) => TABLE.test(path) && OUTCOME.test(path));
  const shown = (paths: string[]): string[] => paths.slice(0, MOST_PATHS).map(gate.redact);
  return results.flatMap(({ subjects, ...passage }) =>
    citePassage(passage, gate).map((cited) => ({
      ...cited,
      code: shown(evaluations(code, subjects)),
      data: shown(data),
    })),
  );
}
