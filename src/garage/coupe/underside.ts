/** The coupe's floor and wheel wells. From afar the floor is flat. */
import { coarse, fine, type Model } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { edging } from '../body/border.ts';
import { within } from '../body/cut.ts';
import { outline } from '../body/outline.ts';
import { patchPiece } from '../body/patch.ts';
import { allOf, outside } from '../body/region.ts';
import { ROUGH, simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';
import {
  heatShield,
  jackPad,
  pipeRun,
  pressedFloor,
  rail,
  swages,
  trayScrews,
  tunnelBrace,
  UNDERCOAT,
  undertray,
  type Floor,
  type Span,
} from '../body/underside.ts';
import { wheelWell } from '../body/wheel-well.ts';
import { BODY, floorHeight, HUB_Y } from './blueprint.ts';
import { COUPE_CHASSIS } from './chassis.ts';
import { ARCHES, UNDERSIDE } from './seams.ts';

const FLOOR: Floor = {
  field: BODY.field,
  region: allOf(UNDERSIDE, outside(ARCHES)),
  heightAt: floorHeight,
  span: [-2.25, 2.3],
};
const UNDER_CABIN: Span = [-0.8, 0.82];
const UNDER_ENGINE: Span = [0.98, 1.74];
const UNDER_NOSE: Span = [1.8, 2.02];
const TUNNEL_HALF_WIDTH = 0.19;

/** The tunnel widens at the front round the two downpipes, and at the back round the silencer. */
const TUNNEL = outline(
  [-0.3, 0.92, 0],
  [0.39, 0.92, 0.06],
  [0.37, 0.62],
  [TUNNEL_HALF_WIDTH, 0.25, 0.1],
  [TUNNEL_HALF_WIDTH, -1.4, 0.1],
  [0.28, -1.68, 0.04],
  [0.47, -1.7, 0.05],
  [0.47, -1.99, 0.05],
  [-0.3, -1.99, 0],
);

function flatFloor(): Model {
  const skin = meshSkin(
    { field: BODY.field },
    [
      [0, 0.08, FLOOR.span[0]],
      [0.98, 0.32, FLOOR.span[1]],
    ],
    0.02,
  );
  const floor = simplify(within(skin, FLOOR.region), ROUGH);
  const hem = edging(floor, [
    [0, 0],
    [0.002, -0.012],
  ]);
  return [patchPiece([...floor, ...hem], UNDERCOAT)];
}

function floorPan(): Model {
  const pressings = [
    { ...heatShield(TUNNEL_HALF_WIDTH, FLOOR.span, 0.05), plan: TUNNEL },
    undertray([0, 0.42], UNDER_ENGINE),
    undertray([0, 0.6], UNDER_NOSE),
    undertray([0.53, 0.76], UNDER_CABIN),
    undertray([0.26, 0.5], [-1.52, -0.94]),
    rail(0.46, [-0.86, 0.9]),
    swages([0.25, 0.39], [-0.8, 0.24], 7),
    swages([0, 0.26], [1.12, 1.6], 5),
  ];
  return [
    ...pressedFloor(FLOOR, pressings),
    ...[0.56, 0.73].flatMap((x) => trayScrews(FLOOR, x, [-0.74, 0.76])),
    ...[0.2, 0.54].flatMap((x) => trayScrews(FLOOR, x, [1.84, 1.98])),
    ...trayScrews(FLOOR, 0.37, [1.04, 1.68]),
    ...trayScrews(FLOOR, 0.38, [-1.47, -0.99]),
    ...[0.86, -0.85].flatMap((z) => jackPad(FLOOR, 0.75, z)),
    ...pipeRun(FLOOR, 0.212, [-1.3, 0.2]),
  ];
}

function liners(): Model {
  return [COUPE_CHASSIS.front, COUPE_CHASSIS.rear].flatMap((axle) => {
    const bottomY = (offset: number) => floorHeight(axle.z + offset) + 0.003;
    return wheelWell(BODY.field, { axle, hubY: HUB_Y, bottomY: [bottomY(0.4), bottomY(-0.4)] });
  });
}

export function underside(): Model {
  const braces = [-0.1, -1].flatMap((z) => tunnelBrace(FLOOR, TUNNEL_HALF_WIDTH + 0.03, z));
  return [...bothSides([...coarse(flatFloor()), ...fine(floorPan()), ...liners()]), ...fine(braces)];
}
