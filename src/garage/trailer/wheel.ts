import { fine, piece, type Model } from '../../modelling/model.ts';
import { around, circle, cylinder, lathe, times, type Point } from '../../modelling/shapes.ts';
import { RUBBER } from '../body/surfaces.ts';
import { pin, plate } from '../pickup/fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL } from '../pickup/finishes.ts';

export const WHEEL_RADIUS = 0.3;

/** Tread and sidewalls about the X axis, from the rim's radius outward. */
export function tyre(radius: number, rim: number, width: number, grooves: number[] = []) {
  const half = width / 2;
  const wall: Point[] = [
    [rim, half - 0.015],
    [(rim + radius) / 2, half],
    [radius - 0.02, half - 0.004],
    [radius, half - 0.03],
  ];
  const tread = grooves.flatMap((x): Point[] => [
    [radius, x - 0.006],
    [radius - 0.008, x],
    [radius, x + 0.006],
  ]);
  const profile = [...wall.map(([out, x]): Point => [out, -x]), ...tread, ...wall.toReversed()];
  // prettier-ignore
  const roundWall: Point[] = [[rim, half - 0.018], [rim + 0.014, half - 0.006], [rim + 0.018, half - 0.008], [(rim + radius) / 2, half], [radius - 0.028, half - 0.004], [radius - 0.008, half - 0.014], [radius, half - 0.034]];
  const round = [...roundWall.map(([out, x]): Point => [out, -x]), ...tread, ...roundWall.toReversed()];
  return {
    ...piece(lathe(profile, { segments: 32, crease: 45 }), RUBBER),
    fineGeometry: lathe(round, { segments: 44, crease: 45 }),
  };
}

export function wheel(): Model {
  const rim: Point[] = [
    [0, -0.05],
    [0.18, -0.07],
    [0.188, 0.082],
    [0.176, 0.082],
    [0.165, 0.02],
  ];
  // prettier-ignore
  const [rolledRim, boss]: [Point[], Point[]] = [
    [[0.187, 0.074], [0.19, 0.084], [0.184, 0.088], [0.177, 0.078], [0.168, 0.072], [0.164, 0.04]],
    [[0.097, 0.047], [0.088, 0.06], [0.078, 0.06], [0.074, 0.053], [0.03, 0.053]],
  ];
  const windows = times(8, (hole) =>
    circle(0.024, 12, [0.128 * Math.cos((hole * Math.PI) / 4), 0.128 * Math.sin((hole * Math.PI) / 4)]),
  );
  return [
    tyre(WHEEL_RADIUS, 0.18, 0.19, [-0.035, 0, 0.035]),
    { ...piece(lathe(rim, { segments: 28 }), ALLOY), fineGeometry: lathe(rolledRim, { segments: 44, crease: 60 }) },
    plate(circle(0.172, 28), [0.04, 0.048], 'x', ALLOY, windows),
    ...fine([
      piece(lathe(boss, { segments: 24, crease: 60 }), ALLOY),
      pin([0.05, 0.158, 0.03], [0.08, 0.148, 0.028], 0.004, CLADDING, 6),
    ]),
    piece(cylinder([-0.06, 0, 0], [0.025, 0, 0], 0.18, { sides: 20 }), CLADDING),
    pin([0.04, 0, 0], [0.095, 0, 0], 0.034, GUNMETAL),
    ...around([pin([0.04, 0.058, 0], [0.066, 0.058, 0], 0.01, GUNMETAL, 6)], 5),
  ];
}
