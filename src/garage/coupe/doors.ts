import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, roundedBox, tube } from '../../modelling/shapes.ts';
import { wall } from '../body/border.ts';
import { split, within } from '../body/cut.ts';
import { bell, ease } from '../body/field.ts';
import { doorHandle, onSurface } from '../body/fittings.ts';
import { slats } from '../body/grille.ts';
import { piercedPanel } from '../body/intake.ts';
import { outline } from '../body/outline.ts';
import { panel, SHUT_MARGIN, shutFace } from '../body/panel.ts';
import { patchPiece, sunk } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { outside, SIDE, type Region } from '../body/region.ts';
import { PLAIN, simplify, simplifyTogether } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { CARBON, PAINT, PIANO_BLACK } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { latch, SHUT_FACE } from './jambs.ts';
import { CARD_X, cutPanel, regionOf } from './seams.ts';
import { sideWindow } from './side-glass.ts';
import { DARK_ALLOY, DARK_MESH, LEATHER, SATIN_ALLOY } from './trim.ts';

const SUEDE: Surface = { material: 'matte', colour: '#2c2d30' };

/** The door's inner face. `relief` gives how far it bulges into the cabin. */
function cardSkin(relief: (z: number, y: number) => number): Skin {
  return cutPanel('door', { field: (x, y, z) => CARD_X - relief(z, y) - x });
}

/** Closes the door between its skin and its card. */
function shutFaces(skin: Skin, top: Surface): Model {
  const border = sunk(simplify({ ...skin, creases: [] }, PLAIN), 0.003);
  const belt: Region = (x, y, z) => regionOf('sideGlass')(x, y, z) - 0.015;
  const ledge = wall(border, (position) => position.setX(CARD_X), belt);
  return [...shutFace(border, CARD_X, SHUT_FACE, outside(belt)), patchPiece(ledge, top), ...latch()];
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
