import { getProxyForUrl } from 'proxy-from-env';
import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import { InputError } from '../errors.ts';

/** A proxy would take these for its own computer. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/**
 * The way to a model's server, through the proxy that the environment names. The caller limits the time, since a slow
 * model can be silent for longer than the five minutes that fetch allows.
 */
export function modelDispatcher(url: string): Dispatcher {
  const proxy = LOOPBACK.test(new URL(url).hostname) ? '' : getProxyForUrl(url);
  // The address may hold a password, so it is not quoted.
  if (proxy && !(URL.canParse(proxy) && /^https?:/i.test(proxy))) {
    throw new InputError(
      `The proxy for ${url} is no http:// or https:// URL. Correct HTTPS_PROXY, HTTP_PROXY or ALL_PROXY, or set NO_PROXY.`,
    );
  }
  // Many proxies tunnel to port 443 only, so plain HTTP is forwarded.
  const agent = proxy ? new ProxyAgent({ uri: proxy, proxyTunnel: false }) : new Agent();
  // A forwarding agent drops limits that are given to its constructor.
  return agent.compose(
    (dispatch) => (request, handler) => dispatch({ ...request, headersTimeout: 0, bodyTimeout: 0 }, handler),
  );
}
