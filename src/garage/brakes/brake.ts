import { type BufferGeometry, MathUtils, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { type Model, piece, type Surface } from '../../modelling/model.ts';
import {
  around,
  circle,
  cylinder,
  fromMillimetres,
  lathe,
  loft,
  meshOf,
  type Point,
  rounded,
  roundedBox,
  stitch,
  times,
  fill,
} from '../../modelling/shapes.ts';

export interface BrakeSize {
  discMm: number;
  caliperRadiusMm: number;
  caliperReachMm: number;
}

export interface BrakeStyle {
  /** The number of pistons on each side of the disc. */
  pistons: number;
  face: 'plain' | 'drilled' | 'slotted';
  disc: string;
  /** The colour of the disc's hat. With one, the hat is a separate piece with visible bolts. */
  hat?: string;
}

const DARK: Surface = { material: 'metal', colour: '#1b1c1e' };
const STEEL: Surface = { material: 'metal', colour: '#b9bcc0' };
const HAT_RADIUS_MM = 86;
/** The positions of the disc's two faces, in mm from the hub face. */
const [DISC_BACK, DISC_FRONT] = [-42, -12];
const CALIPER_INNER_MM = 108;
/** Markings stand this far off the disc's face. */
const PROUD_MM = 0.4;

/** A point at `angle` radians above the rearward direction. */
function behind(radius: number, angle: number, x: number): Vector {
  return [x, radius * Math.sin(angle), -radius * Math.cos(angle)];
}

/** Tilts the normals outward, to imitate the radial highlight of concentric grinding marks. */
function withGrindingMarks(face: BufferGeometry): BufferGeometry {
  const position = face.getAttribute('position');
  for (let index = 0; index < position.count; index++) {
    const normal = new Vector3(0, position.getY(index), position.getZ(index)).setLength(0.3).setX(1).normalize();
    face.getAttribute('normal').setXYZ(index, normal.x, normal.y, normal.z);
  }
  return face;
}

function disc(radius: number, style: BrakeStyle): Model {
  const track = radius * 0.62;
  const turned = (profile: Point[], surface: Surface, segments = 48) =>
    piece(lathe(profile, { segments, crease: 25 }), surface);
  const iron: Surface = { material: 'metal', colour: style.disc };
  const vane = piece(
    meshOf(
      stitch(
        [DISC_BACK + 8, DISC_FRONT - 8].map((x) => [-0.05, 0.05].map((angle) => behind(radius + PROUD_MM, angle, x))),
        false,
      ),
    ),
    DARK,
  );
  return [
    turned(
      [
        [radius, DISC_BACK],
        [radius, DISC_FRONT],
      ],
      iron,
    ),
    piece(
      withGrindingMarks(
        lathe(
          [
            [radius, DISC_FRONT],
            [track, DISC_FRONT],
          ],
          { segments: 48 },
        ),
      ),
      iron,
    ),
    turned(
      [
        [track, DISC_FRONT],
        [HAT_RADIUS_MM, DISC_FRONT - 3],
      ],
      { material: 'metal', colour: '#55575b' },
    ),
    turned(
      [
        [HAT_RADIUS_MM + 2, DISC_FRONT - 4],
        [HAT_RADIUS_MM - 3, 0],
        [40, 0],
        [27, 0],
      ],
      { material: 'metal', colour: style.hat ?? '#8b8e93' },
      24,
    ),
    turned(
      [
        [27, 0],
        [27, 6],
        [0, 7],
      ],
      STEEL,
      24,
    ),
    ...around([vane], 36),
    ...around(faceMarks(track, radius, style), style.face === 'drilled' ? 16 : 10),
    ...(style.hat
      ? around(
          [
            piece(
              lathe(
                [
                  [5, DISC_FRONT - 3],
                  [4, DISC_FRONT + 3],
                  [0, DISC_FRONT + 3],
                ],
                { segments: 6 },
              ).translate(0, HAT_RADIUS_MM + 9, 0),
              STEEL,
            ),
          ],
          10,
        )
      : []),
  ];
}

function faceMarks(track: number, radius: number, { face }: BrakeStyle): Model {
  const along = (share: number, by = 0) =>
    behind(MathUtils.lerp(track + 9, radius - 9, share), share * 0.26 + by, DISC_FRONT + PROUD_MM);
  if (face === 'slotted') {
    const edges = [0.011, -0.011].map((by) => times(4, (step) => along(step / 3, by + (step / 3) ** 2 * 0.1)));
    return [piece(meshOf(stitch(edges.toReversed(), false)), DARK)];
  }
  return times(face === 'drilled' ? 3 : 0, (hole) => {
    const [x, y, z] = along(hole / 2);
    return piece(meshOf(fill(circle(3.8, 6, [y, z]).map(([u, v]) => [x, u, v]))), DARK);
  });
}

function carrier(radius: number): Model {
  return [
    piece(
      lathe(
        [
          [0, DISC_BACK - 22],
          [radius * 0.6, DISC_BACK - 14],
          [radius + 5, DISC_BACK - 3],
          [radius * 0.6, DISC_BACK],
        ],
        { segments: 24 },
      ),
      DARK,
    ),
    piece(cylinder([DISC_BACK - 62, 0, 0], [DISC_BACK, 0, 0], 44, { endRadius: 62, sides: 10 }), DARK),
    piece(roundedBox([40, 220, 56], 14, [DISC_BACK - 44, 0, 0], 1), DARK),
  ];
}

/** A caliper that straddles the disc, bulges over each piston and tapers toward its ends. */
function caliper({ discMm, caliperRadiusMm: outer, caliperReachMm: reach }: BrakeSize, { pistons }: BrakeStyle): Model {
  const inner = Math.max(CALIPER_INNER_MM, outer - 84);
  const middle = (inner + outer) / 2;
  const halfAngle = (50 + 25 * pistons) / middle;
  const back = DISC_BACK - 36;
  const top = reach - 1;
  const section = (along: number) => {
    const taper = MathUtils.smoothstep(Math.abs(along), 0.5, 1.25);
    const tip = Math.abs(along) === 1 ? 5 : 0;
    const swell = 7 * Math.cos((Math.min(1, Math.abs(along) / 0.8) * pistons + pistons - 1) * Math.PI);
    const low = inner + 4 - swell / 2 + taper * 40 + tip;
    const high = Math.max(discMm / 2 + 5, outer - taper * 12) - tip / 2;
    const front = MathUtils.lerp(top, DISC_FRONT + 8, taper) - tip;
    const outline: Point[] = [
      [low, back],
      [high, back + taper * 16],
      [high, front - 13],
      [high - 15, front],
      [low + 9, front],
      [low, front - 14],
    ];
    return rounded(outline, 4, 1).map(([radius, x]) => behind(radius, along * halfAngle, x));
  };
  const steps = Math.max(12, 6 * pistons);
  const stations = [-1, -0.97, -0.9, ...times(steps + 1, (step) => 0.8 * ((2 * step) / steps - 1)), 0.9, 0.97, 1];
  const bridge = (radius: number, xs: number[], span: number) =>
    meshOf(
      stitch(
        xs.map((x) => times(7, (step) => behind(radius, (step / 3 - 1) * span * halfAngle, x))),
        false,
      ),
    );
  const badge = [middle - 5, middle + 3].map((radius) =>
    times(7, (step) => behind(radius, (step / 3 - 1) * 0.34 * halfAngle, reach)),
  );
  const bolt = (along: number) =>
    piece(
      cylinder(
        behind(outer - 24, along * halfAngle, 0),
        behind(outer - 24, along * halfAngle, top - (top - DISC_FRONT - 8) * 0.2),
        5.5,
        { sides: 6 },
      ),
      STEEL,
    );
  return [
    piece(loft(stations.map(section), { crease: 55 }), { material: 'caliper' }),
    piece(bridge(outer + PROUD_MM, [DISC_BACK - 4, DISC_FRONT + 2], 0.41), DARK),
    piece(meshOf(stitch(badge, false).toReversed()), { material: 'caliper', colour: '#1a1a1a' }),
    bolt(-0.74),
    bolt(0.74),
  ];
}

export function brakeModel(size: BrakeSize, style: BrakeStyle): Model {
  return fromMillimetres([...disc(size.discMm / 2, style), ...carrier(size.discMm / 2), ...caliper(size, style)]);
}
