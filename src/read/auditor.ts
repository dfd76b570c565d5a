import { type Audit, openRun, withRun } from '../audit/index.ts';
import { InputError, type Preview, withNesting } from '../core/index.ts';
import { crossCheck, openTrace } from '../trace/index.ts';
import type { AuditOptions, PanelOptions, SourceOptions, SystemOptions } from './options.ts';
import { type Draft, readOffline } from './stages.ts';

type Targets = string | string[];

/** Audits systems with shared options. Under a model they share its budget and its batches too. */
export interface Auditor {
  audit(targets: Targets, options?: SourceOptions & SystemOptions): Promise<Audit>;
}

const NEEDS_MODEL = {
  reviewers: '--reviewers',
  maxTokens: '--max-tokens',
  baseUrl: '--base-url',
  contextWindow: '--context-window',
  maxSilence: '--max-silence',
  batch: '--batch',
};

function read(targets: Targets, options: AuditOptions): Promise<Draft> {
  return withNesting(options.maxNesting, () => readOffline([targets].flat(), options));
}

/** Reads the trace and the run, so that a fault in either shows before the long work, and gives what adds them. */
async function openBeside(options: SystemOptions): Promise<(audit: Audit) => Audit> {
  const run = await openRun(options);
  const trace = await openTrace(options);
  return (done) => withRun(crossCheck(done, trace), run);
}

function refusePanelOptions(options: PanelOptions): void {
  const stray = Object.entries(NEEDS_MODEL).find(([name]) => options[name as keyof PanelOptions]);
  if (stray) throw new InputError(`${stray[1]} needs --model.`);
}

/**
 * Checks the key and the models, if any are named, before any system is read. Audits that are started together are
 * read one after another, and reviewed side by side.
 */
export async function openAuditor(shared: SourceOptions & PanelOptions = {}): Promise<Auditor> {
  if (shared.model === undefined) {
    refusePanelOptions(shared);
    return {
      async audit(targets, options) {
        const all = { ...shared, ...options };
        const beside = await openBeside(all);
        const draft = await read(targets, all);
        return beside(await draft.finish(draft.audit));
      },
    };
  }
  if (shared.offline) throw new InputError('--offline sends no request, so it cannot go with --model.');
  const seats = (await import('./panel/questions.ts')).seatPanel(shared.model, shared.reviewers);
  const client = (await import('../core/index.ts')).openClient(shared);
  shared.onProgress?.('Checking the key and the model');
  await client.check([...new Set(seats.map(({ model }) => model))]);
  const { reviewAudit } = await import('./panel/index.ts');

  let queue: Promise<unknown> = Promise.resolve();
  return {
    async audit(targets, options) {
      const all = { ...shared, ...options };
      const release = client.hold();
      const turn = queue.then(async () => ({ beside: await openBeside(all), reading: await read(targets, all) }));
      queue = turn.catch(() => {});
      let reviewed: Promise<Audit>;
      try {
        const { beside, reading } = await turn;
        all.onProgress?.(`Waiting for ${seats.length === 1 ? 'the review' : `${seats.length} reviews`}`);
        reviewed = withNesting(all.maxNesting, () => reviewAudit(reading, seats, client))
          .then(reading.finish)
          .then(beside);
      } finally {
        release();
      }
      return reviewed;
    },
  };
}

/**
 * Audits one system from its sources: folders, files, and URLs of repositories, sites or papers. The audited code is
 * never run. Rejects with an `InputError` where a target or an option is at fault. A review that fails is reported in
 * `panel.reviews`.
 */
export async function audit(targets: Targets, options: AuditOptions = {}): Promise<Audit> {
  return (await openAuditor(options)).audit(targets, options);
}

/** The first request of each review, as `audit` would send it. It needs no key, and sends nothing to a model. */
export async function previewReviews(targets: Targets, options: AuditOptions): Promise<(Preview & { id: string })[]> {
  if (options.model === undefined) throw new InputError('--dry-run needs --model.');
  const { seatPanel, writeQuestions } = await import('./panel/questions.ts');
  const seats = seatPanel(options.model, options.reviewers);
  await openBeside(options);
  const reading = await read(targets, options);
  const { openShelf } = await import('./panel/shelf.ts');
  const { preview } = await import('../core/index.ts');
  return writeQuestions(seats, reading.audit, openShelf(reading.findings.sources)).map(({ seat, question }) => ({
    id: seat.id,
    ...preview(question),
  }));
}
