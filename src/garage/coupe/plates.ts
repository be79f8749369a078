/** The flat plates of the aerodynamic parts, which stand along the car, and the screws that hold them. */
import { atBothLevels, piece, type Model } from '../../modelling/model.ts';
import { extrusion, lift, rounded, type Point } from '../../modelling/shapes.ts';
import { atEach } from '../body/hardware.ts';
import { OUT } from '../kit/directions.ts';
import { socketScrew } from '../body/socket-screw.ts';
import { CARBON } from '../body/surfaces.ts';

/** A plate with rounded corners and edges, drawn in side view and centred on `x`. */
export function plate(
  side: Point[],
  x: number,
  { thickness = 0.008, radius = 0.015, surface = CARBON, holes = [] as Point[][] } = {},
): Model {
  const across: Point = [x - thickness / 2, x + thickness / 2];
  return atBothLevels((density) => {
    const options = { axis: 'x', bevel: 0.28 * thickness, holes: density > 1 ? holes : [] } as const;
    return piece(extrusion(rounded(side, radius, 3 * density), across, options), surface);
  });
}

/** Screws at points in side view, on the face at `x` that looks outward. */
export function screwsOn(x: number, places: Point[], direction = OUT): Model {
  return atEach(
    socketScrew(0.007),
    places.map((at) => lift(at, x, 'x')),
    direction,
  );
}
