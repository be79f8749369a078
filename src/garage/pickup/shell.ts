import type { Vector3 } from 'three';
import { within, without } from '../body/cut.ts';
import { ease, type Field } from '../body/field.ts';
import { onSurface, wiper } from '../body/fittings.ts';
import { glazing, SHUT_MARGIN } from '../body/panel.ts';
import { patchPiece, shaded } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { SIDE } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import { meshSkin, type Body, type Bounds } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, repeat, rounded, roundedRectangle, type Point } from '../../modelling/shapes.ts';
import { BED, CAB, cheek, RAIL_Y } from './blueprint.ts';
import { cabInterior } from './cab-interior.ts';
import { engineBay } from './engine-bay.ts';
import { beam, block, pipe, plate } from './fabrication.ts';
import { ALLOY, BED_LINER, CLADDING, remapMaterials, HOLLOW, inlaid, UNDERSEAL } from './finishes.ts';
import { frame } from './frame.ts';
import { BOX, CLEAR, meshed, REGIONS } from './seams.ts';
import { cabVoid, loadBox, SILL_Y, underBed } from './voids.ts';

const [CAB_BOUNDS, BED_BOUNDS]: [Bounds, Bounds] = [
  [
    [0, 0.42, -0.78],
    [1.02, 1.9, 2.68],
  ],
  [
    [0, 0.42, -2.66],
    [1.02, 1.42, -0.7],
  ],
];
const BAY: Surface = { material: 'matte', colour: '#484a4f' };
const ROCKER_TOP_Y = SILL_Y + 0.08;

/** The faces that a void leaves inside a body. */
function cutFaces(
  body: Body,
  air: Field,
  bounds: Bounds,
  surface: Surface,
  shade: (position: Vector3) => number = () => 1,
): Model {
  const skin = meshSkin({ field: (x, y, z) => -air(x, y, z) }, bounds, 0.022);
  const inside = within(skin, (x, y, z) => body.field(x, y, z) + 0.003);
  return [patchPiece(shaded(simplify(inside, { error: 0.0025, normalWeight: 0.02 }), shade), surface)];
}

function cab(): Model {
  const { hood, grille, headlamp, roof, door, windscreen, rearGlass, sideGlass } = REGIONS;
  const fixed = without(meshed(CAB, CAB_BOUNDS), [hood, grille, headlamp, roof, door], SHUT_MARGIN);
  const pressed = without(without(fixed, [windscreen, rearGlass, sideGlass], 0.001), [cabVoid]);
  const duct: Field = (x, y, z) => Math.max(0.008 - cheek.rim(x, y), 2.3 - z);
  // The rocker, and the back wall where it shows under the bed.
  const cladding: Field = (x, y, z) => Math.min(y - ROCKER_TOP_Y, Math.max(x - 0.84, y - 0.9, z + 0.7));
  return [
    ...inlaid(
      pressed,
      [
        [duct, HOLLOW],
        [cladding, CLADDING],
      ],
      PAINT,
    ),
    ...glazing(within(fixed, windscreen), CLEAR.windscreen),
    ...glazing(within(fixed, rearGlass), CLEAR.rear),
    ...remapMaterials(glazing(within(fixed, sideGlass), CLEAR.side), { gloss: 'satin' }),
    ...cutFaces(
      CAB,
      cabVoid,
      CAB_BOUNDS,
      BAY,
      ({ x, y }) => 0.25 + 0.75 * Math.max(ease(y, 0.9, 0.98), ease(x, 0.51, 0.47) * ease(y, 0.66, 0.8)),
    ),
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
  const lashingEye = (z: number) =>
    pipe(
      [
        [0.77, 1.2, z - 0.03],
        [0.735, 1.19, z - 0.03],
        [0.735, 1.19, z + 0.03],
        [0.77, 1.2, z + 0.03],
      ],
      0.005,
      ALLOY,
    );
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

function aerial() {
  const fin: Point[] = [
    [-0.52, 1.835],
    [-0.64, 1.825],
    [-0.65, 1.885],
    [-0.62, 1.883],
  ];
  return piece(extrusion(fin, [-0.012, 0.012], { axis: 'x', bevel: 0.006 }), CLADDING);
}

/** The outlet on the front fender, behind the wheel. */
function gill(): Model {
  const frame = rounded(
    [
      [-0.12, 0.012],
      [-0.105, -0.012],
      [0.1, -0.04],
      [0.12, 0.03],
      [-0.12, 0.03],
    ],
    0.008,
    2,
  );
  const model = [
    plate(frame, [-0.012, 0.005], 'z', HOLLOW),
    block([0.21, 0.01, 0.012], [0.003, 0.014, 0.004], ALLOY, 0.003),
  ];
  return onSurface(model, probe(CAB.field, SIDE, 1.23, 1.1));
}

/** The cab, the bed and the frame, without the panels that a customer can change. */
export function shell(): Model {
  return [
    ...bothSides([...cab(), ...bed(), ...gill()]),
    ...wiper(CAB.field, { pivot: [0.62, 1.15], heel: [0.6, 1.085], tip: [0.04, 1.165], bow: 0.016 }),
    ...wiper(CAB.field, { pivot: [0, 1.235], heel: [-0.03, 1.17], tip: [-0.6, 1.085], bow: 0.016 }),
    aerial(),
    ...fuelFlap(),
    ...cabInterior(),
    ...engineBay(),
    ...frame(),
  ];
}
