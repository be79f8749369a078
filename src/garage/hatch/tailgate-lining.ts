/** The inner side of the hatch's tailgate, and the seal that it closes on. Only a close-up has them. */
import { Vector3 } from 'three';
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, roundedBox } from '../../modelling/shapes.ts';
import { edging, type Station } from '../body/border.ts';
import { without } from '../body/cut.ts';
import { ease, type Field } from '../body/field.ts';
import { onSurface } from '../body/fittings.ts';
import { rivet, ZINC } from '../body/hardware.ts';
import { behindSkin, innerPanel } from '../body/inner-panel.ts';
import { gasStrut, swanNeck, type Link } from '../body/lid-fittings.ts';
import { boxOutline } from '../body/outline.ts';
import { patchPiece } from '../body/patch.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { PLAIN, simplify } from '../body/simplify.ts';
import type { Skin } from '../body/skin.ts';
import { RUBBER } from '../body/surfaces.ts';
import { BODY } from './blueprint.ts';
import { TAILGATE_HINGE } from './hinges.ts';
import { CLEAR, cutPanel, regionOf } from './seams.ts';

const DEPTH = { hem: 0.007, frame: 0.026, trim: 0.044, pocket: 0.022 };
const TRIM = boxOutline([0, 0.85], [0.88, 0.27], 0.05);
const GRAB_POCKET = boxOutline([0.27, 0.79], [0.16, 0.07], 0.03);

const depth: Field = (x, y, z) => {
  const fromBorder = Math.min(-regionOf('tailgate')(x, y, z), CLEAR.backlight(x, y, z));
  const frame = DEPTH.hem + (DEPTH.frame - DEPTH.hem) * ease(fromBorder, 0.008, 0.05);
  return (
    frame +
    (DEPTH.trim - DEPTH.frame) * ease(TRIM(x, y), 0.005, -0.03) -
    DEPTH.pocket * ease(GRAB_POCKET(x, y), 0, -0.028)
  );
};

const inside = (x: number, y: number) => behindSkin(probe(BODY.field, REAR, x, y), depth);

export const TAILGATE_STRUT: Link = {
  onLid: inside(0.555, 1.075).position.toArray(),
  onBody: probe(BODY.field, REAR, 0.525, 1.26)
    .position.add(new Vector3(0, -0.01, 0.015))
    .toArray(),
};

export function tailgateLining(skin: Skin, frame: Surface, trim: Surface): Model {
  const buffer = piece(cylinder([0, 0, -0.004], [0, 0, 0.012], 0.012, { endRadius: 0.009, bevel: 0.002 }), RUBBER);
  const clips = [0.12, 0.37].flatMap((x) => onSurface(rivet(0.008, RUBBER), inside(x, 0.94)));
  const half = [
    ...innerPanel(without(skin, [CLEAR.backlight]), { depth, surface: frame, pad: [(x, y) => TRIM(x, y), trim] }),
    ...clips,
    ...onSurface([buffer], inside(0.43, 0.7)),
    ...gasStrut(TAILGATE_HINGE, TAILGATE_STRUT),
    ...swanNeck(TAILGATE_HINGE, [0.34, 1.352, -1.455], RUBBER),
  ];
  const lock = [
    piece(roundedBox([0.09, 0.045, 0.04], 0.008, [0, 0, 0], 1), RUBBER),
    piece(roundedBox([0.05, 0.03, 0.05], 0.004, [0, -0.012, 0], 1), ZINC),
  ];
  return fine([...bothSides(half), ...onSurface(lock, inside(0, 0.695))]);
}

/** The left half of the seal round the load opening. It is part of the body. */
export function loadOpeningSeal(): Model {
  const opening = simplify({ ...cutPanel('tailgate', BODY, 0.006), creases: [] }, PLAIN);
  const bulb: Station[] = [
    [-0.01, -0.034],
    [-0.017, -0.026],
    [-0.014, -0.016],
    [-0.004, -0.014],
    [0.008, -0.022],
  ];
  return fine(patchPiece(edging(opening, bulb), RUBBER));
}
