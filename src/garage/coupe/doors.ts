import type { Model, Surface } from '../../modelling/model.ts';
import { wall } from '../body/border.ts';
import { within } from '../body/cut.ts';
import { doorHandle, onSurface } from '../body/fittings.ts';
import { slats } from '../body/grille.ts';
import { piercedPanel } from '../body/intake.ts';
import { outline } from '../body/outline.ts';
import { panel, SHUT_MARGIN, shutFace } from '../body/panel.ts';
import { patchPiece, sunk } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { outside, SIDE, type Region } from '../body/region.ts';
import { PLAIN, simplify } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { CARBON, PAINT } from '../body/surfaces.ts';
import { doorCard, strippedCard, type CardDesign, type CardLayout } from '../cabin/door-card.ts';
import { lit, TRIM } from '../kit/trim.ts';
import { BODY } from './blueprint.ts';
import { latch, SHUT_FACE } from './jambs.ts';
import { CARD_X, cutPanel, regionOf } from './seams.ts';
import { sideWindow } from './side-glass.ts';
import { DARK_MESH, SATIN_ALLOY } from './trim.ts';

const CARD: CardLayout = {
  x: CARD_X,
  rear: { foot: [-0.5, 0.33], top: [-0.64, 0.925] },
  front: { foot: [0.58, 0.31], top: [0.48, 0.89] },
};
const CARD_DESIGN: CardDesign = {
  padding: TRIM.leather,
  insert: TRIM.quiltedHide,
  inlay: TRIM.carbon,
  thread: TRIM.thread,
  glow: lit('#ffb469'),
};
const LINING: Surface = { ...TRIM.leather, material: 'matte' };

function innerFace(surface: Surface): Model {
  return [patchPiece(simplify(cutPanel('door', { field: (x) => CARD_X - x }), PLAIN), surface)];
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

export function standardDoor(): Model {
  const skin = cutPanel('door');
  return [
    ...panel(skin),
    ...shutFaces(skin, LINING),
    ...glass(SATIN_ALLOY),
    ...handle(PAINT),
    ...innerFace(LINING),
    ...doorCard(CARD, CARD_DESIGN),
  ];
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
  return [
    ...piercedPanel(skin, [duct]),
    ...shutFaces(skin, CARBON),
    ...glass(CARBON),
    ...handle(CARBON),
    ...innerFace(TRIM.carbon),
    ...strippedCard(CARD, '#c4161c'),
  ];
}
