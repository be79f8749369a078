/**
 * The building blocks of a lamp, from the outside in: a lens on a housing, a bezel with openings, and the light guides,
 * prisms, reflectors and projectors that lie on the bezel or in its openings. All depths are measured along the view.
 */
import { Matrix4, Quaternion, Vector3 } from 'three';
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { anticlockwise, circle, lathe, meshOf, stitch, times } from '../../modelling/shapes.ts';
import { transform, tube, type Point } from '../../modelling/shapes.ts';
import { edging, wall, type Station } from './border.ts';
import { without } from './cut.ts';
import { mix, type Field } from './field.ts';
import { polygonOutline, type Corner } from './outline.ts';

import { flipped, mapVertices, patchPiece, shifted, sunk, type Vertex } from './patch.ts';
import { drape, probe } from './probe.ts';
import { seenFrom, type View } from './region.ts';
import { PLAIN, ROUGH, simplify } from './simplify.ts';
import type { Skin } from './skin.ts';
import { CHROME, LENS, PIANO_BLACK, WHITE_LAMP } from './surfaces.ts';
import { drapeEvenly, stripSection, sweep } from './sweep.ts';

const SEAL: Station[] = [
  [-0.001, 0],
  [0.008, -0.008],
];
/** The black margin that is moulded into a lens, and its rolled edge. */
const LENS_MARGIN: Station[] = [
  [-0.003, 0.0003, 1, 0],
  [0, 0, 1, 50],
  [0.007, -0.01, 0],
];
const BEZEL_EDGE: Station[] = [
  [0, 0],
  [0.0022, -0.0015, 1, 70],
];
const PROJECTOR_GLASS: Surface = { material: 'chrome', colour: '#8fa6cc' };

function behind(view: View, depth: number): Vector3 {
  return view.toward.clone().multiplyScalar(-depth);
}

function setBack(line: Vertex[], view: View, depth: number): Vertex[] {
  return line.map(({ position, normal }) => ({ position: position.clone().add(behind(view, depth)), normal }));
}

/** A clear lens flush with the body, a seal round it, and a housing that reaches `depth` straight back behind it. */
export function lampHousing(opening: Skin, view: View, depth: number, inside: Surface = PIANO_BLACK): Model {
  const back = (position: Vector3) => position.add(behind(view, depth));
  const black = { ...inside, colour: '#050506' };
  const lens = simplify(opening, { error: 0.0005, normalWeight: 0.2 });
  const mouth = sunk(simplify({ ...opening, creases: [] }, PLAIN), 0.001);
  const floor = mapVertices(mouth, ({ position, normal }) => ({
    position: back(position.clone()),
    normal,
    shade: 0.5,
  }));
  return [
    patchPiece(lens, LENS),
    patchPiece([...flipped(wall(mouth, back)), ...floor], inside),
    ...coarse(patchPiece(edging(lens, SEAL), black)),
    ...fine(patchPiece(edging(lens, LENS_MARGIN), black)),
  ];
}

export interface Bezel {
  depth: number;
  /** The openings, as polygons in the view. Give each to a `reflector` as its mouth. */
  openings: Point[][];
  surface: Surface;
}

/** The moulded mask that lies just behind a lens, and hides all but the lamp's modules. */
export function bezel(opening: Skin, view: View, { depth, openings, surface }: Bezel): Model {
  const holes = openings.map((points) => seenFrom(view, polygonOutline(points), -Infinity));
  const mask = without({ ...opening, creases: [] }, holes, 0.001);
  const near = simplify(mask, { error: 0.0005, normalWeight: 0.04 });
  const placed = (patch: typeof near) => patchPiece(shifted(patch, behind(view, depth)), surface);
  return [...coarse(placed(simplify(mask, ROUGH))), ...fine(placed([...near, ...edging(near, BEZEL_EDGE)]))];
}

export interface Reflector {
  /** The rim, as a convex polygon in the view. Each of its edges has one column of facets. */
  mouth: Point[];
  /** The distance from the body's surface back to the rim. */
  depth: number;
  /** How far the bottom of the bowl lies behind the middle of the rim. */
  bowl: number;
  surface?: Surface;
  /** The light source at the bowl's focus. Leave it out if a projector stands there. */
  bulb?: Surface;
}

/** A faceted bowl. Its rim follows the lens, so under a raked lens it is a scoop. */
export function reflector(field: Field, view: View, { mouth, depth, bowl, surface = CHROME, bulb }: Reflector): Model {
  const facesViewer = view.u.clone().cross(view.v).dot(view.toward) > 0;
  const outline = facesViewer ? anticlockwise(mouth) : anticlockwise(mouth).toReversed();
  const rim = outline.map((point) => probe(field, view, ...point).position.add(behind(view, depth)));
  const middle = rim.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(rim.length);
  const bottom = middle.clone().add(behind(view, bowl));
  const facets = (points: Vector3[], rows: number, crease: number) => {
    const rings = times(rows + 1, (row) => {
      const share = Math.cos((Math.PI * row) / (2 * rows));
      return points.map((point) => {
        const span = point.clone().sub(bottom);
        const flatter = span.dot(view.toward) * (share ** 2.5 - share);
        return bottom.clone().addScaledVector(span, share).addScaledVector(view.toward, flatter).toArray();
      });
    });
    return piece(meshOf(stitch(rings), crease), surface);
  };
  const stride = Math.ceil(rim.length / 7);
  const source = bulb ? [turned(BULB, 0.2 * bowl, 8, bulb)] : [];
  return [
    ...coarse(
      facets(
        rim.filter((_, index) => index % stride === 0),
        1,
        80,
      ),
    ),
    ...fine(facets(rim, 4, 2)),
    ...aimed(source, view, bottom),
  ];
}

