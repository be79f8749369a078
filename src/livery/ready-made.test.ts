import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Assembly } from '../assembly/assembly.ts';
import { withLivery } from '../assembly/build.ts';
import { LAYER_KINDS, liverySchema } from '../assembly/livery.ts';
import { garage } from '../garage/fixtures/garage.ts';
import { decodeLink, encodeLink } from '../sharing/link.ts';
import { areAlike } from './designs/colours.ts';
import * as readyMade from './ready-made.ts';
import { stylesOf } from './shapes/styles.ts';

const { asDesigned, bodyPaintOf, designsFor, drawnLayersOf, hasOwnPaint, readyMadeOf, referenceTo, withDesign } =
  readyMade;
const OTHERS = ['#13579b', '#f2468a', '#c0de07'];

describe.each(['Coupe', 'Hatch', 'Pickup'])('the ready-made liveries of the %s', (name) => {
  const { snapshot } = new Assembly(garage, `vehicles.${name}`);
  const designs = designsFor(snapshot.build.vehicle);
  const recoloured = (design) => ({
    design,
    colours: OTHERS.slice(0, design.colours.length),
    number: design.number ? '987' : '',
  });
  const buildWith = (design, chosen) =>
    withLivery(withDesign(snapshot, design, false), { design: referenceTo(chosen) });

  it('are six, with two or three colours that each show', () => {
    expect(new Set(designs.map((design) => design.name)).size).toBe(6);
    for (const design of designs) {
      expect([2, 3]).toContain(design.colours.length);
      const layers = drawnLayersOf(buildWith(design, recoloured(design)));
      expect(new Set(layers.map(({ colour }) => colour))).toEqual(new Set(recoloured(design).colours));
    }
  });

  it('are valid layers, so that they can be edited', () => {
    for (const design of designs) {
      const layers = drawnLayersOf(withDesign(snapshot, design, false));
      expect(liverySchema.parse({ layers })).toEqual({ layers });
      expect(layers.filter(({ kind, style }) => style && !stylesOf(kind).includes(style))).toEqual([]);
    }
  });

  it('add under 100 characters to a link, with their paint and with everything changed', () => {
    for (const design of designs) {
      for (const chosen of [asDesigned(design), recoloured(design), { ...asDesigned(design), number: '' }]) {
        const link = encodeLink(buildWith(design, chosen));
        expect(link.length - encodeLink(snapshot.build).length, design.name).toBeLessThan(100);
        expect(readyMadeOf(decodeLink(link))).toEqual(chosen);
      }
    }
  });

  it('bring their paint and take it away again, or else stand out from the user’s own', () => {
    for (const design of designs) {
      const painted = snapshot.with(withDesign(snapshot, design, false));
      expect([bodyPaintOf(painted), hasOwnPaint(painted)]).toEqual([design.paint, false]);
      expect(withDesign(painted, undefined, false)).toEqual(snapshot.build);

      const paints = { body: { colour: design.colours[0], finish: 'matte' } };
      const kept = withDesign(snapshot.with({ ...snapshot.build, paints }), design, true);
      expect(kept.paints).toEqual(paints);
      expect(readyMadeOf(kept).colours.filter((colour) => areAlike(colour, paints.body.colour))).toEqual([]);
    }
  });
});

it.each(['constructor', 'rally', 'Sprint', 'sprint(', '__proto__'])('draws nothing on the coupe for %s', (design) => {
  expect(drawnLayersOf({ vehicle: 'gt2c', livery: { design } })).toEqual([]);
});

it('keeps a design’s own colour and number where a reference has no valid one', () => {
  const { design, ...read } = readyMadeOf({ vehicle: 'gt2c', livery: { design: 'sprint(url,00ff00,,<b>)' } });
  expect(read).toEqual({ colours: design.colours.with(1, '#00ff00'), number: design.number });
});

it('has a reference page with a valid example, and with every design and style', () => {
  const page = readFileSync('docs/reference/liveries.md', 'utf8');
  const livery = JSON.parse(/```json(.*?)```/s.exec(page)[1]);
  expect(liverySchema.parse(livery)).toEqual(livery);
  expect(readyMadeOf({ vehicle: 'gt2c', livery }).number).toBe('99');
  const designs = [...readyMade.DESIGNS.values()].flat().map(({ name }) => name);
  expect([...designs, ...LAYER_KINDS.flatMap(stylesOf)].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
