/** The responses of the routes for uploads. */
import type { ServerResponse } from 'node:http';
import { imageDimensionsFromData } from 'image-dimensions';

/** A request that is refused. The message is fit to show to a user. */
export class Refusal extends Error {
  readonly status: number;
  readonly headers: object;

  constructor(status: number, message: string, headers = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

/** A browser that opens one of these responses runs nothing in it. No cookie is used, so any site may ask. */
const HEADERS = {
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
  'x-content-type-options': 'nosniff',
  'x-robots-tag': 'noindex',
  'access-control-allow-origin': '*',
  'cache-control': 'no-store',
};

export function sendJson(response: ServerResponse, status: number, json: object, headers = {}): void {
  response.writeHead(status, { ...HEADERS, 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify(json));
}

/** Sends a picture that was checked when it was stored. Caches keep it for an hour, so that a removal takes effect. */
export function sendPicture(response: ServerResponse, bytes: Buffer | undefined): void {
  const type = bytes && imageDimensionsFromData(bytes)?.type;
  if (!type) throw new Refusal(404, 'There is no such picture.');
  const headers = { 'content-type': `image/${type}`, 'content-length': bytes.length };
  response.writeHead(200, { ...HEADERS, ...headers, 'cache-control': 'max-age=3600' }).end(bytes);
}

/** Answers the question that a browser asks before it uploads from another site's page. */
export function allowUpload(response: ServerResponse, method: string): void {
  const headers = { 'access-control-allow-methods': method, 'access-control-allow-headers': 'content-type' };
  response.writeHead(204, { ...HEADERS, ...headers }).end();
}
