import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stockBuild } from '../assembly/build.ts';
import { sameBuild } from '../assembly/build-fields.ts';
import { writeBuildFile } from './build-file.ts';
import { builds } from './fixtures/builds.ts';
import {
  isSavedBuildsFile,
  readShelfFile,
  SAVED_BUILDS_LIMITS,
  tidyName,
  writeSavedBuildsFiles,
  writeShelfFile,
} from './saved-builds-file.ts';

const FROZEN = readFileSync(new URL('fixtures/format-1.coachwork-builds.json', import.meta.url), 'utf8');
const fileWith = (fields) => JSON.stringify({ ...JSON.parse(FROZEN), ...fields });

describe('a file of builds', () => {
  it('opens in format 1, also as Windows and macOS save it', () => {
    const { builds: read, problems } = readShelfFile(FROZEN);
    expect(problems).toEqual([]);
    expect(read.map(({ name, savedAt }) => [name, savedAt])).toEqual([
      ['Sunday coupé', Date.UTC(2026, 2, 14, 9, 30)],
      ['Tow car', Date.UTC(2026, 2, 13, 18)],
    ]);
    expect(read[1].build.carried['hitch/trailer/cargo'].vars).toEqual({ plate: 'TÖW 1' });
    const saved = `\uFEFF${FROZEN.replaceAll('\n', '\r\n').replace('é', 'e\u0301')}`;
    expect(readShelfFile(saved).builds).toEqual(read);
  });

  it('gives back any builds, and is never taken for a build file or one for it', () => {
    fc.assert(
      fc.property(fc.array(builds, { maxLength: 3 }), (all) => {
        const text = writeShelfFile(all.map((build, at) => ({ name: `<b>${at}`, savedAt: at, build })));
        const read = readShelfFile(text).builds;
        expect(read.map(({ name }) => name)).toEqual(all.map((_, at) => `<b>${at}`));
        expect(read.every(({ build }, at) => sameBuild(build, JSON.parse(JSON.stringify(all[at]))))).toBe(true);
        expect(isSavedBuildsFile(text)).toBe(true);
        expect(all.map(writeBuildFile).some(isSavedBuildsFile)).toBe(false);
      }),
      { numRuns: 30 },
    );
  });

  it('keeps the sound builds, and names the place of each fault', () => {
    const [sound] = JSON.parse(FROZEN).builds;
    const text = fileWith({
      builds: [{ ...sound, savedAt: 'May' }, sound, { ...sound, build: { catalog: 'garage' } }],
    });
    const { builds: read, problems } = readShelfFile(text, 'all.json');
    expect(read).toHaveLength(1);
    expect(problems).toEqual([
      expect.stringMatching(/^Build 1 of all.json is damaged at savedAt/),
      expect.stringMatching(/^Build 3 of all.json is damaged at vehicle/),
    ]);
  });

  it.each([
    ['is not valid JSON', FROZEN.slice(0, -20)],
    ['is not a file of builds', fileWith({ builds: {} })],
    ['comes from a newer Coachwork', fileWith({ format: 3, builds: {} })],
    ['has 50001 builds', fileWith({ builds: Array(SAVED_BUILDS_LIMITS.builds + 1).fill(0) })],
  ])('is refused when it %s', (words, text) => {
    expect(() => readShelfFile(text, 'all.json')).toThrow(`all.json ${words}`);
  });

  it('has names on one line, cut between letters', () => {
    expect(tidyName('  Track\n day ')).toBe('Track day');
    expect(tidyName(`a${'🚗'.repeat(200)}`)).toBe(`a${'🚗'.repeat(79)}`);
  });
});

it.each([
  [5001, 1],
  [SAVED_BUILDS_LIMITS.builds + 1, 2],
])('writes %i builds to %i files, and reads them all again', (count, files) => {
  const [first] = readShelfFile(FROZEN).builds;
  const one = { ...first, build: stockBuild('garage', 'gt2c') };
  const texts = writeSavedBuildsFiles(Array(count).fill(one));
  expect(texts).toHaveLength(files);
  expect(texts.flatMap((text) => readShelfFile(text).builds)).toHaveLength(count);
});
