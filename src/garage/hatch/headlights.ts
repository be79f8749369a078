/** Each pair of headlights includes the grille between them. Together they form the black band across the nose. */
import { coarse, fine, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, circle, move, roundedRectangle, times, type Point } from '../../modelling/shapes.ts';
import { split } from '../body/cut.ts';
import { onSurface } from '../body/fittings.ts';
import { fromAfar } from '../body/from-afar.ts';
import { grille, honeycomb, slats, type Extent, type Pattern } from '../body/grille.ts';
import { emblem, turned } from '../body/hardware.ts';
import { arc, lampUnit, type Chamber } from '../body/lamp-unit.ts';
import { bezel, lampHousing, lightGuide, prisms, projector } from '../body/lamp.ts';
import type { Corner } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { FRONT } from '../body/region.ts';
import { roundLampFace } from '../body/round-lamp.ts';
import type { Skin } from '../body/skin.ts';
import { AMBER_LAMP, CHROME, PIANO_BLACK, WHITE_LAMP } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { MESH } from './finishes.ts';
import { cutPanel, OUTLINES } from './seams.ts';

const HOUSING: Surface = { material: 'gloss', colour: '#131518' };
const GRAPHITE: Surface = { material: 'chrome', colour: '#2c2f34' };
const SMOKED_CHROME: Surface = { material: 'chrome', colour: '#9a9fa8' };
const INDICATOR: Surface = { material: 'chrome', colour: '#e8962a' };
const BEZEL_DEPTH = 0.018;
const GRILLE: Extent = [
  [0, 0.63],
  [0.44, 0.74],
];
/** Where the grille ends and the lens begins. */
const lensEdge = (x: number, y: number) => x - 0.405 + 0.5 * (y - 0.635);

function guide(path: Corner[], radius: number): Model {
  return lightGuide(BODY.field, FRONT, { path, radius, depth: 0.002, seat: SMOKED_CHROME });
}

function optics(path: Corner[], width: Point, surface: Surface): Model {
  return fine(prisms(BODY.field, FRONT, { path, width, depth: 0.008, pitch: 0.009, surface }));
}

/** The indicator, along the lamp's lower edge. */
function indicator(): Model {
  const path: Corner[] = [
    [0.47, 0.583],
    [0.62, 0.585],
    [0.725, 0.587],
  ];
  return optics(path, [0.008, 0.008], INDICATOR);
}

function unit(lens: Skin, chambers: Chamber[]): Model {
  return lampUnit(lens, {
    view: FRONT,
    lean: 0.12,
    depths: [BEZEL_DEPTH, 0.11],
    housing: HOUSING,
    mask: GRAPHITE,
    chambers,
  });
}

function unglazed(model: Model): Model {
  return model.filter(({ material }) => material !== 'lens');
}

function grilleOf(middle: Skin, pattern: Pattern): Model {
  const opening = (x: number, y: number) => Math.max(OUTLINES.mask(x, y), lensEdge(x, y));
  return [
    ...unglazed(lampHousing(middle, FRONT, 0.05, { ...HOUSING, colour: '#030303' })),
    ...grille(BODY.field, FRONT, { opening, pattern, setBack: 0.005, bar: [0.01, 0.014], surface: MESH }),
  ];
}

function badge(y: number, radius: number): Model {
  return onSurface(emblem(radius, CHROME, PIANO_BLACK), probe(BODY.field, FRONT, 0, y));
}

const HALOS: { at: Point; radius: number }[] = [
  { at: [0.676, 0.665], radius: 0.064 },
  { at: [0.526, 0.66], radius: 0.057 },
];

