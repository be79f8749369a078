import type { IncomingMessage } from 'node:http';

const FORWARDED = /^(x-)?forwarded|^(via|x-real-ip)$/;

/**
 * Gives the site's URL for the tags of a link preview, or `''` if it is not known, which makes their URLs relative. The
 * `Host` header is anyone's to write, so it counts only if it names the address that the request has arrived at.
 */
export function siteUrlFor({ headers, socket }: IncomingMessage, publicUrl: string | undefined): string {
  if (publicUrl) return publicUrl;
  if (Object.keys(headers).some((name) => FORWARDED.test(name))) return '';
  const address = socket.localAddress?.replace(/^::ffff:/, '') ?? '';
  const names = ['localhost', address.includes(':') ? `[${address}]` : address];
  const hosts = names.map((name) => (socket.localPort === 80 ? name : `${name}:${socket.localPort}`));
  return hosts.includes(headers.host ?? '') ? `http://${headers.host}/` : '';
}
