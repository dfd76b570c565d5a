import dns, { type LookupAddress } from 'node:dns';
import ipaddr from 'ipaddr.js';

/** Why a page was not read. The message is the gap's reason. */
export class Refusal extends Error {}

const LOCAL_NAME = /^[^.]+\.?$|\.(localhost|local|internal|lan|home\.arpa)\.?$/;

/** Whether an IP address is one of the open internet. What cannot be parsed is not. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed.kind() === 'ipv4') return parsed.range() === 'unicast';
  // On an IPv6-only network, every IPv4 host is reached through NAT64's prefix.
  if (parsed.match(ipaddr.parseCIDR('64:ff9b::/96'))) return isPublicAddress(parsed.toByteArray().slice(12).join('.'));
  return parsed.range() === 'unicast' && parsed.match(ipaddr.parseCIDR('2000::/3'));
}

/**
 * Lets a crawl use private addresses only until it has met a public one. Each name is looked up once, and sockets get
 * their addresses from here, so a name cannot answer one way to the check and another way to the connection.
 */
export class AddressGuard {
  private readonly known = new Map<string, Promise<LookupAddress[]>>();
  private metPublic = false;

  /** The addresses at which this host may be reached. None means that the name does not resolve here. */
  async admit(hostname: string): Promise<LookupAddress[]> {
    const host = hostname.replace(/^\[|\]$/g, '');
    const pending = this.known.get(host) ?? lookUp(host);
    this.known.set(host, pending);
    const all = await pending;
    const open = all.filter(({ address }) => isPublicAddress(address));
    // Behind a proxy there may be no lookup, and then only the name tells.
    if (open.length > 0 || (all.length === 0 && !LOCAL_NAME.test(host))) {
      this.metPublic = true;
      return open;
    }
    if (this.metPublic) throw new Refusal('leads from a public host to a private address');
    return all;
  }
}

async function lookUp(host: string): Promise<LookupAddress[]> {
  if (ipaddr.isValid(host)) return [{ address: host, family: host.includes(':') ? 6 : 4 }];
  return dns.promises.lookup(host, { all: true }).catch(() => []);
}
