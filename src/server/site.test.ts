import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { beforeEach, expect, it } from 'vitest';
import { temporaryFolder } from './fixtures/processes.ts';
import { eventually, serve } from './fixtures/servers.ts';
import { LARGEST_PREPARED_BYTES } from './prepared-files.ts';

const SCRIPT = 'console.log("coachwork");\n'.repeat(200);
let outer, site, port;

beforeEach(async () => {
  outer = temporaryFolder();
  site = join(outer, 'site');
  for (const folder of ['site/assets', 'site/garage', 'site-private'])
    mkdirSync(join(outer, folder), { recursive: true });
  const files = {
    'site/index.html': '<title>Coachwork</title>',
    'site/assets/app-1a2b.js': SCRIPT,
    'site/garage/große Felge.glb': 'glTF',
    'site/garage/wheel.webp': 'RIFF',
    'site/.env': 'secret',
    'secret.txt': 'secret',
    'site-private/secret.txt': 'secret',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(outer, name), text);
  symlinkSync(join(outer, 'site-private'), join(site, 'link'));
  ({ port } = new URL((await serve({ site })).url));
});

/** Sends the path as it is; `fetch` would tidy it. */
async function get(path, headers = {}, method = 'GET') {
  const response = await new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path, headers, method, agent: false }, resolve).on('error', reject).end();
  });
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

it('serves the page with a policy that allows only its own scripts, and any site to frame it', async () => {
  const { body, headers } = await get('/?embed&catalog=/a/../b');
  expect(String(body)).toBe('<title>Coachwork</title>');
  expect(headers['content-type']).toBe('text/html; charset=utf-8');
  expect(headers['content-security-policy']).toContain("script-src 'self' 'wasm-unsafe-eval';");
  expect(headers['content-security-policy']).not.toContain('frame-ancestors');
  expect(headers['x-content-type-options']).toBe('nosniff');
});

it('compresses as the client allows, and not what is compressed already', async () => {
  const script = (encodings) => get('/assets/app-1a2b.js', { 'accept-encoding': encodings });
  const brotli = await script('gzip, deflate, br');
  expect(brotli.headers).toMatchObject({ 'content-encoding': 'br', vary: 'accept-encoding' });
  expect(String(brotliDecompressSync(brotli.body))).toBe(SCRIPT);
  expect(String(gunzipSync((await script('br; q=0, gzip;q=0.5')).body))).toBe(SCRIPT);
  expect(String((await script('')).body)).toBe(SCRIPT);
  expect(String((await get('/garage/wheel.webp', { 'accept-encoding': 'br' })).body)).toBe('RIFF');
});

it('lets hashed files be kept for good, and has the others checked', async () => {
  expect((await get('/assets/app-1a2b.js')).headers['cache-control']).toBe('public, max-age=31536000, immutable');
  expect(await get('/assets/app-gone.js')).toMatchObject({ status: 404, headers: { 'cache-control': 'no-store' } });

  const path = '/garage/gro%C3%9Fe%20Felge.glb';
  const { headers } = await get(path);
  expect(headers).toMatchObject({ 'cache-control': 'no-cache', 'content-type': 'model/gltf-binary' });
  expect((await get(path, { 'if-none-match': `W/${headers.etag}` })).status).toBe(304);
  writeFileSync(join(site, 'garage/große Felge.glb'), 'newer');
  expect(String((await get(path, { 'if-none-match': headers.etag })).body)).toBe('newer');
});

it('notices a change that keeps the size and the date, and sends no old compressed copy', async () => {
  const put = (text) => {
    writeFileSync(join(site, 'index.html'), text.repeat(100));
    utimesSync(join(site, 'index.html'), 1000, 1000);
  };
  put('older');
  const { headers } = await get('/', { 'accept-encoding': 'br' });
  put('newer');
  const { body } = await get('/', { 'accept-encoding': 'br', 'if-none-match': headers.etag });
  expect(String(brotliDecompressSync(body))).toBe('newer'.repeat(100));
});

it('sends a range of the file itself, and the whole file if it has changed', async () => {
  const ranged = (range, more) => get('/assets/app-1a2b.js', { range, 'accept-encoding': 'br', ...more });
  const { status, headers, body } = await ranged('bytes=8-10');
  expect([status, headers['content-range'], String(body)]).toEqual([206, `bytes 8-10/${SCRIPT.length}`, 'log']);
  expect(headers['content-encoding']).toBeUndefined();
  expect(String((await ranged('bytes=-3', { 'if-range': headers.etag })).body)).toBe(');\n');
  expect(String((await ranged('bytes=-3', { 'if-range': '"older"' })).body)).toBe(SCRIPT);
  for (const range of ['bytes=99999-', 'bytes=9-2']) {
    expect(await ranged(range)).toMatchObject({
      status: 416,
      headers: { 'content-range': `bytes */${SCRIPT.length}`, 'cache-control': 'no-store' },
    });
  }
});

it('compresses a file at the limit, and streams a larger one as it is', async () => {
  writeFileSync(join(site, 'at.glb'), Buffer.alloc(LARGEST_PREPARED_BYTES));
  writeFileSync(join(site, 'past.glb'), Buffer.alloc(LARGEST_PREPARED_BYTES + 1));
  const headersOf = async (path) => (await get(path, { 'accept-encoding': 'gzip' })).headers;
  await eventually(async () => expect((await headersOf('/at.glb'))['content-encoding']).toBe('gzip'));
  const headers = await headersOf('/past.glb');
  expect(headers['content-length']).toBe(String(LARGEST_PREPARED_BYTES + 1));
  expect((await get('/past.glb', { 'if-none-match': headers.etag })).status).toBe(304);
});

it('answers HEAD without a body, and no other method', async () => {
  expect(await get('/', {}, 'HEAD')).toMatchObject({
    status: 200,
    headers: { 'content-length': '24' },
    body: Buffer.of(),
  });
  expect(await get('/', {}, 'POST')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

it('reads nothing outside the folder, and nothing hidden in it', async () => {
  const paths = [
    '/../secret.txt',
    '/%2e%2e/secret.txt',
    '/assets/..%2f..%2fsecret.txt',
    '/..%5csecret.txt',
    '/%252e%252e/secret.txt',
    '/../site-private/secret.txt',
    `/${outer}/secret.txt`,
    '/link/secret.txt',
    '/.env',
    '/index.html%00',
    '/%',
    '/assets',
    '/assets/',
    `/${'a'.repeat(5000)}`,
  ];
  for (const path of paths) expect(await get(path).then(({ status }) => [path, status])).toEqual([path, 404]);
});
