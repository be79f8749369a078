/**
 * The light of each place, by direction. In photo mode's places the key light stands towards +Z. All are symmetric in X,
 * because three mirrors a cube map along that axis.
 */
import { MathUtils, type Vector3 } from 'three';

type Colour = readonly [red: number, green: number, blue: number];

const { smoothstep } = MathUtils;

/** Returns 1 inside the range and 0 outside it, with edges as wide as `soft`. */
function band(value: number, from: number, to: number, soft: number): number {
  return (
    MathUtils.smoothstep(value, from - soft, from + soft) * (1 - MathUtils.smoothstep(value, to - soft, to + soft))
  );
}

function mix(from: Colour, to: Colour, share: number): Colour {
  const { lerp } = MathUtils;
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

function add(base: Colour, light: Colour, strength: number): Colour {
  return [base[0] + light[0] * strength, base[1] + light[1] * strength, base[2] + light[2] * strength];
}

/** The light of the 3D view. It is grey and symmetric, so any paint looks good from either side. */
export function showroom({ x, y, z }: Vector3): [number] {
  const side = Math.abs(x);
  const end = Math.abs(z);
  const floor = 0.1 + 0.3 * smoothstep(-y, 0.02, 0.55);
  const wall = 0.09 + 1.25 * Math.exp(-Math.max(y, 0) * 5.5);
  let light = MathUtils.lerp(floor, wall, smoothstep(y, -0.012, 0.012));
  if (y <= 0) return [light];

  const ceiling = band(side / y, -1, 0.42, 0.03) * band(end / y, -1, 1.05, 0.06);
  light += ceiling * (4.2 - 1.6 * (end / y));
  const strip = band(y / side, 0.42, 0.6, 0.012) * band(end / side, -1, 1.5, 0.25);
  light += strip * 5.5;
  const softBox = band(y / end, 0.22, 0.5, 0.03) * band(side / end, -1, 0.4, 0.06);
  return [light + softBox * 2.4];
}

/** A white cove under a wide soft box, with a large key light on one side and two thin rim lights across from it. */
export function studio({ x, y, z }: Vector3): [number] {
  const floor = 0.2 + 0.36 * smoothstep(-y, 0.02, 0.5);
  const wall = 0.12 + (0.95 + 0.4 * z) * Math.exp(-Math.max(y, 0) * 6);
  const cove = MathUtils.lerp(floor, wall, smoothstep(y, -0.012, 0.012));
  if (y <= 0) return [cove];

  const ceiling = band(x / y, -1.1, 1.1, 0.04) * band(z / y, -0.6, 0.45, 0.03) * (3.2 + 1.6 * (z / y));
  const key = z > 0 ? band(y / z, 0.24, 0.85, 0.02) * band(x / z, -0.75, 0.75, 0.04) * (2.2 + 4 * y) : 0;
  const rims = z < 0 ? band(-y / z, 0.36, 0.52, 0.012) * band(Math.abs(x / z), 0.15, 1.7, 0.1) * 5 : 0;
  return [cove + ceiling + key + rims];
}

const DUSK = {
  zenith: [0.3, 0.42, 0.8],
  towardSun: [3.4, 1.75, 0.7],
  fromSun: [1.5, 1.1, 1.2],
  sun: [22, 11, 3.6],
  sunHeight: 0.12,
  hills: [0.13, 0.11, 0.17],
  ground: [0.17, 0.15, 0.18],
} as const;

/** An open plain with hills round it, and the sun just above them. */
export function dusk({ x, y, z }: Vector3): Colour {
  if (y <= 0) return mix(DUSK.hills, DUSK.ground, smoothstep(-y, 0, 0.3));
  const horizon = mix(DUSK.fromSun, DUSK.towardSun, smoothstep(z, -0.5, 1));
  const sky = mix(DUSK.zenith, horizon, Math.exp(-y * 3.4));
  const fromSun = Math.hypot(x * 0.6, y - DUSK.sunHeight, z - 1);
  const ridge = 0.035 + 0.014 * Math.cos(7 * Math.acos(z)) + 0.007 * Math.cos(17 * Math.acos(z));
  return mix(DUSK.hills, add(sky, DUSK.sun, Math.exp(-fromSun * 11)), smoothstep(y, ridge - 0.008, ridge + 0.008));
}

/** These are four times as bright as they are shown, since a byte cannot hold less than 0.04. */
const NIGHT = {
  sky: [0.1, 0.15, 0.32],
  glow: [1, 0.75, 1.15],
  ground: [0.13, 0.15, 0.2],
  tubes: [15, 18, 22],
  flood: [15, 16, 18],
  street: [14, 6.5, 2],
} as const;

/** A car park in a city, with rows of tubes overhead, a floodlight on one side and street lamps all round. */
export function night({ x, y, z }: Vector3): Colour {
  if (y <= 0) return NIGHT.ground;
  const bearing = Math.abs(Math.atan2(x, z));
  const sky = add(NIGHT.sky, NIGHT.glow, Math.exp(-y * 6) * smoothstep(y, 0, 0.03));
  const rows = band(Math.abs(z / y), 0.3, 0.42, 0.015) + band(Math.abs(z / y), 1.25, 1.5, 0.03);
  const tubes = rows * band(x / y, -1.6, 1.6, 0.1);
  const flood = band(y, 0.3, 0.44, 0.02) * band(bearing, -1, 0.5, 0.05);
  const street = band(y, 0.08, 0.13, 0.015) * smoothstep(Math.cos(bearing * 13), 0.6, 0.9);
  return add(add(add(sky, NIGHT.tubes, tubes), NIGHT.flood, flood), NIGHT.street, street);
}
