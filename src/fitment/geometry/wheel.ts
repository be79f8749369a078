import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { around, fromMillimetres, lathe, type Point, times } from '../../modelling/shapes.ts';
import { LIP_MM, type WheelShape } from '../recipe.ts';
import { type Density, face, type Lugs } from './face.ts';
import { centre, LUG_POCKET_RADIUS_MM, lugNuts, PAINTED, POLISHED, ring, SHADED, valve } from './hardware.ts';
import { type Layout, layoutOf } from './layout.ts';
import { polar } from './openings.ts';
import { type Design, inProportion } from './wheel-designs.ts';

const LONG_LIP_MM = 62;
const WELL_GAP_MM = 10;
const ORDINARY: Density = { segments: 60, toleranceMm: 0.35, isFine: false };
const FINE: Density = { segments: 120, toleranceMm: 0.09, isFine: true };

function rim(design: Design, layout: Layout, { segments, isFine }: Density): Model {
  const turned = (profile: Point[], surface: Surface) => ring(profile, surface, segments);
  const { seatRadius: seat, flangeRadius: flange, barrelRadius, faceRadius, outerLip, innerLip } = layout;
  const lip = design.trim === 'beadlock' ? outerLip - 10 : outerLip;
  const foot: Point = [faceRadius, layout.front(faceRadius)];
  const behindSpokes = layout.back(faceRadius);
  const bead = Math.min(outerLip - LIP_MM, lip - 6);
  // The seat rises at the outer bead, to cover the ends of the spokes.
  const underTyre: Point[] = [
    [flange, innerLip + 3],
    [flange - 1, innerLip + LIP_MM],
    [seat, innerLip + LIP_MM],
    [seat, bead - 30],
    [seat + 10, bead - 20],
    [flange - 3, bead],
  ];
  const step: Point[] = [
    [seat + 4, lip - 9],
    [seat + 1, Math.max((lip + foot[1]) / 2, lip - 28)],
  ];
  // One more ring keeps the shade at the foot of a long lip from spreading up it.
  if (layout.dish > LONG_LIP_MM) step.push([faceRadius + 1, foot[1] + 18]);
  const dish: Point[] = [[flange - 7.5, lip], ...(layout.dish > 20 ? step : []), foot];
  const surface = design.polishedLip ? POLISHED : PAINTED;
  const outerFlange: Point[] = [
    [flange - 3, bead],
    [flange, lip - 4],
    ...(isFine ? [[flange - 0.7, lip - 1.2] satisfies Point] : []),
    [flange - 2.5, lip],
  ];
  const barrel: Point[] = [
    [faceRadius - 3, behindSpokes + 1],
    [barrelRadius, behindSpokes - 6],
    [barrelRadius, innerLip + 14],
    [flange - 6, innerLip],
    [flange, innerLip + 3],
  ];
  return [
    ring(underTyre, SHADED, ORDINARY.segments),
    ...(design.dishColour && !design.polishedLip && layout.dish > 20
      ? [
          turned([...outerFlange, [flange - 7.5, lip]], surface),
          turned(dish, { ...PAINTED, colour: design.dishColour }),
        ]
      : [turned([...outerFlange, ...dish], surface)]),
    turned(barrel, SHADED),
  ];
}

function boltRing(count: number, radius: number, [from, to]: Point, headRadius: number, sides: number): Model {
  const head = lathe(
    [
      [headRadius, from],
      [headRadius * 0.8, to],
      [0, to],
    ],
    { segments: sides },
  );
  return around([piece(head.translate(0, radius, 0), POLISHED)], count);
}

function trim(
  design: Design,
  { faceRadius, hubRadius, flangeRadius: flange, outerLip: lip, front }: Layout,
  { segments, isFine }: Density,
): Model {
  if (design.trim === 'rivets')
    return boltRing(
      30,
      faceRadius - 10,
      [front(faceRadius - 10) - 1, front(faceRadius - 10) + 4],
      4.5,
      isFine ? 12 : 6,
    );
  if (design.trim === 'aero') {
    const edge = Math.max(faceRadius * 0.8, (faceRadius + hubRadius) / 2);
    const radii = times(7, (step) => edge + ((hubRadius - 6 - edge) * step) / 6);
    const cover = radii.map((radius): Point => [radius, front(radius) - 7]);
    return [ring([[edge, front(edge) - 16], ...cover], { material: 'satin', colour: '#1c1d20' }, segments)];
  }
  if (design.trim !== 'beadlock') return [];
  const clamp: Point[] = [
    [flange, lip - 14],
    [flange, lip - 6],
    [flange - 2, lip - 4],
    [flange - 28, lip - 4],
    [flange - 31, lip - 7],
    [flange - 31, lip - 14],
    [flange - 12, lip - 14],
  ];
  return [
    ring(clamp, { material: 'metal', colour: design.ringColour ?? '#a8602a' }, segments),
    ...boltRing(24, flange - 15, [lip - 5, lip], 7, 6),
  ];
}

function lugsOf({ boltCount, boltCircleMm }: WheelShape): Lugs {
  const spacing = boltCircleMm * Math.sin(Math.PI / boltCount);
  return {
    centres: times(boltCount, (lug) => polar(boltCircleMm / 2, (lug + 0.5) / boltCount)),
    pocketRadius: Math.min(LUG_POCKET_RADIUS_MM, spacing * 0.42),
  };
}

/** A wheel in metres. Its origin is the centre of its mounting face, and +X points away from the vehicle. */
export function wheelModel(drawn: Design, size: WheelShape, isFine = false): Model {
  const density = isFine ? FINE : ORDINARY;
  const layout = layoutOf(drawn, size);
  const design = inProportion(drawn, layout.faceRadius);
  const lugs = lugsOf(size);
  return fromMillimetres([
    ...rim(design, layout, density),
    ...face(design, layout, lugs, density),
    ...centre(design, layout, size, isFine),
    ...lugNuts(layout, lugs, isFine),
    ...valve(design, layout, isFine),
    ...trim(design, layout, density),
  ]);
}

/** Stands for the wheel well when a wheel's occlusion is worked out. Without it the barrel would mirror the sky. */
export function wheelWellBehind(design: Design, size: WheelShape): Model {
  const { flangeRadius, innerLip } = layoutOf(design, size);
  const x = innerLip - WELL_GAP_MM;
  const wall: Point[] = [
    [0, x],
    [2 * flangeRadius, x],
  ];
  return fromMillimetres([ring(wall, SHADED, 12)]);
}
