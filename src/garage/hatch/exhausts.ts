import type { Vector } from '../../catalog/schema.ts';
import { probe } from '../body/probe.ts';
import { REAR } from '../body/region.ts';
import { piece, type Model } from '../../modelling/model.ts';
import { cylinder, lathe, tube, type Point } from '../../modelling/shapes.ts';
import { BODY } from './blueprint.ts';

const TIP_Y = 0.325;
/** The pipe runs half sunk in the floor, beside the propeller shaft. */
const RUN = { x: 0.13, y: 0.152, radius: 0.03 };
const SILENCER = { y: 0.25, z: -1.7 };

/** A whole exhaust system in one metal, with a tip at each x in `exits`. */
function exhaust(colour: string, tipColour: string, tipRadius: number, exits: number[]): Model {
  const metal = (geometry: Model[number]['geometry'], tint = colour) =>
    piece(geometry, { material: 'metal', colour: tint });
  const { x, y, radius } = RUN;
  const pipe: Vector[] = [
    [0.02, 0.32, 1.2],
    [0.06, 0.22, 1.1],
    [x, y, 0.92],
    [x, y, 0.4],
    [x, y, -0.6],
    [x + 0.06, y, -1.2],
    [0.2, 0.18, -1.5],
    [0.2, SILENCER.y, SILENCER.z],
  ];
  const tips = exits.flatMap((exit) => {
    const mouth = probe(BODY.field, REAR, exit, TIP_Y).position.z - 0.04;
    const turned = (profile: Point[]) =>
      lathe(profile, { axis: 'z', segments: 24, crease: 65 }).translate(exit, TIP_Y, mouth);
    const bore = tipRadius - 0.007;
    return [
      metal(
        tube(
          [
            [exit * 0.6, SILENCER.y, SILENCER.z],
            [exit, 0.28, SILENCER.z - 0.1],
            [exit, TIP_Y, mouth + 0.1],
          ],
          radius,
          { segments: 5 },
        ),
      ),
      metal(
        turned([
          [bore, 0.014],
          [bore, 0.002],
          [tipRadius - 0.003, 0],
          [tipRadius, 0.004],
          [tipRadius, 0.12],
        ]),
        tipColour,
      ),
      metal(
        turned([
          [0, 0.02],
          [bore, 0.02],
          [bore, 0.014],
        ]),
        '#080808',
      ),
    ];
  });
  return [
    metal(tube(pipe, radius, { segments: 18 })),
    metal(cylinder([x, y, 0.8], [x, y, 0.5], 0.045, { bevel: 0.015 })),
    metal(cylinder([-0.38, SILENCER.y, SILENCER.z], [0.38, SILENCER.y, SILENCER.z], 0.065, { bevel: 0.02, sides: 14 })),
    ...tips,
  ];
}

export function twinExhaust(): Model {
  return exhaust('#989b9f', '#f0f1f3', 0.05, [-0.555, 0.555]);
}

export function centreExhaust(): Model {
  return exhaust('#a89b85', '#7f8fd6', 0.052, [-0.06, 0.06]);
}

export function rallyExhaust(): Model {
  return exhaust('#8a7d70', '#c9ab7c', 0.062, [0.555]);
}
