import type { Vector3 } from 'three';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, mirror, move, rounded, times } from '../../modelling/shapes.ts';
import { sharkFin } from '../body/aerial.ts';
import { within, without } from '../body/cut.ts';
import { ease, type Field } from '../body/field.ts';
import { onSurface, wiper } from '../body/fittings.ts';
import { grille, slats } from '../body/grille.ts';
import { boxOutline } from '../body/outline.ts';
import { glazing, panel, SHUT_MARGIN } from '../body/panel.ts';
import { patchPiece, shaded } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { FRONT, REAR, seenFrom, SIDE, TOP } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import { meshSkin, type Body, type Bounds } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import { drapeEvenly, stripSection, sweep } from '../body/sweep.ts';
import { cowlPanel, windowSeal, type Cowl } from '../body/window-seal.ts';
import { bedFittings } from './bed-fittings.ts';
import { BED, CAB, cheek, RAIL_Y } from './blueprint.ts';
import { cabInterior } from './cab-interior.ts';
import { jambFittings } from './door-fittings.ts';
import { engineBay } from './engine-bay.ts';
import { block, plate } from './fabrication.ts';
import { ALLOY, BED_LINER, CLADDING, FRAME_PAINT, HOLLOW, inlaid, remapMaterials, UNDERSEAL } from './finishes.ts';
import { floorFittings } from './floor-fittings.ts';
import { frame } from './frame.ts';
import { CLEAR, cowlZ, meshed, REGIONS } from './seams.ts';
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
const COWL: Cowl = { edge: (x, _, z) => cowlZ(x) - 0.08 - z, slotZ: (x) => cowlZ(x) - 0.036, halfWidth: 0.6 };
const FUEL_FLAP = seenFrom(SIDE, boxOutline([-0.87, 1.075], [0.15, 0.12], 0.03), 0.8);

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

/** The frame of the sliding pane in the middle of the rear window. */
function slidingPaneFrame(): Model {
  const line = drapeEvenly(
    CAB.field,
    REAR,
    [
      [0.19, 1.42],
      [0.19, 1.73],
    ],
    0.06,
  );
  return fine(piece(sweep(line, stripSection(0.022, [-0.002, 0.003], 0.002)), CLADDING));
}

function cheekSlats(): Model {
  const pattern = slats(
    [
      [0.66, 0.822],
      [0.84, 0.9],
    ],
    0.022,
    0.06,
  );
  return fine(
    grille(CAB.field, FRONT, {
      opening: (x, y) => 0.008 - cheek.rim(x, y),
      pattern,
      setBack: -0.016,
      bar: [0.012, 0.016],
      surface: FRAME_PAINT,
    }),
  );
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
    ...cowlPanel(within(fixed, windscreen), COWL),
    ...windowSeal(within(fixed, windscreen), 0.012, (_, y) => 1.34 - y),
    ...[rearGlass, sideGlass].flatMap((pane) => windowSeal(within(fixed, pane), 0.015)),
    ...slidingPaneFrame(),
    ...cheekSlats(),
    ...jambFittings(),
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

/** Both sides of the bed. In a close-up, the left one has the fuel flap. */
function bed(): Model {
  const skin = without(without(meshed(BED, BED_BOUNDS), [REGIONS.taillamp], 0.001), [loadBox, underBed]);
  const trim: Field = (_, y, z) => Math.min(RAIL_Y - 0.028 - y, Math.max(y - ROCKER_TOP_Y, -1.5 - z));
  const side = inlaid(skin, [[trim, CLADDING]], PAINT);
  const withFlap = [
    ...inlaid(without(skin, [FUEL_FLAP], 0.0012), [[trim, CLADDING]], PAINT),
    ...panel(within(skin, FUEL_FLAP, 0.0012)),
  ];
  const faces = [...cutFaces(BED, underBed, BED_BOUNDS, UNDERSEAL), ...cutFaces(BED, loadBox, BED_BOUNDS, BED_LINER)];
  return [...mirror(side), ...coarse(side), ...fine(withFlap), ...bothSides([...faces, ...bedFittings()])];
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
    ...fine(
      times(8, (vane) =>
        block([0.005, 0.016 + 0.003 * vane, 0.008], [-0.085 + 0.025 * vane, -0.0015 * vane, 0.004], FRAME_PAINT, 0.001),
      ),
    ),
  ];
  return onSurface(model, probe(CAB.field, SIDE, 1.23, 1.1));
}

/** The cab, the bed and the frame, without the panels that a customer can change. */
export function shell(): Model {
  return [
    ...bothSides([...cab(), ...gill(), ...floorFittings()]),
    ...bed(),
    ...wiper(CAB.field, { pivot: [0.62, 1.15], heel: [0.6, 1.085], tip: [0.04, 1.165], bow: 0.016 }),
    ...wiper(CAB.field, { pivot: [0, 1.235], heel: [-0.03, 1.17], tip: [-0.6, 1.085], bow: 0.016 }),
    ...move(sharkFin(CLADDING), probe(CAB.field, TOP, 0, -0.6).position.toArray()),
    ...cabInterior(),
    ...engineBay(),
    ...frame(),
  ];
}
