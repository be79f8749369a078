import { expect, it } from 'vitest';
import { serveProcess } from './fixtures/processes.ts';
import './fixtures/servers.ts';
import { urlsOf } from './urls.ts';

const at = (address, internal = false) => ({ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal });
const loopback = { lo: [at('127.0.0.1', true), at('::1', true)] };
const laptop = { ...loopback, docker0: [at('172.17.0.1')], wlan0: [at('fe80::1'), at('fd00::7'), at('192.168.1.7')] };

it.each([
  ['0.0.0.0', laptop, ['192.168.1.7', '172.17.0.1']],
  ['::', laptop, ['192.168.1.7', '172.17.0.1', '[fd00::7]']],
  ['0.0.0.0', loopback, ['127.0.0.1']],
  ['::1', laptop, ['[::1]']],
])('gives a server on %s the URLs that a browser can open', (address, interfaces, hosts) => {
  expect(urlsOf({ address, port: 80 }, () => interfaces)).toEqual(hosts.map((host) => `http://${host}:80/`));
});

it('prints those URLs for --host 0.0.0.0', async () => {
  const { output, port } = await serveProcess('--host', '0.0.0.0');
  expect(output().match(/http\S+/g)).toEqual(urlsOf({ address: '0.0.0.0', port }));
  expect(output()).not.toContain('//0.0.0.0');
});
