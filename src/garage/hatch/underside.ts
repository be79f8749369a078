/** The hatch's floor and wheel wells. From afar the floor is flat. */
import { coarse, fine, type Model } from '../../modelling/model.ts';
import { bothSides } from '../../modelling/shapes.ts';
import { within } from '../body/cut.ts';
import { patchPiece } from '../body/patch.ts';
import { allOf, grown, outside } from '../body/region.ts';
import { simplify } from '../body/simplify.ts';
import { meshSkin } from '../body/skin.ts';
import { heatShield, jackPad, pipeRun, pressedFloor, rail, swages, trayScrews } from '../body/underside.ts';
import { tunnelBrace, UNDERCOAT, undertray, type Floor, type Span } from '../body/underside.ts';
import { wheelWell } from '../body/wheel-well.ts';
import { bellyHeight, BODY } from './blueprint.ts';
import { AXLES, HUB_Y } from './chassis.ts';
import { HIDDEN } from './finishes.ts';
import { BELLY, WHEEL_OPENINGS } from './seams.ts';

const FLOOR: Floor = {
  field: BODY.field,
  region: allOf(grown(BELLY, 0.002), outside(WHEEL_OPENINGS)),
  heightAt: bellyHeight,
  span: [-2, 2.1],
};
const UNDER_CABIN: Span = [-0.74, 0.84];
const UNDER_NOSE: Span = [1.8, 1.97];
const TUNNEL_HALF_WIDTH = 0.22;

function flatFloor(): Model {
  const skin = meshSkin(
    { field: BODY.field },
    [
      [0, 0.1, FLOOR.span[0]],
      [0.95, 0.32, FLOOR.span[1]],
    ],
    0.02,
  );
  return [patchPiece(simplify(within(skin, FLOOR.region), HIDDEN), UNDERCOAT)];
}

function floorPan(): Model {
  const pressings = [
    heatShield(TUNNEL_HALF_WIDTH, [-1.56, 1.02], 0.07),
    heatShield(0.46, [-1.83, -1.57], 0.1),
    undertray([0, 0.56], UNDER_NOSE),
    undertray([0.55, 0.76], UNDER_CABIN),
    rail(0.49, [-0.76, 1.02]),
    swages([0.28, 0.43], UNDER_CABIN, 9),
  ];
  return [
    ...pressedFloor(FLOOR, pressings),
    ...[0.58, 0.73].flatMap((x) => trayScrews(FLOOR, x, [-0.68, 0.78])),
    ...[0.2, 0.5].flatMap((x) => trayScrews(FLOOR, x, [1.83, 1.94])),
    ...[0.76, -0.82].flatMap((z) => jackPad(FLOOR, 0.79, z)),
    ...pipeRun(FLOOR, 0.258, [-0.8, 1]),
  ];
}

function liners(): Model {
  return AXLES.flatMap((axle) => {
    const [ahead = 0, behind = 0] = [0.38, -0.38].map((offset) => bellyHeight(axle.z + offset) + 0.004);
    return wheelWell(BODY.field, { axle, hubY: HUB_Y, bottomY: [ahead, behind] });
  });
}

export function underside(): Model {
  const braces = [0.25, -0.45].flatMap((z) => tunnelBrace(FLOOR, TUNNEL_HALF_WIDTH, z));
  return [...bothSides([...coarse(flatFloor()), ...fine(floorPan()), ...liners()]), ...fine(braces)];
}
