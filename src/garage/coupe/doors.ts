import { wall } from '../body/border.ts';
import { split, within } from '../body/cut.ts';
import { bell, ease } from '../body/field.ts';
import { doorHandle, onSurface } from '../body/fittings.ts';
import { slats } from '../body/grille.ts';
import { piercedPanel } from '../body/intake.ts';
import { mirrorHead } from '../body/mirror.ts';
import { outline } from '../body/outline.ts';
import { panel, SHUT_MARGIN } from '../body/panel.ts';
import { patchPiece, sunk } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { SIDE } from '../body/region.ts';
import { PLAIN, simplify, simplifyTogether } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { CARBON, PAINT, PIANO_BLACK } from '../body/surfaces.ts';
import { aerofoil } from '../body/wing.ts';
import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, move, rotate, roundedBox, tube } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';
import { CARD_X, regionOf, cutPanel } from './seams.ts';
import { sideWindow } from './side-glass.ts';
import { DARK_ALLOY, DARK_MESH, LEATHER, SATIN_ALLOY } from './trim.ts';

const SUEDE: Surface = { material: 'matte', colour: '#2c2d30' };
const SHUT_FACE: Surface = { ...PAINT, colour: '#b0b0b0' };

/** The door's inner face. `relief` gives how far it bulges into the cabin. */
function cardSkin(relief: (z: number, y: number) => number): Skin {
  return cutPanel('door', { field: (x, y, z) => CARD_X - relief(z, y) - x });
}

/** Closes the door between its skin and its card. */
function shutFaces(skin: Skin, top: Surface): Model {
  const border = sunk(simplify({ ...skin, creases: [] }, PLAIN), 0.003);
  const face = (side: number) =>
    wall(
      border,
      (position) => position.setX(CARD_X),
      (x, y, z) => side * (regionOf('sideGlass')(x, y, z) - 0.015),
    );
  return [patchPiece(face(-1), SHUT_FACE), patchPiece(face(1), top)];
}

function glass(trim: Surface): Model {
  return sideWindow(within(cutPanel('sideGlass'), regionOf('door'), SHUT_MARGIN), trim);
}

function handle(surface: Surface): Model {
  return onSurface(doorHandle(0.19, surface), probe(BODY.field, SIDE, -0.47, 0.755));
}

function trimmedCard(): Model {
  const insert = outline([0.3, 0.78, 0.03], [-0.6, 0.82, 0.05], [-0.58, 0.52, 0.08], [0.02, 0.55, 0.1]);
  const armrest = (z: number, y: number) => 0.05 * bell(y - 0.585, 0.075) * ease(z, 0.16, -0.05) * ease(z, -0.64, -0.5);
  const skin = cardSkin((z, y) => armrest(z, y) + 0.012 * bell(y - 0.36, 0.07) * bell(z - 0.05, 0.45));
  const [padded = [], rest = []] = simplifyTogether(
    split(skin, (_, y, z) => insert(z, y)),
    PLAIN,
  );
  const speaker = (radius: number, depth: number, surface: Surface) =>
    piece(cylinder([CARD_X, 0.47, 0.36], [CARD_X - depth, 0.47, 0.36], radius, { sides: 24, bevel: 0.003 }), surface);
  return [
    patchPiece(padded, LEATHER),
    patchPiece(rest, SUEDE),
    piece(
      tube(
        [
          [CARD_X, 0.79, 0.33],
          [CARD_X, 0.812, -0.15],
          [CARD_X, 0.825, -0.6],
        ],
        0.005,
        { sides: 6 },
      ),
      SATIN_ALLOY,
    ),
    piece(roundedBox([0.016, 0.022, 0.12], 0.007, [CARD_X - 0.006, 0.735, 0.13], 1), SATIN_ALLOY),
    piece(roundedBox([0.01, 0.05, 0.16], 0.004, [CARD_X, 0.735, 0.12], 1), PIANO_BLACK),
    speaker(0.078, 0.007, SATIN_ALLOY),
    speaker(0.07, 0.009, DARK_ALLOY),
  ];
}

