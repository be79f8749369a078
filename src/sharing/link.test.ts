import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stockBuild } from '../assembly/build.ts';
import { otherChoices } from '../assembly/moves.ts';
import { Assembly, parseCatalog } from '../index.ts';
import { builds } from './fixtures/builds.ts';
import { FROZEN_BUILD, FROZEN_LINK } from './fixtures/format-1.ts';
import { decodeLink, encodeLink, LONGEST_LINK } from './link.ts';

const SITE = 'https://coachwork.example.org/configurator/';
const garage = parseCatalog(JSON.parse(readFileSync('public/garage/catalog.json', 'utf8')));
const codeOf = (link) => {
  try {
    return decodeLink(link) ? 'opened' : 'none';
  } catch (error) {
    return error.code;
  }
};

/** A build in which every slot, and every slot that this brings, holds something other than its default. */
function everySlotChanged(vehicle, seed) {
  const car = new Assembly(garage, vehicle);
  const picks = fc.sample(fc.nat(), { seed, numRuns: 500 });
  for (let at = 1; at < car.snapshot.reports.length; at++) {
    const report = car.snapshot.reports[at];
    const choices = otherChoices(report, car.snapshot);
    if (choices.length > 0) car.load({ config: { ...car.config, [report.path]: choices[picks[at] % choices.length] } });
  }
  return car.build;
}

describe('a link', () => {
  it('gives back any build, whatever its names hold', () => {
    fc.assert(
      fc.property(builds, (build) => {
        expect(JSON.stringify(decodeLink(SITE + encodeLink(build)))).toBe(JSON.stringify(build));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('of format 1 opens as it was made', () => {
    expect(decodeLink(FROZEN_LINK)).toEqual(FROZEN_BUILD);
  });

  it.each(garage.vehicles.filter(({ presets }) => presets).map(({ identity }) => identity))(
    'to %s stays short',
    (vehicle) => {
      for (let seed = 0; seed < 8; seed++) {
        const build = everySlotChanged(vehicle, seed);
        const entries = Object.entries(build.config);
        const [ten] = fc.sample(fc.shuffledSubarray(entries, { minLength: 10, maxLength: 10 }), { seed, numRuns: 1 });
        expect(entries.length).toBeGreaterThan(30);
        expect((SITE + encodeLink(build)).length).toBeLessThan(2000);
        expect((SITE + encodeLink({ ...build, config: Object.fromEntries(ten) })).length).toBeLessThan(300);
      }
    },
  );

  it('says that it is cut off, wherever the cut is', () => {
    for (let end = '#build='.length; end < FROZEN_LINK.length; end++)
      expect(codeOf(FROZEN_LINK.slice(0, end))).toBe('cut-off');
  });

  it('says that it is damaged, whichever character is wrong', () => {
    for (let at = '#build=1.'.length; at < FROZEN_LINK.length; at++) {
      if (FROZEN_LINK[at] === '.') continue;
      const wrong = FROZEN_LINK[at] === 'a' ? 'b' : 'a';
      expect(codeOf(FROZEN_LINK.slice(0, at) + wrong + FROZEN_LINK.slice(at + 1))).toBe('damaged');
    }
  });

  it.each([
    ['a full stop after it', `${FROZEN_LINK}.`],
    ['a bracket after it', `${FROZEN_LINK}),`],
    ['a line break in it', `${FROZEN_LINK.slice(0, 40)}%0D%0A%20${FROZEN_LINK.slice(40)}`],
    ['a tracker after it', `${FROZEN_LINK}&utm_source=mail`],
    ['its signs escaped', FROZEN_LINK.replaceAll('.', '%2E').replaceAll('-', '%2D')],
  ])('opens with %s', (_, link) => {
    expect(decodeLink(SITE + link)).toEqual(FROZEN_BUILD);
  });

  it('from a newer version says so', () => {
    expect(() => decodeLink('#build=3.anything')).toThrow(/newer Coachwork \(format 3; this one reads up to 2\)/);
  });

  it('is not read from an address that has none', () => {
    expect([SITE, `${SITE}#`, `${SITE}#top`].map(codeOf)).toEqual(['none', 'none', 'none']);
  });

  it('is neither made nor read past its limit', () => {
    const names = fc.sample(fc.uuid(), { seed: 1, numRuns: 600 });
    const build = { ...stockBuild('shop', 'van'), config: Object.fromEntries(names.map((name) => [name, name])) };
    expect(() => encodeLink(build)).toThrow(/too large for a link.*build file/);
    expect(codeOf(`#build=1.${'A'.repeat(LONGEST_LINK)}.0000000`)).toBe('too-large');
  });

  it('with the wrong shape inside names the place', () => {
    const link = encodeLink({ ...stockBuild('shop', 'van'), paints: { body: { colour: 'red', finish: 'gloss' } } });
    expect(() => decodeLink(link)).toThrow(/This link is damaged at paints\.body\.colour/);
  });
});
