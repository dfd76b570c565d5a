import type { IncomingMessage } from 'node:http';

/** The bytes of a request. Each server words its own refusals. */
export function receiveBody(
  request: IncomingMessage,
  limit: number,
  refusals: Record<'tooLarge' | 'cutShort', () => Error>,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers['content-length']) > limit) return reject(refusals.tooLarge());
    const chunks: Buffer[] = [];
    let size = 0;
    const keep = (chunk: Buffer): void => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else {
        // The rest is dropped as it comes. Destroying the stream would lose the answer too.
        request.off('data', keep);
        reject(refusals.tooLarge());
      }
    };
    request.on('data', keep);
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(refusals.cutShort()));
  });
}
