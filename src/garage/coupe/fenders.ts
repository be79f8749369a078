import type { Vector3 } from 'three';
import { alongBorder, wall } from '../body/border.ts';
import { within, without } from '../body/cut.ts';
import { ease, ledge } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { slats } from '../body/grille.ts';
import { piercedPanel, type Intake } from '../body/intake.ts';
import { outline, type Outline } from '../body/outline.ts';
import { panel } from '../body/panel.ts';
import { patchPiece } from '../body/patch.ts';
import { SIDE, valueAt } from '../body/region.ts';
import { PLAIN, simplify } from '../body/simplify.ts';
import { meshSkin, type Body, type Skin } from '../body/skin.ts';
import { PAINT, PLASTIC, SHADOW } from '../body/surfaces.ts';
import { piece, type Model, type Surface } from '../kit/model.ts';
import { bothSides, cylinder } from '../kit/shapes.ts';
import { BODY, fromArch, sculpted } from './blueprint.ts';
import { COUPE_CHASSIS } from './chassis.ts';
import { ARCHES, skinOf } from './seams.ts';
import { SATIN_ALLOY } from './trim.ts';

const FLARE_BAND = 0.075;
/** An overlay stands this far off the panel under it, even where it adds no width. */
const SHELL = 0.004;
const OVERLAY_BOTTOM_Y = 0.19;

function panels(): Model {
  const gill: Intake = {
    view: SIDE,
    opening: outline([0.675, 0.658, 0.008], [0.928, 0.662, 0.012], [0.8, 0.4, 0.01], [0.8, 0.585, 0.05]),
    depth: 0.03,
    bars: [
      {
        pattern: slats([[0.66, 0.64], [0.94, 0.64]], 1, -0.02),
        setBack: -0.004,
        bar: [0.016, 0.016],
        surface: SATIN_ALLOY,
      },
    ],
  };
  return [...piercedPanel(skinOf('frontFender'), [gill]), ...panel(skinOf('quarter'))];
}

export function standardFenders(): Model {
  return bothSides(panels());
}

/** The body, pushed out round the arches. */
function widened(extra: (z: number, y: number) => number): Body {
  const { field, creases } = sculpted({ flank: extra });
  return { field: (x, y, z) => field(x, y, z) - SHELL, creases };
}

/** The skins of the front and rear overlay, which cover `shape` in side view. */
function overlaySkins(body: Body, shape: Outline): Skin[] {
  return [COUPE_CHASSIS.front, COUPE_CHASSIS.rear].map((axle) => {
    const skin = meshSkin(
      body,
      [
        [0.7, 0.12, axle.z - 0.75],
        [1.08, 0.98, axle.z + 0.7],
      ],
      0.012,
    );
    return without(
      within(skin, (_, y, z) => shape(z, y)),
      [ARCHES, (_, y) => y - OVERLAY_BOTTOM_Y],
    );
  });
}

/** An overlay, closed back to the standard panel all round. */
function overlay(skin: Skin, shape: Outline, surface: Surface): Model {
  const inboard = (position: Vector3) => position.setX(position.x - 1.3 * valueAt(BODY.field, position) - 0.012);
  const sides = wall(simplify(skin), inboard);
  const border = simplify(
    within(skin, (_, y, z) => shape(z, y), 0.012),
    PLAIN,
  );
  const rivet = [piece(cylinder([0, 0, -0.002], [0, 0, 0.003], 0.0065, { sides: 8, bevel: 0.0015 }), SATIN_ALLOY)];
  const rivets = alongBorder(border, 0.1, (_, y, z) => Math.max(-0.016 - shape(z, y), OVERLAY_BOTTOM_Y + 0.01 - y));
  return [
    ...panel(skin, {
      surface,
      edge: [
        [0, 0],
        [0.002, -0.003, 0.6],
      ],
    }),
    patchPiece(sides, SHADOW),
    ...rivets.flatMap((at) => onSurface(rivet, at)),
  ];
}

export function flaredFenders(): Model {
  const body = widened((z, y) => 0.026 * ledge(FLARE_BAND - 0.022 - fromArch(y, z), 0.05));
  const shape: Outline = (z, y) => fromArch(y, z) - FLARE_BAND;
  return bothSides([...panels(), ...overlaySkins(body, shape).flatMap((skin) => overlay(skin, shape, PLASTIC))]);
}

export function wideFenders(): Model {
  const front = outline(
    [0.8, 0.1, 0],
    [0.8, 0.45],
    [0.86, 0.83, 0.1],
    [1.36, 0.87],
    [1.75, 0.72],
    [1.84, 0.45],
    [1.83, 0.1, 0],
  );
  const rear = outline(
    [-0.8, 0.1, 0],
    [-0.8, 0.6],
    [-0.88, 0.88],
    [-1.35, 0.94],
    [-1.74, 0.8, 0.15],
    [-1.86, 0.5],
    [-1.84, 0.1, 0],
  );
  const shape: Outline = (z, y) => (z > 0 ? front(z, y) : rear(z, y));
  // The width dies away toward the front and the top. It stays at the trailing edge, which is an open vent.
  const body = widened((z, y) => {
    const trailing = z > 0 ? ease(z, 1.2, 0.85) : ease(z, -1.5, -1.8);
    return 0.056 * ease(fromArch(y, z), 0.17, -0.01) * (1 - trailing) + 0.056 * trailing * ease(y, 0.86, 0.55);
  });
  return bothSides([...panels(), ...overlaySkins(body, shape).flatMap((skin) => overlay(skin, shape, PAINT))]);
}
