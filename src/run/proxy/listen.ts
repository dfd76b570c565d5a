import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, receiveBody } from '../../core/index.ts';
import { Refusal } from './refusal.ts';

/** The limit of the Messages API. */
const MOST_MIB = 32;
/** The system cuts a longer path short without a word. This is the limit of macOS, and Linux allows 107. */
const LONGEST_SOCKET = 103;

/** Returns the URL, which a socket has not. Other programs can reach the port, so its path is a password. */
export async function listen(server: Server, socket: string | undefined, prefix: string): Promise<string | undefined> {
  if (socket && Buffer.byteLength(socket) > LONGEST_SOCKET) {
    throw new InputError(`The path ${socket} is too long for a socket. Set TMPDIR to a shorter one.`);
  }
  await once(socket ? server.listen(socket) : server.listen(0, '127.0.0.1'), 'listening');
  return socket ? undefined : `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
}

/** A web page can reach a local port, but cannot choose its Host or hide that it is a page. */
export function admit(request: IncomingMessage, prefix: string): void {
  const { headers, url = '' } = request;
  const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? '');
  if (!isLocal || headers.origin !== undefined || headers['sec-fetch-site'] !== undefined) {
    throw new Refusal('stranger', 'The model proxy answers only to 127.0.0.1 and localhost, and to no web page.');
  }
  if (!url.startsWith(`${prefix}/`)) {
    throw new Refusal('stranger', 'The model proxy answers only at the base URL that it gave the play, path included.');
  }
  request.url = url.slice(prefix.length);
}

export function receive(request: IncomingMessage): Promise<Buffer> {
  return receiveBody(request, MOST_MIB * 2 ** 20, {
    tooLarge: () => new Refusal('size', `A request to the model is larger than ${MOST_MIB} MiB.`),
    cutShort: () => new Refusal('request', 'A request to the model was cut short.'),
  });
}
