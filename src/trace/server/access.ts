import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { InputError } from '../../core/index.ts';
import { Refusal } from './refusal.ts';
import { newToken, TOKEN } from './token.ts';

export interface HttpOptions {
  /** The default is 127.0.0.1. */
  host?: string;
  /** The default is 8765, and 0 takes any free one. */
  port?: number;
  /** The name under which a tunnel or proxy offers the server over HTTPS. */
  publicHost?: string;
  /** The default is the one that is kept beside the ledger or, with `publicHost`, a new one. */
  token?: string;
}

export interface Access {
  host: string;
  /** The name by which a client on this machine reaches the server. */
  localName: string;
  names: Set<string>;
  publicUrl?: URL;
  token: string;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function planAccess({
  host = '127.0.0.1',
  publicHost,
  token,
}: HttpOptions): Omit<Access, 'token'> & Pick<HttpOptions, 'token'> {
  const name = nameOf(bracket(host));
  if (!name || (host.includes(':') && !name.startsWith('['))) {
    throw new InputError(`Cannot listen on "${host}". Give --host an address such as 127.0.0.1, and --port the port.`);
  }
  if (token !== undefined && !TOKEN.test(token)) {
    throw new InputError('The token is part of an address. Use letters, digits, -, _, ~ and inner dots only.');
  }
  const publicUrl = publicHost === undefined ? undefined : parsePublicHost(publicHost);
  if (!LOOPBACK.test(name) && !token && !publicUrl) {
    throw new InputError(`Other machines can reach ${host}, so it needs a token. Set HALO_TOKEN or give --token.`);
  }
  const everywhere = name === '0.0.0.0' || name === '[::]';
  const names = ['localhost', '127.0.0.1', '[::1]', name, ...(everywhere ? ownNames() : [])];
  return {
    host: name.replace(/^\[|\]$/g, ''),
    localName: everywhere ? '127.0.0.1' : name,
    names: new Set(publicUrl ? [...names, publicUrl.hostname] : names),
    publicUrl,
    token: token ?? (publicUrl && newToken()),
  };
}

/** Checks who is asking, and returns the path with the token taken off. */
export function admit({ names, publicUrl, token }: Access, request: IncomingMessage, path: string): string {
  const { host = '', origin } = request.headers;
  // A web page can point its own name at this machine, but cannot change the Host that the browser sends.
  if (!names.has(host.replace(/:\d+$/, '').toLowerCase())) {
    throw new Refusal(421, 'This server does not answer to that Host. Behind a tunnel, start it with --public-host.');
  }
  if (origin !== undefined && origin !== publicUrl?.origin) {
    const own = [...names].some((name) => origin === `http://${name}:${request.socket.localPort}`);
    if (!own) throw new Refusal(403, 'Requests from web pages of another origin are refused.');
  }
  const [, given = '', ...rest] = path.split('/');
  // Digests have one length, so the time taken shows neither the token nor how long it is.
  if (!timingSafeEqual(digest(given), digest(token))) throw new Refusal(404, 'Not found.');
  return `/${rest.join('/')}`;
}

function parsePublicHost(value: string): URL {
  const address = `https://${value.trim().replace(/^https:\/\/|\/$/gi, '')}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && url.href === `${url.origin}/`) return url;
  throw new InputError(`"${value}" is no host name. Give --public-host a name such as halo.example.org.`);
}

function ownNames(): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return [hostname().toLowerCase(), ...addresses.map(({ address }) => bracket(address))];
}

function nameOf(host: string): string | undefined {
  return URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : undefined;
}

function bracket(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
