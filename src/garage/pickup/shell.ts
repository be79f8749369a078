import { within, without } from '../body/cut.ts';
import type { Field } from '../body/field.ts';
import { onSurface, wiper } from '../body/fittings.ts';
import { glazing, panel, SHUT } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { SIDE } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import { meshSkin, type Body, type Bounds } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import type { Model, Surface } from '../kit/model.ts';
import { bothSides, repeat, roundedRectangle } from '../kit/shapes.ts';
import { BED, CAB, cheek, RAIL_Y } from './blueprint.ts';
import { cabInterior } from './cab-interior.ts';
import { engineBay } from './engine-bay.ts';
import { beam, block, pipe, plate } from './fabrication.ts';
import { ALLOY, BED_LINER, CLADDING, HOLLOW, inlaid, PRESSED, UNDERSEAL } from './finishes.ts';
import { frame } from './frame.ts';
import { BOX, CLEAR, meshed, REGIONS } from './seams.ts';
import { cabVoid, loadBox, SILL_Y, underBed } from './voids.ts';

// prettier-ignore
const [CAB_BOUNDS, BED_BOUNDS]: [Bounds, Bounds] = [[[0, 0.42, -0.78], [1.02, 1.9, 2.68]], [[0, 0.42, -2.66], [1.02, 1.42, -0.7]]];
const ROCKER_TOP_Y = SILL_Y + 0.08;

/** The faces that a void leaves inside a body. */
function cutFaces(body: Body, air: Field, bounds: Bounds, surface: Surface): Model {
  const skin = meshSkin({ field: (x, y, z) => -air(x, y, z) }, bounds, 0.022);
  const inside = within(skin, (x, y, z) => body.field(x, y, z) + 0.003);
  return [patchPiece(simplify(inside, { error: 0.0025, normalWeight: 0.02 }), surface)];
}

function cab(): Model {
  const { hood, grille, headlamp, roof, door, windscreen, rearGlass, sideGlass } = REGIONS;
  const fixed = without(meshed(CAB, CAB_BOUNDS), [hood, grille, headlamp, roof, door], SHUT);
  const pressed = without(without(fixed, [windscreen, rearGlass, sideGlass], 0.001), [cabVoid]);
  const duct: Field = (x, y, z) => Math.max(0.008 - cheek.rim(x, y), 2.3 - z);
  const rocker: Field = (_, y) => y - ROCKER_TOP_Y;
  const seams = panel(pressed, { detail: PRESSED }).filter(({ material }) => material !== 'paint');
  return [
    ...inlaid(
      pressed,
      [
        [duct, HOLLOW],
        [rocker, CLADDING],
      ],
      PAINT,
    ),
    ...seams,
    ...glazing(within(fixed, windscreen), CLEAR.windscreen),
    ...glazing(within(fixed, rearGlass), CLEAR.rear),
    ...glazing(within(fixed, sideGlass), CLEAR.side),
    ...cutFaces(CAB, cabVoid, CAB_BOUNDS, UNDERSEAL),
  ];
}

function bed(): Model {
  const skin = without(without(meshed(BED, BED_BOUNDS), [REGIONS.taillamp], 0.001), [loadBox, underBed]);
  const trim: Field = (_, y, z) => Math.min(RAIL_Y - 0.028 - y, Math.max(y - ROCKER_TOP_Y, -1.5 - z));
  const rib = (x: number, from: number) =>
    beam(
      [
        [x, BOX.floorY, from],
        [x, BOX.floorY, BOX.gateZ + 0.03],
      ],
      [0.055, 0.024],
      BED_LINER,
    );
  // prettier-ignore
  const lashingEye = (z: number) => pipe([[0.77, 1.2, z - 0.03], [0.735, 1.19, z - 0.03], [0.735, 1.19, z + 0.03], [0.77, 1.2, z + 0.03]], 0.005, ALLOY);
  return [
    ...inlaid(skin, [[trim, CLADDING]], PAINT),
    ...cutFaces(BED, underBed, BED_BOUNDS, UNDERSEAL),
    ...cutFaces(BED, loadBox, BED_BOUNDS, BED_LINER),
    ...repeat([rib(0.06, BOX.frontZ - 0.05)], 4, [0.125, 0, 0]),
    rib(0.62, -2.05),
    ...[-0.95, -2.36].map(lashingEye),
  ];
}

function fuelFlap(): Model {
  const flap = (size: number, height: number, surface: Surface) =>
    plate(roundedRectangle(size, size * 0.8, 0.035), [-0.01, height], 'z', surface);
  return onSurface([flap(0.15, 0.003, HOLLOW), flap(0.142, 0.004, PAINT)], probe(BED.field, SIDE, -0.87, 1.075));
}

/** The cab, the bed and the frame, without the panels that a customer can change. */
export function shell(): Model {
  return [
    ...bothSides([...cab(), ...bed()]),
    ...wiper(CAB.field, { pivot: [0.62, 1.15], heel: [0.6, 1.085], tip: [0.04, 1.165], bow: 0.016 }),
    ...wiper(CAB.field, { pivot: [0, 1.235], heel: [-0.03, 1.17], tip: [-0.6, 1.085], bow: 0.016 }),
    block([0.03, 0.05, 0.13], [0, 1.85, -0.625], CLADDING, 0.014),
    ...fuelFlap(),
    ...cabInterior(),
    ...engineBay(),
    ...frame(),
  ];
}
