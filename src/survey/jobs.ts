import { type Audit, openReview, ReviewError, reviewBeside } from '../audit/index.ts';
import { digest, InputError, redact } from '../core/index.ts';
import type { Auditor } from '../read/index.ts';
import { lapsedDecisions, projectNotes, tellIncomplete, unplacedParts } from '../report/index.ts';
import { isUnread, shownLocation } from '../sources/index.ts';
import type { Case, Variant } from './cases.ts';
import { checkRemotes } from './fresh.ts';
import { describedAs, inputsOf, type Shared, scopeOf } from './inputs.ts';
import type { Store } from './store.ts';
import { unreadNotes } from './unread.ts';

/** What became of one variant in this run. */
export interface Outcome {
  variant: string;
  /** The case file. */
  file: string;
  /**
   * `partial`: a source could not be read. `unreviewed`: every model review failed. Both are tried again.
   * `kept`: reused, though a source could not be asked whether it has changed.
   */
  state: 'audited' | 'reused' | 'kept' | 'partial' | 'unreviewed' | 'failed';
  /** Why it failed, or what to know of its sources. */
  notes: string[];
  audit?: Audit;
}

/** One audit, and the variants that share it. */
export interface Job {
  work: Case;
  variants: [Variant, ...Variant[]];
  review?: string;
  inputs?: string;
  /** Set where the job cannot even start. */
  fault?: unknown;
}

/**
 * Reads the review files of the variants, so that a fault in one shows before any result is touched. That two
 * decisions conflict may show only against an audit, so each file is tried on the last one.
 */
export async function checkReviews(ids: string[], store: Store): Promise<void> {
  for (const id of ids) {
    const review = reviewBeside(store.auditFile(id));
    if (!review) continue;
    const opened = await openReview(review);
    const receipt = store.receipt(id);
    const last = receipt && store.audit(id, receipt);
    if (last) opened.apply(last);
  }
}

function reviewNotes(audit: Audit): string[] {
  return [...lapsedDecisions(audit), tellIncomplete(audit) ?? [], ...unplacedParts(audit)].flat();
}

/** A note as a published table may show it: with no secret and no absolute path. */
function shown(note: string, { work, review }: Job): string {
  const files = [...work.targets, ...work.local, ...[review, work.parts].flatMap((file) => file ?? [])].sort(
    (a, b) => b.length - a.length,
  );
  return redact(files.reduce((text, file) => text.replaceAll(file, () => shownLocation(file)), note));
}

/** Variants share an audit if they read the same and have no review file, which can change what is traced. */
export async function jobsOf(work: Case, chosen: Set<string>, shared: Shared, store: Store): Promise<Job[]> {
  const jobs = new Map<string, Job>();
  for (const variant of work.variants.filter(({ id }) => chosen.has(id))) {
    try {
      const review = reviewBeside(store.auditFile(variant.id));
      const key = digest([variant.scope, review]);
      const job = jobs.get(key);
      if (job) job.variants.push(variant);
      else jobs.set(key, { work, variants: [variant], review, inputs: await inputsOf(work, variant, shared, review) });
    } catch (fault) {
      jobs.set(variant.id, { work, variants: [variant], fault });
    }
  }
  return [...jobs.values()];
}

/** The stored audits of a job, if all are finished and nothing that went into them has changed. */
export async function reuse(
  { work, variants, inputs }: Job,
  shared: Shared,
  store: Store,
): Promise<Outcome[] | undefined> {
  const stored = variants.flatMap(({ id }) => {
    const receipt = store.receipt(id);
    const audit = inputs !== undefined && receipt?.inputs === inputs ? store.audit(id, receipt) : undefined;
    return audit && unreadNotes(audit).length === 0 ? { variant: id, file: work.file, audit } : [];
  });
  if (stored.length < variants.length) return undefined;
  const outcomes: Outcome[] = [];
  for (const one of stored) {
    const { moved, unasked } = await checkRemotes(work, one.audit, shared);
    if (moved) return undefined;
    const notes = [...unasked.map((note) => redact(note)), ...reviewNotes(one.audit), ...projectNotes(one.audit)];
    outcomes.push({ ...one, state: unasked.length > 0 ? 'kept' : 'reused', notes });
  }
  return outcomes;
}

/** Audits, and stores the result or the failure. It rejects only if the output folder cannot be written. */
export async function runJob(job: Job, auditor: Auditor, shared: Shared, store: Store): Promise<Outcome[]> {
  const { work, variants, review, inputs } = job;
  const notes: string[] = [];
  const options = {
    ...work.system,
    ...scopeOf(variants[0], shared),
    review,
    parts: work.parts,
    pin: work.pin,
    skipUnreadable: true,
    onNote: (note: string) => notes.push(shown(note, job)),
    onProgress: (stage: string) => shared.onProgress?.(`${variants[0].id}: ${stage}`),
  };
  const madeFor = (variant: Variant) => ({ described: describedAs(work, variant), written: work.written });
  let found: Audit;
  try {
    if (job.fault) throw job.fault;
    found = await auditor.audit(work.targets, options);
  } catch (error) {
    const failure = shown(error instanceof InputError ? error.message : `Internal error: ${String(error)}`, job);
    return variants.map((variant) => {
      store.fail(variant.id, { ...madeFor(variant), failure }, error instanceof ReviewError);
      return { variant: variant.id, file: work.file, state: 'failed', notes: [failure] };
    });
  }
  const isUnreviewed = found.panel?.reviews.every(({ failure }) => failure !== undefined);
  const unread = unreadNotes(found);
  notes.push(...unread, ...reviewNotes(found));
  const isPartial = unread.length > 0 || found.sources.some(isUnread);
  const state = isUnreviewed ? 'unreviewed' : isPartial ? 'partial' : 'audited';
  const caveats = isUnreviewed ? [...notes, 'Every model review failed, so these are the offline findings.'] : notes;
  return variants.map((variant) => {
    const { scope: _, ...named } = variant;
    const note = [...sameness(work, variant), ...caveats].join(' ') || undefined;
    const audit = { ...found, system: { ...found.system, cite: work.system.cite, variant: { ...named, note } } };
    store.keep(variant.id, audit, { ...madeFor(variant), ...(state === 'audited' && { inputs }) });
    return { variant: variant.id, file: work.file, state, notes: [...notes, ...projectNotes(audit)], audit };
  });
}

function sameness({ variants }: Case, own: Variant): string[] {
  const twins = variants.filter((other) => other !== own && digest(other.scope) === digest(own.scope));
  if (twins.length === 0) return [];
  const ids = twins.map(({ id }) => id).join(', ');
  return [`The same as ${ids}, but for any review file: no include or exclude tells these variants apart.`];
}
