/** The passenger cell, from the pedals to the load floor. */
import type { Vector3 } from 'three';
import { wall } from '../body/border.ts';
import { without } from '../body/cut.ts';
import { ease, smoothMax, smoothMin, type Field } from '../body/field.ts';
import { flipped, patchPiece, shaded, sunk } from '../body/patch.ts';
import { gradientAt, probe } from '../body/probe.ts';
import { allOf, anyOf, grown, outside, REAR, valueAt } from '../body/region.ts';
import { PLAIN, simplify } from '../body/simplify.ts';
import { PIANO_BLACK } from '../body/surfaces.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { bothSides, roundedBox, tube } from '../../modelling/shapes.ts';
import { fromArch, BODY } from './blueprint.ts';
import { cavity } from './cavity.ts';
import { HATCH_CHASSIS, SEAT } from './chassis.ts';
import { HIDDEN, INNER_PAINT, ROOF_LINING } from './finishes.ts';
import { regionOf, FIREWALL_Z, cutPanel, CLEAR, SILL_Y, CARD_X } from './seams.ts';

export const TUNNEL = { halfWidth: 0.11, top: 0.455 };
/** The floor steps up under the rear seat, and again for the load bay. */
export const HEEL_BOARD = { y: 0.41, z: -0.78 };
export const LOAD_FLOOR = { y: 0.6, z: -1.14 };

const air: Field = (x, y, z) => {
  const step = (at: typeof HEEL_BOARD) => smoothMax(y - at.y, z - at.z, 0.05);
  const tunnel = smoothMax(y - TUNNEL.top + 0.02, x - TUNNEL.halfWidth + 0.015, 0.07);
  const wheelHouse = smoothMax(HATCH_CHASSIS[z > 0 ? 'front' : 'rear'].wellX - 0.025 - x, fromArch(y, z) - 0.055, 0.05);
  const floor = [step(HEEL_BOARD), step(LOAD_FLOOR), tunnel, wheelHouse].reduce(
    (all, each) => smoothMin(all, each, 0.04),
    y - SEAT[1],
  );
  // The trim is deeper round the load bay, where it hides the backs of the taillamps.
  const depth = 0.025 + 0.06 * ease(y, 1.08, 0.96) * ease(z, -1.3, -1.6);
  const sides = smoothMax(Math.max(x - CARD_X, z - FIREWALL_Z + 0.02), -floor, 0.03);
  return smoothMax(sides, depth + BODY.field(x, y, z), 0.02);
};

function outToSkin(position: Vector3): Vector3 {
  // The load opening is cut straight in from behind, because the trim is too deep to cut along the skin's normal.
  const { x, y, z } = position;
  if (z < -1.45) return position.setZ(probe(BODY.field, REAR, x, y).position.z + 0.005);
  for (let round = 0; round < 4; round++) {
    const slope = gradientAt(BODY.field, position);
    position.addScaledVector(slope, -(valueAt(BODY.field, position) + 0.004) / slope.lengthSq());
  }
  return position;
}

function trim(): Model {
  const doorway = allOf(
    regionOf('door'),
    (_, y) => SILL_Y - y,
    anyOf(
      regionOf('sideGlass'),
      allOf(outside(regionOf('pillar')), (_, y) => y - 1.1),
    ),
  );
  const loadOpening = grown(regionOf('tailgate'), -0.012);
  const openings = [doorway, loadOpening, CLEAR.windscreen, CLEAR.side, CLEAR.roof];
  const walls = cavity(
    air,
    [
      [0, 0.2, -1.98],
      [0.79, 1.46, FIREWALL_Z + 0.03],
    ],
    0.022,
  );
  const lining = simplify(without(walls, openings), HIDDEN);
  const reveals = wall(lining, outToSkin, (_, y, z) => Math.min(0.93 - y, z + 1.4));
  const light = ({ y }: Vector3) => 0.5 + 0.5 * ease(y, 0.9, 1.15);
  return [patchPiece(shaded([...lining, ...reveals], light), ROOF_LINING)];
}

/** The painted faces that a door closes against. */
function doorShut(): Model {
  const opening = simplify({ ...cutPanel('door', BODY, -0.003), creases: [] }, PLAIN);
  const faces = wall(
    sunk(opening, 0.004),
    (at) => at.setX(CARD_X - 0.003),
    outside(grown(regionOf('sideGlass'), 0.015)),
  );
  return [patchPiece(flipped(faces), INNER_PAINT)];
}

export function passengerCell(): Model {
  const stalk = tube(
    [
      [0, 1.27, 0.36],
      [0, 1.29, 0.385],
      [0, 1.35, 0.39],
    ],
    0.011,
    { sides: 6, segments: 3 },
  );
  const mirror = [stalk, roundedBox([0.21, 0.058, 0.022], 0.02, [0, 1.262, 0.355])];
  return [...bothSides([...trim(), ...doorShut()]), ...mirror.map((geometry) => piece(geometry, PIANO_BLACK))];
}
