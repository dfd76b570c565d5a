import type { Gap, SourceFile } from '../core/index.ts';
import { fileKey, type Gate } from './gate.ts';
import type { Coverage } from './schema.ts';

/**
 * The share that, unread, could hide a finding. A route needs all of its files, so a little missing code can break
 * one. Prose repeats itself, so it takes more.
 */
const REAL_SHARE = { code: 0.1, prose: 0.25 };

function compare(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

function measure(what: 'code' | 'prose', read: SourceFile[], gaps: Gap[]): Coverage['code'] {
  const missed = new Map<string, number>();
  for (const { hides, ...gap } of gaps) {
    if (hides?.what === what) missed.set(fileKey(gap), Math.max(hides.bytes, missed.get(fileKey(gap)) ?? 0));
  }
  const files = read.filter((file) => file.kind === what);
  // A repository of nothing but examples is those examples.
  const product = files.filter((file) => file.role === 'product');
  const analysedBytes = (product.length > 0 ? product : files)
    .map((file) => Math.max(0, Buffer.byteLength(file.text) - (missed.get(fileKey(file)) ?? 0)))
    .reduce((sum, bytes) => sum + bytes, 0);
  const missedBytes = Math.ceil([...missed.values()].reduce((sum, bytes) => sum + bytes, 0));
  const partial = missedBytes > 0 && missedBytes >= REAL_SHARE[what] * (analysedBytes + missedBytes);
  return { analysedBytes: Math.floor(analysedBytes), missedBytes, partial };
}

function countLanguages(read: SourceFile[]): Coverage['analysed'] {
  const rows = new Map<string, Coverage['analysed'][number]>();
  for (const { kind, language } of read) {
    if (kind === 'data') continue;
    rows.set(`${kind} ${language}`, { kind, language, files: (rows.get(`${kind} ${language}`)?.files ?? 0) + 1 });
  }
  return [...rows.values()].sort(
    (a, b) => compare(a.kind, b.kind) || b.files - a.files || compare(a.language, b.language),
  );
}

export function measureCoverage(
  files: SourceFile[],
  traced: { source: string; path: string }[],
  gaps: Gap[],
  { redact }: Gate,
): Omit<Coverage, 'dropped'> {
  const modules = new Set(traced.map(fileKey));
  const read = files.flatMap((file): SourceFile | [] => {
    // Configuration that a host runs, such as a workflow, is the product's code.
    if (modules.has(fileKey(file))) return file.kind === 'data' ? { ...file, kind: 'code' } : file;
    return file.kind !== 'code' && (file.role === 'product' || file.role === 'example') ? file : [];
  });
  const distinct = new Map(gaps.map((gap) => [`${fileKey(gap)}\0${gap.reason}`, gap]));
  return {
    analysed: countLanguages(read),
    skipped: [...distinct]
      .sort(([a], [b]) => compare(a, b))
      .map(([, { source, path, reason, hides }]) => ({
        source,
        path,
        reason: redact(reason),
        ...(hides && { hides: hides.what }),
      })),
    code: measure('code', read, gaps),
    prose: measure('prose', read, gaps),
  };
}
