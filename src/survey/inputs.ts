import { readFileSync } from 'node:fs';
import { digest, ownManifest, quietly } from '../core/index.ts';
import type { PanelOptions, SourceOptions } from '../read/index.ts';
import { fingerprint } from '../sources/index.ts';
import type { Case, Variant } from './cases.ts';

export type Shared = SourceOptions & PanelOptions;

/** These say how the work is done, and leave its result alone. */
const MANNER = new Set(['onProgress', 'cacheDir', 'apiKey', 'batch', 'cache', 'jobs']);

function contentOf(file: string): string | undefined {
  return quietly(() => readFileSync(file, 'latin1'));
}

/** What the survey's options and the variant leave to read. The variant's `include` takes the place of the survey's. */
export function scopeOf({ scope }: Variant, shared: Shared): Variant['scope'] {
  return {
    include: scope.include.length > 0 ? scope.include : (shared.include ?? []),
    includeHeadings: scope.includeHeadings.length > 0 ? scope.includeHeadings : (shared.includeHeadings ?? []),
    exclude: [...(shared.exclude ?? []), ...scope.exclude],
    excludeHeadings: [...(shared.excludeHeadings ?? []), ...scope.excludeHeadings],
  };
}

/** A hash of what the case says of this variant. It leaves out paths, which differ between the machines of shards. */
export function describedAs({ system, pin }: Case, variant: Variant): string {
  return digest([system, pin?.commit, variant]);
}

/** A hash of all that decides an audit, as far as it can be known without a request. */
export async function inputsOf(work: Case, variant: Variant, shared: Shared, review?: string): Promise<string> {
  const { version } = ownManifest();
  const options = Object.entries(shared).filter(([name, value]) => !MANNER.has(name) && value !== undefined);
  const files = [
    ...(shared.rubric ?? []),
    ...(shared.catalogue ?? []),
    ...[review, work.parts].flatMap((file) => file ?? []),
  ];
  const reading = { ...shared, ...scopeOf(variant, shared) };
  // The audit will name the cause, and an audit with an unread source is never reused.
  const contents = await Promise.all(work.local.map((path) => fingerprint(path, reading).catch(() => 'unreadable')));
  options.sort(([a], [b]) => (a < b ? -1 : 1));
  return digest([version, work.system, work.targets, work.pin, work.variants, options, files.map(contentOf), contents]);
}
