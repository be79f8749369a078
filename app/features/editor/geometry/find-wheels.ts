/** Finds a vehicle's wheels by their shape and place. Names only help: many are missing, repeated or wrong. */
import { Box3, MathUtils, Vector3 } from 'three';
import { boxOf, discAbout, discOf, eachPoint, sizeOf, withinDisc, type Disc, type Triangles } from './shape.ts';

/** A mesh in the vehicle's space. */
export interface Solid {
  /** Its own name first, then those of the nodes above it. */
  names: readonly string[];
  shapes: readonly Triangles[];
}

export interface Wheel<Of extends Solid = Solid> {
  /** Such as `fl`, `rr`, `m1l` on a middle axle, or `f` on a motorcycle. */
  corner: string;
  /** Such as `Front` or `Middle 1`. */
  axle: string;
  side: 'left' | 'right' | undefined;
  /** Its axis points to the vehicle's left. */
  disc: Disc;
  solids: Of[];
  /** The brake parts inside the wheel, which stay on a real vehicle when the wheel comes off. */
  brakes: Of[];
}

const WHEEL_NAME = /wheel|t[iy]re|rim|felge|reifen|roue|pneu|rueda|llanta|ruota|roda|wiel|колес|タイヤ|ホイール|轮/i;
const BRAKE_NAME = /brake|cal+iper|rotor|bremse|frein|freno/i;
const MOST_STEER_DEG = 50;
/** The limits are looser for a mesh that is named as a wheel: it may be a hexagon, or float above the ground. */
const LEAST = { roundness: { named: 0.8, unnamed: 0.92 }, diameterOfLength: 0.05 };
const MOST = { liftOfDiameter: { named: 0.45, unnamed: 0.2 }, widthOfDiameter: 1.3 };

function discOfTyre({ names, shapes }: Solid, whole: Box3): Disc | undefined {
  const box = boxOf(shapes);
  const { y: height, z: length } = sizeOf(box);
  const trust = WHEEL_NAME.test(names.join()) ? 'named' : 'unnamed';
  const isLow = box.min.y - whole.min.y <= height * MOST.liftOfDiameter[trust];
  const isLarge = height >= sizeOf(whole).z * LEAST.diameterOfLength && height < sizeOf(whole).y * 0.98;
  if (!isLow || !isLarge || length > height * 1.7) return undefined;
  const disc = discOf(shapes);
  const isUpright = disc.axis.x >= Math.cos(MathUtils.degToRad(MOST_STEER_DEG)) && Math.abs(disc.axis.y) < 0.4;
  const isDisc = disc.roundness >= LEAST.roundness[trust] && disc.width <= disc.radius * 2 * MOST.widthOfDiameter;
  return isUpright && isDisc ? disc : undefined;
}

/** Tells whether a mesh is inside a disc. `reach` allows for a hub cap that sticks out, and for a twin tyre. */
function liesIn(disc: Disc, { shapes }: Solid, reach: number): boolean {
  if (disc.centre.distanceTo(new Vector3().fromArray(shapes[0] ?? [])) > disc.radius + reach) return false;
  let isInside = true;
  eachPoint(shapes, (point) => {
    const [along, out] = withinDisc(disc, point);
    isInside &&= out <= disc.radius * 1.06 && Math.abs(along) <= reach;
  });
  return isInside;
}

type Found<Of extends Solid> = Pick<Wheel<Of>, 'disc' | 'solids' | 'brakes'>;

function gather<Of extends Solid>(solids: readonly Of[], whole: Box3): Found<Of>[] {
  const tyres = new Map(solids.map((solid) => [solid, discOfTyre(solid, whole)]));
  const free = new Set(solids);
  const largestFirst = [...tyres].toSorted(
    ([, a], [, b]) => (b?.radius ?? 0) - (a?.radius ?? 0) || (b?.width ?? 0) - (a?.width ?? 0),
  );
  return largestFirst.flatMap(([tyre, disc]) => {
    if (!disc || !free.has(tyre)) return [];
    const isBeside = (other: Of) => (tyres.get(other)?.centre.x ?? 0) * disc.centre.x > 0;
    const reach = (other: Of) => disc.width * (isBeside(other) ? 1.8 : 0.5) + disc.radius * 0.2;
    const inside = [...free].filter((other) => other === tyre || liesIn(disc, other, reach(other)));
    for (const solid of inside) free.delete(solid);
    const brakes = inside.filter((solid) => solid !== tyre && BRAKE_NAME.test(solid.names.join()));
    const turning = inside.filter((solid) => !brakes.includes(solid));
    const { width, centre } = discAbout(
      turning.flatMap(({ shapes }) => shapes),
      disc.axis,
    );
    const shift = centre.sub(disc.centre).dot(disc.axis);
    return { disc: { ...disc, width, centre: disc.centre.addScaledVector(disc.axis, shift) }, solids: turning, brakes };
  });
}

/** The wheels from front to rear, the left one first. The vehicle faces +Z, with +Y up. */
export function findWheels<Of extends Solid>(solids: readonly Of[]): Wheel<Of>[] {
  const whole = boxOf(solids.flatMap(({ shapes }) => shapes));
  const axles: Found<Of>[][] = [];
  for (const wheel of gather(solids, whole).toSorted((a, b) => b.disc.centre.z - a.disc.centre.z)) {
    const last = axles.at(-1);
    if (last?.some(({ disc }) => disc.centre.z - wheel.disc.centre.z < disc.radius / 2)) last.push(wheel);
    else axles.push([wheel]);
  }
  return axles.flatMap((wheels, at): Wheel<Of>[] => {
    const isMiddle = at > 0 && at < axles.length - 1;
    const axle = isMiddle ? `Middle ${at}` : at === 0 ? 'Front' : 'Rear';
    const code = isMiddle ? `m${at}` : at === 0 ? 'f' : 'r';
    const [left, ...others] = wheels.toSorted((a, b) => b.disc.centre.x - a.disc.centre.x);
    const right = others.at(-1);
    if (!left) return [];
    if (!right) return [{ ...left, axle, corner: code, side: undefined }];
    return [
      { ...left, axle, corner: `${code}l`, side: 'left' },
      { ...right, axle, corner: `${code}r`, side: 'right' },
    ];
  });
}

/** How far a wheel is steered, in degrees to the left. */
export function steerOf({ axis }: Disc): number {
  return MathUtils.radToDeg(Math.atan2(-axis.z, axis.x));
}
