import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, piece, type Model, type Piece, type Surface } from '../../modelling/model.ts';
import {
  bothSides,
  loft,
  move,
  rotate,
  rounded,
  roundedBox,
  roundedRectangle,
  times,
  type Point,
} from '../../modelling/shapes.ts';
import { ease, mix } from '../body/field.ts';
import { atEach } from '../body/hardware.ts';
import { UP } from '../kit/directions.ts';
import { squircle } from '../body/outline.ts';
import { probe } from '../body/probe.ts';
import { REAR, TOP } from '../body/region.ts';
import { socketScrew } from '../body/socket-screw.ts';
import { CARBON, PAINT, PIANO_BLACK } from '../body/surfaces.ts';
import { aerofoil, type AerofoilSection } from '../body/wing.ts';
import { BODY } from './blueprint.ts';
import { plate, screwsOn } from './plates.ts';
import { DARK_ALLOY } from './trim.ts';

const PEDESTAL = { x: 0.46, footZ: -1.985, topZ: -2.06, topY: 1.12 };
const HALF_SPAN = 0.85;
const NECK_X = 0.4;
const MACHINED: Surface = { material: 'metal', colour: '#8b8f96' };

const deckY = (x: number, z: number) => probe(BODY.field, TOP, x, z).position.y;

/** Makes sections across the car at positions from -1 to 1, which lie closer together toward the tips. */
function across<Section>(count: number, section: (share: number) => Section): Section[] {
  return times(count + 1, (step) => section(-Math.cos((Math.PI * step) / count)));
}

function ducktailLip(density: number): Piece {
  const sections = across(36 * density, (share) => {
    const x = 0.72 * share;
    const edge = probe(BODY.field, REAR, x, 0.945).position.z + 0.02;
    const size = 0.02 + 0.98 * ease(Math.abs(share), 1.04, 0.55);
    const ramp = times(7 * density + 1, (step): Vector => {
      const along = step / (7 * density);
      const z = edge + 0.24 * (1 - along);
      return [x, deckY(x, z) - 0.001 + size * (0.004 * along + 0.075 * along ** 2.2), z - 0.055 * size * along ** 2];
    });
    const [, tipY = 0, tipZ = 0] = ramp.at(-1) ?? [];
    const back: Vector[] = [
      [x, tipY - 0.002 * size, tipZ - 0.005 * size],
      [x, tipY - 0.009 * size, tipZ - 0.005 * size],
      [x, deckY(x, edge) - 0.012, edge - 0.008],
      [x, deckY(x, edge) - 0.03, edge + 0.1],
    ];
    return [...ramp, ...back];
  });
  return piece(loft(sections, { crease: 55 }), PAINT);
}

export function ducktail(): Model {
  return atBothLevels(ducktailLip);
}

function touringSection(share: number): AerofoilSection {
  const tip = Math.abs(share) ** 8;
  const leadingEdge: Vector = [
    0.76 * share,
    1.125 - 0.035 * share * share - 0.015 * tip,
    -1.99 + 0.1 * share * share - 0.06 * tip,
  ];
  return { leadingEdge, chord: 0.23 - 0.09 * tip, degrees: 7, thickness: 0.12, camber: 0.03 };
}

/** A faired pedestal that leans back, and flares into a foot that follows the deck. */
function pedestal(density: number): Piece {
  const { x, footZ, topZ, topY } = PEDESTAL;
  const rings = times(3 * density + 1, (step) => {
    const share = (step / (3 * density)) ** 2;
    const flare = (1 - share) ** 8;
    const section = squircle([0.024 + 0.03 * flare, mix(0.15, 0.12, share) + 0.05 * flare], 2.3, 10 * density);
    return section.map(([out, along]): Vector => {
      const z = mix(footZ, topZ, share) + along;
      return [x + out, mix(deckY(x + out, z) - 0.001, topY - 0.12 * along, share), z];
    });
  });
  return piece(loft(rings, { crease: 70 }), PIANO_BLACK);
}