export function standardDoor(): Model {
  const skin = cutPanel('door');
  return [...panel(skin), ...shutFaces(skin, SUEDE), ...glass(SATIN_ALLOY), ...handle(PAINT), ...trimmedCard()];
}

export function lightweightDoor(): Model {
  const skin = cutPanel('door');
  const duct = {
    view: SIDE,
    opening: outline([0.58, 0.64, 0.01], [0.18, 0.635, 0.01], [0.45, 0.56], [0.56, 0.44, 0.01]),
    depth: 0.02,
    bars: [
      {
        pattern: slats(
          [
            [0.16, 0.47],
            [0.6, 0.62],
          ],
          0.036,
        ),
        setBack: 0.002,
        bar: [0.014, 0.014] satisfies [number, number],
        surface: DARK_MESH,
      },
    ],
  };
  const dish = outline([0.45, 0.78, 0.08], [-0.58, 0.8, 0.08], [-0.48, 0.38, 0.08], [0.45, 0.38, 0.08]);
  const strap = tube(
    [
      [CARD_X + 0.02, 0.7, 0.12],
      [CARD_X - 0.02, 0.64, 0.05],
      [CARD_X + 0.02, 0.7, -0.02],
    ],
    0.008,
    { sides: 6 },
  );
  return [
    ...piercedPanel(skin, [duct]),
    ...shutFaces(skin, CARBON),
    ...glass(CARBON),
    ...handle(CARBON),
    patchPiece(
      simplify(
        cardSkin((z, y) => -0.02 * ease(dish(z, y), 0, -0.05)),
        PLAIN,
      ),
      CARBON,
    ),
    piece(strap, { material: 'matte', colour: '#c4161c' }),
  ];
}

/** A faired arm from the door's shoulder out to (x, y). */
function mirrorArm(x: number, y: number, z: number, chord: number, surface: Surface): Model {
  const foot = probe(BODY.field, SIDE, z, 0.88).position;
  const reach = Math.hypot(x - foot.x, y - foot.y);
  const section = (along: number, size: number) => ({
    leadingEdge: [along, 0, size / 2] satisfies [number, number, number],
    chord: size,
    degrees: 0,
    thickness: 0.3,
    camber: 0,
  });
  const arm = aerofoil([section(-0.02, chord * 1.5), section(0.02, chord * 1.1), section(reach, chord)]);
  return [piece(arm.rotateZ(Math.atan2(y - foot.y, x - foot.x)).translate(foot.x, foot.y, z), surface)];
}

export function standardMirror(): Model {
  const head = mirrorHead({
    size: [0.185, 0.1, 0.085],
    squareness: 3.2,
    taper: 0.3,
    rake: 0.08,
    shell: PAINT,
    rim: PIANO_BLACK,
  });
  return [...move(rotate(head, [0, 12, 0]), [0.945, 0.965, 0.25]), ...mirrorArm(0.93, 0.945, 0.285, 0.06, PIANO_BLACK)];
}

export function aeroMirror(): Model {
  const head = mirrorHead({
    size: [0.18, 0.07, 0.11],
    squareness: 4,
    taper: 0.45,
    rake: 0.14,
    shell: CARBON,
    rim: CARBON,
  });
  const arms = [...mirrorArm(0.92, 0.99, 0.29, 0.035, CARBON), ...mirrorArm(1.02, 1.0, 0.27, 0.03, CARBON)];
  return [...move(rotate(head, [0, 12, 0]), [0.975, 1.005, 0.245]), ...arms];
}

export function bulletMirror(): Model {
  const chrome: Surface = { material: 'chrome', colour: '#e2e4e7' };
  const head = mirrorHead({
    size: [0.105, 0.105, 0.125],
    squareness: 2,
    taper: 0,
    rake: 0,
    shell: chrome,
    rim: chrome,
  });
  return [...move(rotate(head, [0, 12, 0]), [0.92, 0.985, 0.24]), ...mirrorArm(0.915, 0.97, 0.285, 0.035, chrome)];
}
