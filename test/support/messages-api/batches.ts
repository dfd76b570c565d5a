import type {
  MessageBatch,
  MessageBatchIndividualResponse,
  MessageBatchResult,
} from '@anthropic-ai/sdk/resources/messages';
import { ApiError, invalid } from './errors.ts';
import { Batch, parse } from './shapes.ts';

const NOW = '2026-01-01T00:00:00Z';

interface Job {
  items: { custom_id: string; result?: MessageBatchResult }[];
  canceled: boolean;
  archived?: boolean;
}

/** A batch ends when every item has its result, so a reply that waits keeps it in progress. */
export function batches(url: string, run: (params: unknown) => Promise<MessageBatchResult>) {
  const jobs = new Map<string, Job>();
  const find = (id: string): Job => {
    const job = jobs.get(id);
    if (!job) throw new ApiError(404, `message_batch: ${id}`);
    return job;
  };

  function retrieve(id: string): MessageBatch {
    const { items, canceled, archived } = find(id);
    const ended = items.every(({ result }) => result);
    const request_counts = { processing: 0, succeeded: 0, errored: 0, canceled: 0, expired: 0 };
    for (const { result } of items) request_counts[ended && result ? result.type : 'processing']++;
    return {
      id,
      type: 'message_batch',
      processing_status: ended ? 'ended' : canceled ? 'canceling' : 'in_progress',
      request_counts,
      created_at: NOW,
      expires_at: '2026-01-02T00:00:00Z',
      ended_at: ended ? NOW : null,
      cancel_initiated_at: canceled ? NOW : null,
      archived_at: archived ? NOW : null,
      results_url: ended && !archived ? `${url}/v1/messages/batches/${id}/results` : null,
    };
  }

  function create(body: unknown): MessageBatch {
    const { requests } = parse(Batch, body);
    if (new Set(requests.map(({ custom_id }) => custom_id)).size < requests.length) {
      invalid('requests: `custom_id`s must be unique within a batch');
    }
    if (requests.some(({ params }) => params.stream)) invalid('requests: `stream` is not supported in a batch');
    const id = `msgbatch_${jobs.size + 1}`;
    const items = requests.map(({ custom_id, params }) => {
      const item: Job['items'][number] = { custom_id };
      void run(params).then((result) => {
        item.result ??= result;
      });
      return item;
    });
    jobs.set(id, { items, canceled: false });
    return retrieve(id);
  }

  function cancel(id: string): MessageBatch {
    const job = find(id);
    job.canceled = true;
    const canceling = retrieve(id);
    for (const item of job.items) item.result ??= { type: 'canceled' };
    return canceling;
  }

  function results(id: string): string {
    if (!retrieve(id).results_url) invalid(`Batch ${id} has not ended`);
    const lines = find(id).items as MessageBatchIndividualResponse[];
    return lines
      .map((line) => `${JSON.stringify(line)}\n`)
      .reverse()
      .join('');
  }

  function archive(): void {
    for (const job of jobs.values()) job.archived = true;
  }

  return { create, retrieve, cancel, results, archive };
}
