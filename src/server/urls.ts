import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The networks of containers, virtual machines and tunnels, which a phone cannot usually reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tap|wg)/i;

/**
 * Lists the URLs of a listening server, best first. A server that listens on all addresses has those of the machine's
 * networks, because another device cannot open `0.0.0.0`.
 */
export function urlsOf({ address, port }: AddressInfo, interfaces = networkInterfaces): [string, ...string[]] {
  const urlOf = (host: string) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
  if (address !== '0.0.0.0' && address !== '::') return [urlOf(address)];
  const [best = '127.0.0.1', ...others] = Object.entries(interfaces())
    .toSorted(([first], [second]) => Number(VIRTUAL.test(first)) - Number(VIRTUAL.test(second)))
    .flatMap(([, all = []]) => all)
    // A link-local address is of no use in a browser.
    .filter((each) => !each.internal && !/^(fe80:|169\.254\.)/.test(each.address))
    .filter(({ family }) => family === 'IPv4' || address === '::')
    .toSorted((first, second) => first.family.localeCompare(second.family))
    .map((each) => each.address);
  return [urlOf(best), ...others.map(urlOf)];
}