export function haloHeadlights(): Model {
  const [middle, lens] = split(cutPanel('mask'), lensEdge);
  const chambers = HALOS.map(({ at, radius }) => ({ mouth: circle(radius - 0.009, 24, at), bowl: 0.06 }));
  const modules = HALOS.flatMap(({ at, radius }) => [
    ...guide(arc(at, radius, 125, 415), 0.0055),
    ...projector(BODY.field, FRONT, { at, radius: 0.54 * radius, depth: 0.012 + 0.4 * radius }),
  ]);
  const gills = times(3, (row) => {
    const y = 0.665 + 0.022 * row;
    const path: Corner[] = [
      [0.408 - 0.011 * row, y],
      [0.456 + 0.003 * row * row, y],
    ];
    return optics(path, [0.008, 0.008], SMOKED_CHROME);
  });
  const corner: Corner[] = [
    [0.752, 0.62],
    [0.778, 0.73],
  ];
  const half = [
    ...unit(lens, chambers),
    ...modules,
    ...gills.flat(),
    ...indicator(),
    ...optics(corner, [0.008, 0.03], SMOKED_CHROME),
    ...grilleOf(middle, honeycomb(GRILLE, 0.09, 0.034)),
  ];
  return fromAfar([...bothSides(half), ...badge(0.679, 0.036)], { chrome: 'gloss' });
}

const PIXEL = { size: [0.05, 0.036] satisfies Point, pitch: [0.056, 0.042] satisfies Point };

export function pixelHeadlights(): Model {
  const centres = times(10, (index): Point => [
    0.482 + PIXEL.pitch[0] * (index % 5),
    0.618 + PIXEL.pitch[1] * Math.floor(index / 5),
  ]);
  const chambers = centres.map(([x, y]) => ({
    mouth: roundedRectangle(...PIXEL.size, 0.007, 1).map(([u, v]): Point => [x + u, y + v]),
    bowl: 0.026,
  }));
  const emitters = centres.map(([x, y]) => {
    const path: Corner[] = [
      [x - 0.015, y],
      [x + 0.015, y],
    ];
    return prisms(BODY.field, FRONT, {
      path,
      width: [0.013, 0.013],
      depth: 0.02,
      pitch: 0.01,
      surface: WHITE_LAMP,
      between: HOUSING,
    });
  });
  const line: Corner[] = [
    [0, 0.696],
    [0.3, 0.696],
    [0.55, 0.717],
    [0.775, 0.724, 0.025],
    [0.755, 0.63],
  ];
  const underLine: Corner[] = [
    [0.04, 0.664],
    [0.42, 0.668],
  ];
  const half = [
    ...unit(cutPanel('mask'), chambers),
    ...guide(line, 0.006),
    ...emitters.flat(),
    ...indicator(),
    ...optics(underLine, [0.01, 0.022], GRAPHITE),
  ];
  return fromAfar([...bothSides(half), ...badge(0.662, 0.022)], { chrome: 'gloss' });
}

const RALLY_LAMPS: { at: Point; radius: number; light: Surface }[] = [
  { at: [0.672, 0.662], radius: 0.072, light: WHITE_LAMP },
  { at: [0.515, 0.657], radius: 0.064, light: AMBER_LAMP },
];

/** A sealed lamp in a can. It points straight ahead, so its outer edge stands out of the swept nose. */
function roundLamp({ at: [x, y], radius, light }: (typeof RALLY_LAMPS)[number]): Model {
  const can: Point[] = [
    [1.04 * radius, -0.13],
    [1.04 * radius, -0.25 * radius],
  ];
  const lamp = [
    ...coarse(turned(can, 18, HOUSING)),
    ...fine(turned(can, 32, HOUSING)),
    ...roundLampFace(radius, light, HOUSING),
  ];
  return move(lamp, [x, y, probe(BODY.field, FRONT, x, y).position.z + 0.004]);
}

export function rallyHeadlights(): Model {
  const [middle, corner] = split(cutPanel('mask'), lensEdge);
  const bars = slats(
    [
      [0, 0.652],
      [0.44, 0.71],
    ],
    0.026,
  );
  const openings = RALLY_LAMPS.map(({ at, radius }) => circle(radius, 24, at));
  const half = [
    ...unglazed(lampHousing(corner, FRONT, 0.085, HOUSING)),
    ...fine(bezel(corner, FRONT, { depth: 0.012, openings, surface: MESH })),
    ...RALLY_LAMPS.flatMap(roundLamp),
    ...grilleOf(middle, bars),
  ];
  return [...bothSides(half), ...badge(0.679, 0.036)];
}