const BULB: Point[] = [
  [1, 0],
  [1, 1.6],
  [0, 2.4],
];

export interface LightGuide {
  path: Corner[];
  radius: number;
  /** The distance behind the body's surface, measured along the view. */
  depth: number;
  surface?: Surface;
  /** The channel that holds the rod in a close-up. */
  seat?: Surface;
}

/** A glowing rod that follows a 2D path under the lens. */
export function lightGuide(field: Field, view: View, guide: LightGuide): Model {
  const { path, radius, depth, surface = WHITE_LAMP, seat } = guide;
  const line = setBack(drape(field, view, path, 0.05), view, depth);
  const points = line.map(({ position, normal }) => position.clone().addScaledVector(normal, -radius).toArray());
  const smooth = setBack(drape(field, view, path, 0.025), view, depth);
  const channel = stripSection(2 * radius + 0.005, [-radius - 0.012, -0.9 * radius], 0.0015);
  return [
    ...coarse(piece(tube(points, radius, { sides: 4, segments: points.length }), surface)),
    ...fine(piece(sweep(smooth, circle(radius, 6, [0, -radius]), { crease: 70, solid: true }), surface)),
    ...fine(seat ? piece(sweep(line, channel), seat) : []),
  ];
}

export interface Prisms {
  path: Corner[];
  /** The width at the start of the path and at its end. */
  width: Point;
  depth: number;
  /** The distance from one prism to the next. */
  pitch: number;
  surface: Surface;
  /** With this, the prisms are separate cells on a strip of this surface, as in a row of LEDs. */
  between?: Surface;
}

/** A band of ribbed optics along a 2D path: an indicator, a reversing lamp or a reflex reflector. */
export function prisms(field: Field, view: View, { path, width, depth, pitch, surface, between }: Prisms): Model {
  const lineOf = (spacing: number) => setBack(drapeEvenly(field, view, path, spacing), view, depth);
  const band = (share: number, top: number, margin = 0): Point[] => {
    const half = mix(...width, share) / 2 + margin;
    return [
      [half, top],
      [-half, top],
    ];
  };
  const far = coarse(
    piece(
      sweep(lineOf(0.07), (share) => band(share, -0.001)),
      surface,
    ),
  );
  const ribbed = (spacing: number, height: (index: number) => number) =>
    piece(
      sweep(lineOf(spacing), (share, index) => band(share, height(index)), { crease: 5 }),
      surface,
    );
  if (!between) return [...far, ...fine(ribbed(pitch / 2, (index) => (index % 2 ? 0 : -0.3 * pitch)))];
  const strip = piece(
    sweep(lineOf(0.02), (share) => band(share, -0.002, 0.0015)),
    between,
  );
  return [...far, ...fine([strip, ribbed(pitch / 2, (index) => (index % 2 ? 0 : -0.0028))])];
}

export interface Projector {
  at: [u: number, v: number];
  radius: number;
  /** The distance from the body's surface back to its face. Under a raked lens, use about twice the radius. */
  depth: number;
  /** The ring round the glass. */
  ring?: Surface;
  glass?: Surface;
}

/** These profiles are in units of the projector's radius. */
const PROJECTOR = {
  barrel: [
    [1, -2],
    [1, -0.1],
  ],
  plainRing: [
    [1, -0.1],
    [0.8, 0],
  ],
  plainHalo: [
    [0.8, 0],
    [0.55, 0],
  ],
  plainDome: [
    [0.55, 0],
    [0, 0.15],
  ],
  ring: [
    [1, -0.1],
    [0.95, 0],
    [0.85, 0],
    [0.8, -0.14],
  ],
  halo: [
    [0.8, -0.14],
    [0.62, -0.08],
  ],
  dome: [
    [0.64, -0.14],
    [0.53, 0.03],
    [0.3, 0.15],
    [0, 0.19],
  ],
} satisfies Record<string, Point[]>;

function turned(profile: Point[], radius: number, segments: number, surface: Surface) {
  const scaled = profile.map(([out, along]): Point => [out * radius, along * radius]);
  return piece(lathe(scaled, { axis: 'z', segments, crease: 60 }), surface);
}

function aimed(model: Model, view: View, at: Vector3): Model {
  const aim = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), view.toward);
  return transform(model, new Matrix4().compose(at, aim, new Vector3(1, 1, 1)));
}

/** A round lamp module that points along the view: a barrel, a ring, and a domed glass that is lit from behind. */
export function projector(field: Field, view: View, module: Projector): Model {
  const { at, radius, depth, ring = CHROME, glass = WHITE_LAMP } = module;
  const { barrel, plainRing, plainHalo, plainDome, halo, dome } = PROJECTOR;
  const far = (profile: Point[], surface: Surface) => turned(profile, radius, 10, surface);
  const near = (profile: Point[], surface: Surface) => turned(profile, radius, 22, surface);
  const lens = glass.material === 'whiteLamp' ? PROJECTOR_GLASS : glass;
  const model = [
    ...coarse([far(barrel, PIANO_BLACK), far(plainRing, ring), far(plainHalo, glass), far(plainDome, lens)]),
    ...fine([near(barrel, PIANO_BLACK), near(PROJECTOR.ring, ring), near(halo, glass), near(dome, lens)]),
  ];
  return aimed(model, view, probe(field, view, ...at).position.add(behind(view, depth)));
}
