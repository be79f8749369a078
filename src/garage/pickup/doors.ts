import { split, within, without } from '../body/cut.ts';
import { bell, ease } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { mirrorHead, type MirrorHead } from '../body/mirror.ts';
import { boxOutline } from '../body/outline.ts';
import { glazing, panel } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { SIDE, type Region } from '../body/region.ts';
import { ROUGH, simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';
import { PAINT } from '../body/surfaces.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { move, rotate, roundedRectangle, times } from '../../modelling/shapes.ts';
import type { Vector } from '../../catalog/schema.ts';
import { CAB } from './blueprint.ts';
import { CARD_X, doorEdge, doorway, reveals, walls } from './cab-interior.ts';
import { beam, block, pin, pipe, plate } from './fabrication.ts';
import { CLADDING, remapMaterials, HOLLOW, inlaid, MOULDED, POWDER_COAT, PRESSED } from './finishes.ts';
import { cabPanel, CLEAR, REGIONS } from './seams.ts';

const CARD: Surface = { material: 'satin', colour: '#2b2c30' };
const BRIGHT: Surface = { material: 'satin', colour: '#a9adb3' };
const ALL_GLOSS = { satin: 'gloss', chrome: 'gloss' } as const;

const onDoor = (model: Model, z: number, y: number) => onSurface(model, probe(CAB.field, SIDE, z, y));

function card(): Model {
  const armrest = (y: number, z: number) => 0.055 * bell(y - 1.03, 0.08) * ease(z, 0.72, 0.5) * ease(z, -0.18, -0.05);
  const pocket = (y: number, z: number) => 0.035 * bell(y - 0.81, 0.09) * bell(z - 0.35, 0.5);
  const field = (x: number, y: number, z: number) => -walls(x + armrest(y, z) + pocket(y, z), y, z);
  const skin = without(
    within(
      meshSkin(
        { field },
        [
          [0.5, 0.62, -0.28],
          [0.84, 1.84, 1.12],
        ],
        0.02,
      ),
      doorway,
      0.003,
    ),
    [CLEAR.side],
  );
  const insert = boxOutline([0.27, 1.115], [0.8, 0.2], 0.05);
  return [
    ...inlaid(skin, [[(_, y, z) => insert(z, y), { material: 'upholstery' }]], CARD, MOULDED),
    patchPiece(reveals(simplify(skin, ROUGH), CLEAR.side), CARD),
    block([0.024, 0.026, 0.13], [CARD_X - 0.006, 1.18, 0.58], BRIGHT),
    pin([CARD_X, 0.9, 0.86], [CARD_X - 0.012, 0.9, 0.86], 0.08, HOLLOW, 18),
  ];
}

function door(...extras: Model): Model {
  const skin = cabPanel('door');
  const [window, pressing] = split(skin, REGIONS.sideGlass);
  const pull = [
    plate(roundedRectangle(0.13, 0.075, 0.03), [-0.01, 0.002], 'z', HOLLOW),
    block([0.22, 0.036, 0.03], [0, 0.004, 0.022], PAINT, 0.016),
    ...[-0.09, 0.09].map((x) => block([0.035, 0.032, 0.03], [x, 0.004, 0.004], PAINT)),
  ];
  const model = [
    ...panel(pressing, { detail: PRESSED }),
    ...glazing(window, CLEAR.side),
    patchPiece(doorEdge(skin), { ...PAINT, colour: '#a8a8a8' }),
    ...onDoor(pull, -0.03, 1.11),
    ...card(),
    ...extras,
  ];
  return remapMaterials(model, { matte: 'satin', gloss: 'satin' });
}

export function standardDoor(): Model {
  return door();
}

/** A bolted guard over the door's lower half, and a deflector along the top of its window. */
export function trailDoor(): Model {
  const shape = boxOutline([0.43, 0.72], [1.08, 0.23], 0.06);
  const guard: Region = (_, y, z) => shape(z, y);
  const edge: [number, number][] = [
    [0.86, 1.4],
    [0.68, 1.565],
    [0.44, 1.735],
    [0.1, 1.752],
    [-0.16, 1.748],
  ];
  const deflector = edge.map(([z, y]) => probe(CAB.field, SIDE, z, y).position.toArray());
  const raised = { ...CAB, field: (x: number, y: number, z: number) => CAB.field(x, y, z) - 0.01 };
  const bolt = [pin([0, 0, 0], [0, 0, 0.016], 0.009, BRIGHT, 6)];
  return door(
    ...panel(within(cabPanel('door', raised), guard), { surface: CLADDING, detail: MOULDED }),
    ...times(10, (index) => onDoor(bolt, -0.05 + 0.24 * (index >> 1), index % 2 ? 0.8 : 0.64)).flat(),
    beam(deflector, [0.035, 0.04], HOLLOW, 0.12),
  );
}

function head(size: MirrorHead['size'], squareness: number, shell: Surface, at: Vector): Model {
  return move(rotate(mirrorHead({ size, squareness, taper: 0.12, rake: 0.02, shell, rim: CLADDING }), [0, 10, 0]), at);
}

export function standardMirror(): Model {
  const arm = beam(
    [
      [0.83, 1.33, 0.83],
      [0.98, 1.325, 0.81],
      [1, 1.36, 0.8],
    ],
    [0.075, 0.04],
    CLADDING,
    0.03,
  );
  const model = [...head([0.23, 0.145, 0.09], 5, CLADDING, [1.02, 1.41, 0.76]), arm];
  return remapMaterials(model, ALL_GLOSS);
}

export function towingMirror(): Model {
  const arm = (y: number) =>
    beam(
      [
        [0.81, y, 0.81],
        [1.12, y, 0.79],
      ],
      [0.05, 0.036],
      CLADDING,
    );
  const glasses = [
    ...head([0.19, 0.22, 0.09], 6, CLADDING, [1.17, 1.47, 0.75]),
    ...head([0.19, 0.085, 0.085], 6, CLADDING, [1.17, 1.322, 0.75]),
  ];
  return remapMaterials([...glasses, ...[1.34, 1.41].map(arm)], ALL_GLOSS);
}

export function safariMirror(): Model {
  const hoop = pipe(
    [
      [0.9, 1.22, 0.86],
      [1.04, 1.27, 0.82],
      [1.04, 1.52, 0.8],
      [0.8, 1.45, 0.8],
    ],
    0.009,
    POWDER_COAT,
  );
  return [...head([0.16, 0.16, 0.045], 2, POWDER_COAT, [1.04, 1.42, 0.765]), hoop];
}
