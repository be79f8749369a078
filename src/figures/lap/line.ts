/** Turns a circuit's corners into the curvature of the driven line at equal steps. */

export interface Circuit {
  id: string;
  name: string;
  /** The corners of a closed polygon, in metres. Each is rounded by its radius, or by the largest that fits. */
  corners: readonly (readonly [east: number, north: number, radiusM?: number])[];
  /** The distance over which the driver winds the steering on and off. */
  easeM?: number;
  roughness?: number;
}

export interface Line {
  stepM: number;
  /** One over the radius at each step from the start. It is positive in a left turn. */
  curvatures: Float64Array;
}

const STEP_M = 4;
const LEAST_STEPS = 100;

/** Returns the item at a place in a list that goes round. */
export function around<Item>(items: ArrayLike<Item>, at: number): Item {
  return items[((at % items.length) + items.length) % items.length] as Item;
}

/** The sides of the polygon, each of which leads to its corner. A point that is given twice counts once. */
export function sidesOf({ corners }: Circuit) {
  return corners
    .map(([east, north, radiusM], at) => {
      const from = around(corners, at - 1);
      const [x, y] = [east - from[0], north - from[1]];
      return { lengthM: Math.hypot(x, y), heading: Math.atan2(y, x), radiusM };
    })
    .filter(({ lengthM }) => lengthM > 0);
}

/** Returns the line as arcs, each with the distance at which it starts. Straights fill the gaps. */
function arcsOf(circuit: Circuit) {
  const sides = sidesOf(circuit);
  const bends = sides.map(({ lengthM, heading, radiusM }, at) => {
    const next = around(sides, at + 1);
    const turn = Math.atan2(Math.sin(next.heading - heading), Math.cos(next.heading - heading));
    const tangent = Math.abs(Math.tan(turn / 2));
    // An arc leaves the sides at this distance from its corner.
    return { turn, tangent, lengthM, reach: radiusM ? radiusM * tangent : Math.min(lengthM, next.lengthM) / 2 };
  });
  // Two arcs that would overlap on a side share it in proportion.
  const room = bends.map(({ lengthM, reach }, at) => lengthM / (reach + around(bends, at - 1).reach));
  let metres = -around(sides, 0).lengthM / 2;
  const arcs = bends.map(({ turn, tangent, lengthM, reach: wanted }, at) => {
    const reach = wanted * Math.min(1, around(room, at), around(room, at + 1));
    const arcM = tangent ? (reach / tangent) * Math.abs(turn) : 2 * reach;
    const startM = metres + lengthM - reach;
    metres = startM + arcM - reach;
    return { startM, arcM, turn };
  });
  return { arcs, lengthM: metres + around(sides, 0).lengthM / 2 };
}

function sample(circuit: Circuit): Line {
  const { arcs, lengthM } = arcsOf(circuit);
  const curvatures = new Float64Array(Math.max(LEAST_STEPS, Math.round(lengthM / STEP_M)));
  const stepM = lengthM / curvatures.length;
  const easeM = Math.max(stepM, circuit.easeM ?? 0);
  // Each step takes the mean curvature of the `easeM` around it, so the whole turn of a corner is kept.
  for (const { startM, arcM, turn } of arcs) {
    const turned = (metres: number) => turn * Math.min(Math.max((metres - startM) / (arcM || 1e-9), 0), 1);
    for (let at = Math.floor((startM - easeM / 2) / stepM); at * stepM <= startM + arcM + easeM / 2; at++) {
      const share = (turned(at * stepM + easeM / 2) - turned(at * stepM - easeM / 2)) / easeM;
      curvatures[((at % curvatures.length) + curvatures.length) % curvatures.length] = around(curvatures, at) + share;
    }
  }
  return { stepM, curvatures };
}

const lines = new WeakMap<Circuit, Line>();

export function lineOf(circuit: Circuit): Line {
  const line = lines.get(circuit) ?? sample(circuit);
  lines.set(circuit, line);
  return line;
}
