import loadManifold, { type ManifoldToplevel } from 'manifold-3d';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import { around, cylinder, fromMillimetres, lathe, lift, type Point, rotate, times } from '../../modelling/shapes.ts';
import type { Design } from './wheel-designs.ts';
import { face, LUG_POCKET, polar, RIM_SEGMENTS } from './face.ts';
import { type Layout, layoutOf, type WheelSize } from './layout.ts';

const PAINTED: Surface = { material: 'wheel' };
const SHADED: Surface = { material: 'wheel', colour: '#4b4d52' };
const POLISHED: Surface = { material: 'chrome', colour: '#e6e8ec' };
const BLACK: Surface = { material: 'chrome', colour: '#17181b' };
/** The width of the shelf behind the lip. It reaches the bead of a tyre that is modelled for a narrower rim. */
const SHELF_MM = 36;

let manifold: Promise<ManifoldToplevel> | undefined;

function ring(profile: Point[], surface: Surface, segments = RIM_SEGMENTS) {
  return piece(lathe(profile, { segments, crease: 50 }), surface);
}

function rim(design: Design, layout: Layout): Model {
  const { seatRadius: seat, flangeRadius: flange, barrelRadius, faceRadius, outerLip, innerLip } = layout;
  const lip = design.trim === 'beadlock' ? outerLip - 10 : outerLip;
  const foot: Point = [faceRadius - 1, layout.front(faceRadius) - 0.5];
  const behindSpokes = layout.back(faceRadius);
  const step: Point[] =
    (design.dishMm ?? 0) > 20
      ? [
          [seat + 4, lip - 9],
          [seat + 1, (lip + foot[1]) / 2],
        ]
      : [];
  return [
    ring(
      [
        [flange, innerLip + 3],
        [flange - 3, innerLip + SHELF_MM],
        [seat - 4, innerLip + SHELF_MM + 10],
        [seat, lip - SHELF_MM - 6],
        [flange - 3, lip - SHELF_MM],
        [flange, lip - 4],
      ],
      SHADED,
    ),
    ring(
      [[flange, lip - 4], [flange - 2.5, lip], [flange - 7.5, lip], ...step, foot],
      design.polishedLip ? POLISHED : PAINTED,
    ),
    ring(
      [
        [faceRadius - 3, behindSpokes + 1],
        [barrelRadius, behindSpokes - 6],
        [barrelRadius, innerLip + 14],
        [flange - 6, innerLip],
        [flange, innerLip + 3],
      ],
      SHADED,
    ),
  ];
}

function centre(design: Design, layout: Layout, size: WheelSize): Model {
  const radius = Math.min(size.boreMm / 2, size.boltCircleMm / 2 - LUG_POCKET.radius - 8);
  const base = layout.front(radius) - 1;
  const top = Math.min(base + (design.trim === 'hubcap' || size.boltCount > 5 ? 20 : 5), layout.outerLip - 2);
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

function lugNut(layout: Layout, lug: Point) {
  const surface = layout.front(Math.hypot(...lug));
  const nut = cylinder(lift(lug, surface - LUG_POCKET.depth - 2, 'x'), lift(lug, surface - 2, 'x'), 9.5, {
    sides: 6,
    bevel: 1.8,
  });
  return piece(nut, POLISHED);
}

function valve(design: Design, layout: Layout): Model {
  const radius = layout.faceRadius - 8;
  const x = layout.front(radius) - (design.spokes ? 20 : 8);
  const stem = piece(cylinder([x, radius, 0], [x + 20, radius - 20, 0], 4, { sides: 8, bevel: 1 }), BLACK);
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

function trim(design: Design, { faceRadius, flangeRadius: flange, outerLip: lip, front }: Layout): Model {
  if (design.trim === 'rivets')
    return boltRing(30, faceRadius - 10, [front(faceRadius - 10) - 1, front(faceRadius - 10) + 4], 4.5);
  if (design.trim === 'aero') {
    const cover = times(7, (step) => faceRadius * (0.8 - step * 0.085)).map((radius): Point => [
      radius,
      front(radius) - 7,
    ]);
    return [
      ring([[faceRadius * 0.8, front(faceRadius * 0.8) - 16], ...cover], { material: 'satin', colour: '#1c1d20' }),
    ];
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
  return [ring(clamp, { material: 'metal', colour: '#a8602a' }), ...boltRing(24, flange - 15, [lip - 5, lip], 7)];
}

export async function wheelModel(design: Design, size: WheelSize): Promise<Model> {
  manifold ??= loadManifold().then((wasm) => {
    wasm.setup();
    return wasm;
  });
  const layout = layoutOf(design, size);
  const lugs = times(size.boltCount, (lug) => polar(size.boltCircleMm / 2, (lug + 0.5) / size.boltCount));
  return fromMillimetres([
    ...rim(design, layout),
    ...face(await manifold, design, layout, lugs),
    ...centre(design, layout, size),
    ...lugs.map((lug) => lugNut(layout, lug)),
    ...valve(design, layout),
    ...trim(design, layout),
  ]);
}
