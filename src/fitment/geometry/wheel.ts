import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { around, cylinder, fromMillimetres, lathe, lift, type Point, rotate, times } from '../../modelling/shapes.ts';
import { LIP_MM, type WheelShape } from '../recipe.ts';
import { face, LUG_POCKET_DEPTH_MM, type Lugs, RIM_SEGMENTS } from './face.ts';
import { type Layout, layoutOf } from './layout.ts';
import { polar } from './openings.ts';
import { type Design, inProportion } from './wheel-designs.ts';

const PAINTED: Surface = { material: 'wheel' };
const SHADED: Surface = { material: 'wheel', colour: '#4b4d52' };
const POLISHED: Surface = { material: 'chrome', colour: '#e6e8ec' };
const BLACK: Surface = { material: 'chrome', colour: '#17181b' };
const LUG_POCKET_RADIUS_MM = 13;
const LONG_LIP_MM = 62;

function ring(profile: Point[], surface: Surface, segments = RIM_SEGMENTS) {
  return piece(lathe(profile, { segments, crease: 50 }), surface);
}

function rim(design: Design, layout: Layout): Model {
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
    ring(underTyre, SHADED),
    ...(design.dishColour && !design.polishedLip && layout.dish > 20
      ? [ring([...outerFlange, [flange - 7.5, lip]], surface), ring(dish, { ...PAINTED, colour: design.dishColour })]
      : [ring([...outerFlange, ...dish], surface)]),
    ring(barrel, SHADED),
  ];
}

function centre(design: Design, layout: Layout, size: WheelShape): Model {
  const radius = Math.min(size.boreMm / 2, size.boltCircleMm / 2 - LUG_POCKET_RADIUS_MM - 8);
  const base = layout.front(radius) - 1;
  const height = design.trim === 'hubcap' || size.boltCount > 5 ? 20 : 5;
  const top = Math.max(Math.min(base + height, layout.outerLip - 2), base + 3);
  const pad: Point[] = [
    [0, 8],
    [size.boreMm / 2, 8],
    [size.boreMm / 2, 0],
    [layout.hubRadius - 4, 0],
    [layout.hubRadius, layout.back(layout.hubRadius) + 1],
  ];
  return [
    ring(pad, SHADED, 20),
    ring(
      [
        [radius, base],
        [radius - 1, top - 1.5],
        [radius - 2.5, top],
        [radius - 5, top],
      ],
      POLISHED,
      24,
    ),
    ring(
      [
        [radius - 5, top],
        [radius / 2, top + 1],
        [0, top + 1.4],
      ],
      design.trim === 'hubcap' ? POLISHED : BLACK,
      24,
    ),
    ring(
      [
        [radius * 0.5, top + 0.8],
        [radius * 0.42, top + 2],
        [radius * 0.3, top + 1],
      ],
      POLISHED,
      6,
    ),
  ];
}

function lugNuts(layout: Layout, { centres, pocketRadius }: Lugs): Model {
  return centres.map((lug) => {
    const top = layout.front(Math.hypot(...lug)) - 2;
    const [from, to] = [lift(lug, top - LUG_POCKET_DEPTH_MM, 'x'), lift(lug, top, 'x')];
    return piece(cylinder(from, to, pocketRadius - 3.5, { sides: 6, bevel: 1.8 }), POLISHED);
  });
}

function valve(design: Design, layout: Layout): Model {
  const radius = layout.faceRadius - 8;
  const tip = layout.front(radius) + (design.spokes ? 0 : 12);
  const foot = Math.max(tip - 20, layout.spokeClearance + 4);
  const stem = piece(cylinder([foot, radius, 0], [tip, radius - 20, 0], 4, { sides: 8, bevel: 1 }), BLACK);
  return rotate([stem], [(360 * (Math.floor(design.repeats / 2) + 0.5)) / design.repeats, 0, 0]);
}

function boltRing(count: number, radius: number, [from, to]: Point, headRadius: number): Model {
  const head = lathe(
    [
      [headRadius, from],
      [headRadius * 0.8, to],
      [0, to],
    ],
    { segments: 6 },
  );
  return around([piece(head.translate(0, radius, 0), POLISHED)], count);
}

function trim(design: Design, { faceRadius, hubRadius, flangeRadius: flange, outerLip: lip, front }: Layout): Model {
  if (design.trim === 'rivets')
    return boltRing(30, faceRadius - 10, [front(faceRadius - 10) - 1, front(faceRadius - 10) + 4], 4.5);
  if (design.trim === 'aero') {
    const edge = Math.max(faceRadius * 0.8, (faceRadius + hubRadius) / 2);
    const radii = times(7, (step) => edge + ((hubRadius - 6 - edge) * step) / 6);
    const cover = radii.map((radius): Point => [radius, front(radius) - 7]);
    return [ring([[edge, front(edge) - 16], ...cover], { material: 'satin', colour: '#1c1d20' })];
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
    ring(clamp, { material: 'metal', colour: design.ringColour ?? '#a8602a' }),
    ...boltRing(24, flange - 15, [lip - 5, lip], 7),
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
export function wheelModel(drawn: Design, size: WheelShape): Model {
  const layout = layoutOf(drawn, size);
  const design = inProportion(drawn, layout.faceRadius);
  const lugs = lugsOf(size);
  return fromMillimetres([
    ...rim(design, layout),
    ...face(design, layout, lugs),
    ...centre(design, layout, size),
    ...lugNuts(layout, lugs),
    ...valve(design, layout),
    ...trim(design, layout),
  ]);
}
