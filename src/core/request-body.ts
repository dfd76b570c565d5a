import type { IncomingMessage } from 'node:http';

/** The bytes of a request. Each server words its own refusals. */
export async function receiveBody(
  request: IncomingMessage,
  limit: number,
  refusals: Record<'tooLarge' | 'cutShort', () => Error>,
): Promise<Buffer> {
  const { default: rawBody } = await import('raw-body');
  return rawBody(request, { limit, length: request.headers['content-length'] }).catch(({ status }) => {
    // The rest is dropped as it comes, or a client that is still sending would not read the answer.
    request.resume();
    throw status === 413 ? refusals.tooLarge() : refusals.cutShort();
  });
}
