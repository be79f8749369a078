import type { IncomingHttpHeaders } from 'node:http';
import { isIPv6 } from 'node:net';

/** One subscriber has all the IPv6 addresses that share their first four groups. */
function networkOf(address: string): string {
  const [start = [], end = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...start, ...Array<string>(8 - start.length - end.length).fill('0'), ...end];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/**
 * Gives the address that a client's allowances are counted by. Only the last forwarded address is set by the proxy. A
 * client may have forged the others.
 */
export function clientAddress(headers: IncomingHttpHeaders, peer: string, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? String(headers['x-forwarded-for'] ?? '') : '';
  const address = (forwarded.split(',').at(-1)?.trim() || peer).replace(/^::ffff:(?=\d+\.)/i, '');
  return isIPv6(address) ? networkOf(address) : address;
}
