import { readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { writeBuild } from '../../assembly/build-fields.ts';
import { imageBytes, pictureIn, withPictures } from '../../sharing/fixtures/pictures.ts';
import { dataUrlOf } from '../../sharing/picture-files.ts';
import { temporaryFolder } from '../fixtures/processes.ts';
import { serve, storeOptions, STORES } from '../fixtures/servers.ts';
import { BUILD, bytesAt, crawl, JPEG, LOGO, post, siteWithPage, UPLOAD, urlOfJpeg } from '../fixtures/short-links.ts';

const PUBLIC = 'https://shop.example/garage/live/';
const SVG = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630"/>');

const start = async (options = {}) => (await serve({ site: siteWithPage(), ...options })).url;

describe("a short link's page", () => {
  it('has each tag of a preview once, with absolute URLs, and holds the build', async () => {
    const server = await start({ publicUrl: PUBLIC });
    const { id, url, link } = await post(server, { query: '?catalog=shop.json&embed' });
    expect(url).toBe(`${PUBLIC}s-${id}`);
    const { tags, data, html } = await crawl(link);
    expect(tags).toMatchObject({
      'og:title': ['Blue Monday'],
      'og:description': ['€48,900 · 250 kW'],
      'og:url': [url],
      'og:image': [`${url}.jpg`],
      'og:image:width': ['1200'],
      'og:image:height': ['630'],
      'twitter:card': ['summary_large_image'],
    });
    expect(html.match(/<title>.*?</g)).toEqual(['<title>Blue Monday<']);
    expect(data).toEqual({ id, title: 'Blue Monday', query: 'catalog=shop.json', build: UPLOAD.build, buildFormat: 2 });
  });

  it("shows the site's picture if it has none, as the app's own page does", async () => {
    const server = await start({ publicUrl: PUBLIC });
    for (const url of [server, (await post(server, { preview: undefined })).link])
      expect((await crawl(url)).tags['og:image']).toEqual([`${PUBLIC}pictures/preview.jpg`]);
  });

  it('names its own address without a public URL, and never one that a request claims', async () => {
    const { link, id } = await post(await start());
    expect((await crawl(link)).tags['og:url']).toEqual([link]);
    expect((await crawl(link, { 'x-forwarded-host': 'other.example' })).tags['og:url']).toEqual([`s-${id}`]);
    const html = await new Promise((resolve) =>
      request(link, { headers: { host: 'other.example' } }, (response) => resolve(text(response))).end(),
    );
    expect(html).toContain(`content="s-${id}.jpg"`);
  });

  it("keeps people's words as text", async () => {
    const server = await start();
    const words = `"></title></script><img src=x> $& $' <!--`;
    const build = { ...UPLOAD.build, config: { [words]: words } };
    const page = await crawl((await post(server, { title: words, description: words, build })).link);
    expect([page.tags['og:title'], page.tags['og:description']]).toEqual([[words], [words]]);
    expect(page.data).toMatchObject({ title: words, build });
    const plain = await crawl((await post(server)).link);
    expect(page.html.match(/<[^\s>]*/g)).toEqual(plain.html.match(/<[^\s>]*/g));
    expect((await crawl((await post(server, { title: ' a\n\u001B[2J\u202Eb ' })).link)).tags['og:title']).toEqual([
      'a [2J b',
    ]);
  });

  it('opens with the punctuation of a sentence on its end, and says so if it is cut short or damaged', async () => {
    const data = temporaryFolder();
    const { link, id } = await post(await start({ data }));
    for (const end of [').', '/', '?utm=1']) expect((await crawl(link + end)).data).toMatchObject({ id });
    expect(await crawl(link.slice(0, -2))).toMatchObject({
      status: 404,
      data: { problem: expect.stringContaining('incomplete') },
    });
    writeFileSync(join(data, 'links', id, 'link.json'), '{"format":2}');
    expect(await crawl(link)).toMatchObject({ status: 500, data: { problem: expect.stringContaining('newer') } });
  });
});

it('serves a picture as the type that its bytes have, and lets no request change a link', async () => {
  const server = await start();
  const claimed = dataUrlOf(LOGO).replace('image/png', 'text/html');
  const { link } = await post(server, { pictures: { [LOGO.hash]: claimed } });
  for (const [url, type] of [
    [`${link}.jpg`, 'image/jpeg'],
    [`${link}/${LOGO.hash}`, 'image/png'],
  ]) {
    expect(Object.fromEntries((await fetch(url)).headers)).toMatchObject({
      'content-type': type,
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
    for (const method of ['PUT', 'POST', 'DELETE']) expect((await fetch(url, { method })).status).toBe(405);
  }
  expect((await fetch(link, { method: 'DELETE' })).status).toBe(405);
  expect((await fetch(`${link}/link.json`)).status).toBe(404);
  expect((await post(server, { id: link.slice(-12) })).link).not.toBe(link);
});

it('refuses a bad upload with the reason, and stores nothing of it', async () => {
  const data = temporaryFolder();
  const server = await start({ data, limits: { uploadBytesPerHour: 1e9 } });
  const asLogo = (bytes) => ({ pictures: { [LOGO.hash]: urlOfJpeg(bytes) } });
  const cases = [
    [{ preview: urlOfJpeg(SVG) }, 400, 'The preview is not a PNG, a JPEG or a WebP'],
    [{ preview: urlOfJpeg(await imageBytes('png', 1200, 630)) }, 400, 'must be a JPEG of 1200 × 630'],
    [{ preview: urlOfJpeg(await imageBytes('jpeg', 1200, 600)) }, 400, 'must be a JPEG of 1200 × 630'],
    [{ preview: urlOfJpeg(Buffer.concat([JPEG, Buffer.alloc(300_000)])) }, 413, 'The preview is over 300 kB'],
    [{ preview: 'picture.jpg' }, 400, 'not a data URL'],
    [asLogo(SVG), 400, 'is not a PNG, a JPEG or a WebP'],
    [asLogo(await imageBytes('gif')), 400, 'is not a PNG, a JPEG or a WebP'],
    [asLogo(await imageBytes('png', 1025, 1)), 400, 'the most is 1024 a side'],
    [asLogo((await pictureIn('green')).bytes), 400, 'do not have that hash'],
    [{ title: 7 }, 400, 'at title'],
    [{ build: { vehicle: 'car' } }, 400, 'The build'],
    [{ more: 'x '.repeat(100_000) }, 413, 'Apart from its pictures'],
    [{ preview: urlOfJpeg(new Uint8Array(11_000_000)) }, 413, 'This upload is over 14000 kB'],
  ];
  for (const [changes, status, message] of cases)
    expect(await post(server, changes)).toMatchObject({ status, message: expect.stringContaining(message) });
  expect((await post(server, {}, { 'content-type': 'text/plain' })).status).toBe(415);
  expect(readdirSync(data)).not.toContain('links');
});

it('stores only the pictures that the build names', async () => {
  const other = await pictureIn('green');
  const { link } = await post(await start(), { build: writeBuild(withPictures(BUILD, [other])) });
  expect((await fetch(`${link}/${LOGO.hash}`)).status).toBe(404);
});

describe('the allowance of an address', () => {
  const from = (address) => ({ 'x-forwarded-for': address });
  const statusesOf = async (server, addresses) => {
    const statuses = [];
    for (const address of addresses) statuses.push((await post(server, {}, from(address))).status);
    return statuses;
  };

  it('is 30 links an hour, whatever the address claims to be', async () => {
    const server = await start();
    const statuses = await statusesOf(
      server,
      Array.from({ length: 31 }, (_, at) => `192.0.2.${at}`),
    );
    expect(statuses.indexOf(429)).toBe(30);
    const { message, headers } = await post(server);
    expect(message).toBe('One address may make 30 short links an hour. Try again in 60 min.');
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(3000);
  });

  it('goes by the last entry behind a trusted proxy, and by the network for IPv6', async () => {
    const server = await start({ trustProxy: true, limits: { linksPerHour: 1 } });
    const addresses = [
      '192.0.2.1',
      '192.0.2.9, 192.0.2.1',
      '192.0.2.2',
      '2001:db8::1',
      '2001:db8:0:0:7::2',
      '2001:db8:0:1::1',
    ];
    expect(await statusesOf(server, addresses)).toEqual([201, 429, 201, 201, 429, 201]);
  });

  it('counts bytes, also those of refused uploads', async () => {
    const server = await start({ limits: { uploadBytesPerHour: 100_000 } });
    expect((await post(server, { preview: urlOfJpeg(new Uint8Array(70_000)) })).status).toBe(400);
    expect(await post(server)).toMatchObject({
      status: 429,
      message: expect.stringContaining('upload 0.1 MB an hour'),
    });
  });
});

describe.for(STORES)('in the $kind store', ({ kind, skip }) => {
  it.skipIf(skip)('uploads at the same moment do not pass the total, and the stored links go on working', async () => {
    const server = await start({ ...(await storeOptions(kind)), limits: { linkBytes: 70_000 } });
    const answers = await Promise.all(Array.from({ length: 8 }, () => post(server)));
    // Each link takes five blocks of 4096 bytes.
    const made = answers.filter(({ status }) => status === 201);
    expect(made).toHaveLength(3);
    expect(answers.filter(({ message }) => message?.includes('no room for more short links'))).toHaveLength(5);
    for (const { link } of made) expect(await bytesAt(`${link}.jpg`)).toEqual(JPEG);
  });
});

it('with uploads off, takes and serves nothing, and keeps what is stored', async () => {
  const data = temporaryFolder();
  const on = await serve({ data });
  const { id } = await post(on.url);
  await on.close();
  const off = await start({ data, uploads: false });
  expect(await post(off)).toMatchObject({ status: 404, message: expect.stringContaining('turned off') });
  const room = `room-pictures/${'a'.repeat(32)}/${LOGO.hash}`;
  for (const path of ['short-links', `s-${id}`, `s-${id}.jpg`, `s-${id}/${LOGO.hash}`, room]) {
    const response = await fetch(off + path);
    expect([response.status, await response.text()]).toEqual([404, expect.stringContaining('turned off')]);
  }
  expect((await fetch(off + room, { method: 'PUT', body: LOGO.bytes })).status).toBe(404);
  expect(readdirSync(join(data, 'links'))).toContain(id);
});
