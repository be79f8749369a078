import type { Vector } from '../../catalog/schema.ts';
import { ease } from '../body/field.ts';
import { probe } from '../body/probe.ts';
import { REAR, TOP } from '../body/region.ts';
import { CARBON, PAINT, PIANO_BLACK } from '../body/surfaces.ts';
import { aerofoil } from '../body/wing.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { bothSides, extrusion, loft, rounded, roundedBox, times, type Point } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { DARK_ALLOY } from './trim.ts';

const deckY = (x: number, z: number) => probe(BODY.field, TOP, x, z).position.y;

/** Makes sections across the car at positions from -1 to 1, which lie closer together toward the tips. */
function across<Section>(count: number, section: (share: number) => Section): Section[] {
  return times(count + 1, (step) => section(-Math.cos((Math.PI * step) / count)));
}

export function ducktail(): Model {
  const sections = across(36, (share) => {
    const x = 0.72 * share;
    const edge = probe(BODY.field, REAR, x, 0.945).position.z + 0.02;
    const size = 0.02 + 0.98 * ease(Math.abs(share), 1.04, 0.55);
    const ramp = times(8, (step): Vector => {
      const along = step / 7;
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
  return [piece(loft(sections, { crease: 55 }), PAINT)];
}

export function touringWing(): Model {
  const blade = across(28, (share) => {
    const tip = Math.abs(share) ** 8;
    const leadingEdge: Vector = [
      0.76 * share,
      1.125 - 0.035 * share * share - 0.015 * tip,
      -1.99 + 0.1 * share * share - 0.06 * tip,
    ];
    return { leadingEdge, chord: 0.23 - 0.09 * tip, degrees: 7, thickness: 0.12, camber: 0.03 };
  });
  const foot = deckY(0.46, -2) - 0.02;
  const pedestal: Point[] = [
    [-1.9, foot],
    [-2.0, 1.11],
    [-2.13, 1.12],
    [-2.07, foot],
  ];
  const stand = extrusion(rounded(pedestal, 0.015), [0.447, 0.473], { axis: 'x', bevel: 0.008 });
  return [piece(aerofoil(blade), PAINT), ...bothSides([piece(stand, PIANO_BLACK)])];
}

export function swanNeckWing(): Model {
  const halfSpan = 0.85;
  const blade = across(16, (share) => {
    const leadingEdge: Vector = [halfSpan * share, 1.245 + 0.012 * share * share, -1.99 + 0.035 * share * share];
    return { leadingEdge, chord: 0.31, degrees: 10, thickness: 0.11, camber: 0.07 };
  });
  const foot = deckY(0.4, -1.95);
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
  const endPlate: Point[] = [
    [-1.92, 1.21],
    [-1.95, 1.3],
    [-2.3, 1.365],
    [-2.32, 1.2],
    [-2.12, 1.16],
  ];
  return [
    piece(aerofoil(blade), CARBON),
    ...bothSides([
      piece(extrusion(rounded(neck, 0.05, 4), [0.394, 0.406], { axis: 'x', bevel: 0.002 }), DARK_ALLOY),
      piece(roundedBox([0.05, 0.03, 0.19], 0.008).rotateX(-0.12).translate(0.4, foot, -1.92), DARK_ALLOY),
      piece(extrusion(rounded(endPlate, 0.025), [halfSpan, halfSpan + 0.007], { axis: 'x', bevel: 0.002 }), CARBON),
    ]),
  ];
}
