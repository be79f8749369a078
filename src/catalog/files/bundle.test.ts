import { Zip, ZipDeflate } from 'fflate';
import { describe, expect, it } from 'vitest';
import { bundleOf, zip } from '../fixtures/files.ts';
import { BUNDLE_LIMITS, Bundle, headOf } from './bundle.ts';
import { openBundle } from './picked-files.ts';

const DIRECTORY = Buffer.from('PK\x01\x02');

/** A zip of one file, with a number of its directory entry changed. */
function tampered(content, change) {
  const bytes = zip({ 'a.bin': content });
  change(bytes, bytes.lastIndexOf(DIRECTORY));
  return bundleOf({ 'a.zip': bytes });
}

describe('a bundle', () => {
  it('gives the same paths for a zip from Windows or macOS as for a clean one', async () => {
    const files = {
      'car\\wheels\\a b.glb': 'a',
      ['./car/é.png'.normalize('NFD')]: 'b',
      '__MACOSX/car/._é.png': '',
      'car/.DS_Store': '',
      'car\\empty\\': '',
    };
    const bundle = await bundleOf({ 'Car.ZIP': zip(files) });
    expect([bundle.name, ...bundle.paths]).toEqual(['Car', 'car/wheels/a b.glb', 'car/é.png']);
    expect(await (await bundle.under('car/').read('Wheels\\A%20B.GLB')).text()).toBe('a');
  });

  it('reads a zip that was written as a stream', async () => {
    const chunks = [];
    const writer = new Zip((_error, chunk) => chunks.push(chunk));
    const entry = new ZipDeflate('a.txt', { level: 9 });
    writer.add(entry);
    entry.push(Buffer.from('hello'), true);
    writer.end();
    const bundle = await bundleOf({ 'a.zip': Buffer.concat(chunks) });
    expect(await (await bundle.read('a.txt')).text()).toBe('hello');
  });

  it('reads UTF-8 names that the zip does not mark as such', async () => {
    const bytes = zip({ 'é.glb': 'a' });
    bytes.writeUInt16LE(0, 6);
    bytes.writeUInt16LE(0, bytes.lastIndexOf(DIRECTORY) + 8);
    expect((await bundleOf({ 'a.zip': bytes })).paths).toEqual(['é.glb']);
  });

  it('leaves out paths that lead outside, and names them', async () => {
    const outside = ['../a', 'a/../../b', '..\\c', 'C:\\d'];
    const bundle = await bundleOf({
      'a.zip': zip(Object.fromEntries([...outside, 'a/../e', '/f'].map((path) => [path, '']))),
    });
    expect([bundle.paths, bundle.refused]).toEqual([['e', 'f'], outside]);
  });

  it('lists a zip from its directory alone', async () => {
    const noise = crypto.getRandomValues(new Uint8Array(60_000));
    const bytes = zip(Object.fromEntries(Array.from({ length: 40 }, (_, at) => [`${at}.dds`, noise])));
    let read = 0;
    class Metered extends Blob {
      slice(from = 0, to = this.size) {
        read += to - from;
        return super.slice(from, to);
      }
      stream = () => expect.unreachable();
      arrayBuffer = () => expect.unreachable();
    }
    const bundle = await openBundle([{ path: 'mod.zip', size: bytes.length, read: async () => new Metered([bytes]) }]);
    expect(bundle.files.size).toBe(40);
    expect(read).toBeLessThan(bytes.length / 10);
  });

  it('refuses a file that says it is too large, and one that is larger than it says', async () => {
    const sized = (size) => tampered(new Uint8Array(1e6), (bytes, at) => bytes.writeUInt32LE(size, at + 24));
    await expect((await sized(2 ** 30)).read('a.bin')).rejects.toThrow(
      'a.bin unpacks to 1024 MB; the limit for a file is 512 MB',
    );
    await expect((await sized(10)).read('a.bin')).rejects.toThrow('a.bin in a.zip is damaged');
  });

  it('refuses too many bytes in all before it unpacks any, and too many files', async () => {
    const file = { size: BUNDLE_LIMITS.fileBytes, read: () => expect.unreachable() };
    await expect(new Bundle('Kit', new Map([...'abcde'].map((path) => [path, file]))).readAll()).rejects.toThrow(
      'limit of 2048 MB',
    );
    const many = Array.from({ length: BUNDLE_LIMITS.files + 1 }, (_, at) => ({ ...file, path: `kit/${at}` }));
    await expect(openBundle(many)).rejects.toThrow('kit has over 50000 files');
  });

  it('takes files up to each limit', async () => {
    const file = { size: BUNDLE_LIMITS.fileBytes, read: async () => new Blob() };
    expect((await new Bundle('Kit', new Map([...'abcd'].map((path) => [path, file]))).readAll()).size).toBe(4);
    const many = Array.from({ length: BUNDLE_LIMITS.files }, (_, at) => ({ ...file, path: `kit/${at}` }));
    expect((await openBundle(many)).files.size).toBe(BUNDLE_LIMITS.files);
    const names = [0, 1].map((more) => 'a'.repeat(BUNDLE_LIMITS.pathLength + more));
    const { paths, refused } = await openBundle(names.map((path) => ({ ...file, path })));
    expect([paths, refused.length]).toEqual([[names[0]], 1]);
  });

  it('reads the start of a packed file without the rest', async () => {
    // The checksum is wrong, which only reading to the end would show.
    const bundle = await tampered('abcdef'.repeat(1e6), (bytes, at) => bytes.writeUInt32LE(1, at + 16));
    expect(Buffer.from(await headOf(bundle.files.get('a.bin'), 4)).toString()).toBe('abcd');
    await expect(bundle.read('a.bin')).rejects.toThrow('is damaged');
  });

  it('says what is wrong with a zip', async () => {
    await expect(bundleOf({ 'a.zip': zip({ a: 'a' }).subarray(0, 40) })).rejects.toThrow(
      'a.zip is not a zip, or it is cut short',
    );
    const locked = await tampered('a', (bytes, at) => bytes.writeUInt16LE(1, at + 8));
    await expect(locked.read('a.bin')).rejects.toThrow('needs a password');
    const corrupt = await tampered('abc', (bytes, at) => [14, at + 16].forEach((crc) => bytes.writeUInt32LE(1, crc)));
    await expect(corrupt.read('a.bin')).rejects.toThrow('is damaged');
  });
});
