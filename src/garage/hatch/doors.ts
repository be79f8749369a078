import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { cylinder, extrusion, rounded, roundedBox, tube, type Point } from '../../modelling/shapes.ts';
import { edging, wall, type Station } from '../body/border.ts';
import { within, without } from '../body/cut.ts';
import { onSurface } from '../body/fittings.ts';
import { boxOutline } from '../body/outline.ts';
import { glazing, lining, panel, SHUT_MARGIN, shutFace } from '../body/panel.ts';
import { flipped, patchPiece, sunk } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { handleCup, pullHandle } from '../body/pull-handle.ts';
import { grown, outside, SIDE, type Region } from '../body/region.ts';
import { PLAIN, simplify } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { CARBON, PAINT, PIANO_BLACK, RUBBER, SHADOW } from '../body/surfaces.ts';
import { windowSeal } from '../body/window-seal.ts';
import { BODY, sculpted } from './blueprint.ts';
import { CLOTH, FACETED, INNER_PAINT, TOW_RED, withTrimAsPaint } from './finishes.ts';
import { latch } from './jambs.ts';
import { CARD_X, CLEAR, cutPanel, regionOf } from './seams.ts';

const HANDLE = { z: -0.37, y: 0.842, size: [0.21, 0.03] satisfies Point };

/** The seal tucks under the pillar and the roof, so that no light leaks into the cabin there. */
const WINDOW_SEAL: Station[] = [
  [-0.003, -0.005],
  [0.03, -0.011],
];

/** A hollow door with a frameless window. */
function door(card: Surface, handle: Surface, face = (skin: Skin) => panel(skin, { detail: FACETED })): Model {
  const skin = cutPanel('door', sculpted({ side: (y, z) => -handleCup(z - HANDLE.z, y - HANDLE.y) }));
  const pane = within(cutPanel('sideGlass'), regionOf('door'), SHUT_MARGIN);
  const rim = sunk(simplify({ ...skin, creases: [] }, PLAIN), 0.003);
  const belt = grown(regionOf('sideGlass'), 0.015);
  const edge = (where: Region) => wall(rim, (at) => at.setX(CARD_X), where);
  return [
    ...face(skin),
    ...glazing(pane, CLEAR.side),
    patchPiece(flipped(edging(simplify(pane, PLAIN), WINDOW_SEAL)), SHADOW),
    ...lining(without(pane, [CLEAR.side]), 0.007, SHADOW),
    ...shutFace(rim, CARD_X, INNER_PAINT, outside(belt)),
    patchPiece([...edge(belt), ...simplify(cutPanel('door', { field: (x) => CARD_X - x }), PLAIN)], card),
    ...onSurface(pullHandle(HANDLE.size, handle), probe(BODY.field, SIDE, HANDLE.z, HANDLE.y)),
    ...windowSeal(pane, 0.011, (_, y, z) => y - 0.995 + 0.03 * (z + 0.3)),
    ...latch(),
  ];
}

function pad(corners: Point[], thickness: number, surface: Surface) {
  const options = { axis: 'x', bevel: Math.min(0.012, thickness / 2) } as const;
  return piece(extrusion(rounded(corners, 0.045), [CARD_X - thickness, CARD_X + 0.012], options), surface);
}

export function roadDoor(): Model {
  const bright: Surface = { material: 'matte', colour: '#9a9da2' };
  return withTrimAsPaint([
    ...door(CLOTH, PAINT),
    pad(
      [
        [0.42, 0.87],
        [-0.5, 0.9],
        [-0.5, 0.68],
        [0.22, 0.68],
      ],
      0.012,
      { material: 'upholstery' },
    ),
    pad(
      [
        [0.24, 0.67],
        [-0.48, 0.67],
        [-0.44, 0.6],
        [0.14, 0.6],
      ],
      0.06,
      RUBBER,
    ),
    pad(
      [
        [0.36, 0.47],
        [-0.3, 0.45],
        [-0.26, 0.34],
        [0.36, 0.34],
      ],
      0.035,
      RUBBER,
    ),
    piece(roundedBox([0.014, 0.022, 0.11], 0.006, [CARD_X - 0.016, 0.81, 0.26], 1), bright),
    piece(cylinder([CARD_X, 0.5, 0.55], [CARD_X - 0.008, 0.5, 0.55], 0.085, { sides: 20, bevel: 0.004 }), bright),
    piece(cylinder([CARD_X, 0.5, 0.55], [CARD_X - 0.01, 0.5, 0.55], 0.076, { sides: 20 }), SHADOW),
  ]);
}

/** A door with three diagonal stripes behind a blank number panel. */
export function competitionDoor(): Model {
  const slashes: Region = (_, y, z) => {
    const along = z + 0.62 * (y - 0.6);
    return (
      0.85 * Math.min(Math.abs(along + 0.25) - 0.1, Math.abs(along + 0.06) - 0.05, Math.abs(along - 0.055) - 0.025)
    );
  };
  const square = boxOutline([0.47, 0.575], [0.42, 0.25], 0.03);
  const livery = (skin: Skin) => {
    const numberPanel: Region = (_, y, z) => square(z, y);
    return [
      ...panel(without(skin, [numberPanel], 0.002), { stripes: slashes }),
      ...panel(within(skin, numberPanel, 0.002), { surface: { material: 'gloss', colour: '#ecedee' } }),
    ];
  };
  const pull = tube(
    [
      [CARD_X + 0.01, 0.8, 0.24],
      [CARD_X - 0.035, 0.73, 0.17],
      [CARD_X + 0.01, 0.8, 0.1],
    ],
    0.007,
    { sides: 6 },
  );
  return [...door(CARBON, PIANO_BLACK, livery), piece(pull, TOW_RED)];
}