export function touringWing(): Model {
  return atBothLevels((density) => [
    piece(aerofoil(across(28 * density, touringSection), density), PAINT),
    ...bothSides([pedestal(density)]),
  ]);
}

function raceSection(share: number): AerofoilSection {
  const leadingEdge: Vector = [HALF_SPAN * share, 1.245 + 0.012 * share * share, -1.99 + 0.035 * share * share];
  return { leadingEdge, chord: 0.31, degrees: 10, thickness: 0.11, camber: 0.07 };
}

/** The strip that stands up along the race wing's trailing edge. */
function gurneyFlap(): Model {
  const sections = across(16, (share) => {
    const {
      leadingEdge: [x, y, z],
      chord,
      degrees,
    } = raceSection(share);
    const angle = MathUtils.degToRad(degrees);
    const [edgeZ, edgeY] = [z - chord * Math.cos(angle), y + chord * Math.sin(angle)];
    return roundedRectangle(0.003, 0.016, 0.001, 1).map(([along, up]): Vector => [
      x,
      edgeY + 0.006 + up,
      edgeZ + along,
    ]);
  });
  return fine(piece(loft(sections), CARBON));
}

/** A machined upright that hooks over the wing and holds it from above, bolted to a foot on the deck. */
function swanNeck(): Model {
  const foot = deckY(NECK_X, -1.95);
  const neck: Point[] = [
    [-1.84, foot],
    [-1.87, 1.24],
    [-1.94, 1.345],
    [-2.1, 1.335],
    [-2.17, 1.255],
    [-2.09, 1.245],
    [-2.06, 1.295],
    [-1.97, 1.3],
    [-1.935, 1.22],
    [-2.0, foot - 0.01],
  ];
  const window = (low: number, high: number, [front, back]: Point, lean: number): Point[] =>
    rounded(
      [
        [front, low],
        [front - lean, high],
        [back + lean, high],
        [back, low],
      ],
      0.012,
      4,
    );
  const holes = [
    window(foot + 0.05, foot + 0.105, [-1.866, -1.962], 0.008),
    window(foot + 0.12, foot + 0.175, [-1.876, -1.938], 0.007),
  ];
  const footScrews = [-0.018, 0.018].flatMap((out) => [-0.075, 0.075].map((along): Vector => [out, 0.015, along]));
  const base = [
    piece(roundedBox([0.056, 0.03, 0.19], 0.006), DARK_ALLOY),
    ...atEach(socketScrew(0.006), footScrews, UP),
  ];
  const screws: Point[] = [
    [-2.095, 1.29],
    [-2.125, 1.278],
    [-1.875, foot + 0.032],
    [-1.96, foot + 0.024],
  ];
  return [
    ...plate(neck, NECK_X, { thickness: 0.012, radius: 0.05, surface: MACHINED, holes }),
    ...move(rotate(base, [-7, 0, 0]), [NECK_X, foot, -1.92]),
    ...[-1, 1].flatMap((side) => screwsOn(NECK_X + side * 0.006, screws, [side, 0, 0])),
  ];
}

function endPlate(): Model {
  const side: Point[] = [
    [-1.92, 1.21],
    [-1.95, 1.3],
    [-2.3, 1.365],
    [-2.32, 1.2],
    [-2.12, 1.16],
  ];
  const louvres = times(3, (index) =>
    roundedRectangle(0.11, 0.007, 0.0035).map(([along, up]): Point => [
      along - 2.2,
      up - 0.18 * along + 1.2 + 0.018 * index,
    ]),
  );
  const screws: Point[] = [
    [-2, 1.257],
    [-2.1, 1.261],
    [-2.2, 1.285],
  ];
  return [
    ...plate(side, HALF_SPAN + 0.003, { thickness: 0.006, radius: 0.025, holes: louvres }),
    ...screwsOn(HALF_SPAN + 0.006, screws),
  ];
}

export function swanNeckWing(): Model {
  return [
    ...atBothLevels((density) => piece(aerofoil(across(16, raceSection), density), CARBON)),
    ...gurneyFlap(),
    ...bothSides([...swanNeck(), ...endPlate()]),
  ];
}
