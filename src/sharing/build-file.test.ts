import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBuildFile, writeBuildFile } from './build-file.ts';
import { LARGEST_BUILD } from './build-schema.ts';
import { builds } from './fixtures/builds.ts';
import { FROZEN_BUILD } from './fixtures/format-1.ts';

const frozen = readFileSync(new URL('fixtures/format-1.coachwork.json', import.meta.url), 'utf8');

describe('a build file', () => {
  it('gives back any build', () => {
    fc.assert(
      fc.property(builds, (build) => {
        expect(JSON.stringify(readBuildFile(writeBuildFile(build)))).toBe(JSON.stringify(build));
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('of format 1 opens as it was made, also as Windows saves it', () => {
    expect(readBuildFile(frozen)).toEqual(FROZEN_BUILD);
    expect(readBuildFile(`\uFEFF${frozen.replaceAll('\n', '\r\n')}`)).toEqual(FROZEN_BUILD);
  });

  it.each([
    ['is cut off', frozen.slice(0, 90), /^mine\.json is not valid JSON/],
    ['is something else', '{"format":1,"parts":[]}', /^mine\.json is not a build file/],
    ['is newer', frozen.replace('"format": 1', '"format": 3'), /^mine\.json comes from a newer Coachwork/],
    ['has a wrong value', frozen.replace('false', '7'), /^mine\.json is damaged at carried.*door_l.mirror: .*found 7/],
    [
      'has a bare word',
      '{"coachwork": "build",\n "vars": {"plate": "A", "tint": n/a}}',
      /^mine\.json is not valid JSON at vars\.tint \(line 2, column 33\)/,
    ],
    [
      'lacks a comma',
      '{"config": {"hood": "a1"\n "wing": "b2"}}',
      /^mine\.json is not valid JSON at config\.\w+ \(line 2.*comma is missing/,
    ],
    ['is too large', ' '.repeat(LARGEST_BUILD + 1), /^mine\.json is over 4 MB/],
  ])('that %s is refused by name', (_, text, message) => {
    expect(() => readBuildFile(text, 'mine.json')).toThrow(message);
  });
});
