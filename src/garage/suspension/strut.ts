/** A damper with its spring. The tube stands on the hub carrier, and the rod hangs from the body and slides in it. */
import { MathUtils, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { coarse, fine, type Model, onJoint, piece, type Surface } from '../../modelling/model.ts';
import { around, times, tube } from '../../modelling/shapes.ts';
import { bolt, box, offset, pairs, pointing, rod, slab, turned } from '../kit/castings.ts';
import { BLACK, CAST, MACHINED, RED, RUBBER } from '../kit/finishes.ts';
import { bellows, bentPipe } from '../kit/pipes.ts';
import type { Corner } from './corner.ts';
import type { Look } from './looks.ts';
import { ORIGIN } from '../kit/directions.ts';
import type { Rig } from './rig.ts';

const [TUBE_RADIUS, ROD_RADIUS, WIRE_RADIUS] = [25, 11, 6.5];
/** The distances from the strut's top down to the spring, and to the tube at rest. */
const [MOUNT_DEPTH, STROKE] = [26, 140];
/** The distance from the strut's foot up to the spring's seat. */
const SEAT = 105;

function coil(radius: number, length: number, coils: number, surface: Surface): Model {
  const wound = (steps: number, sides: number) => {
    const helix = times(coils * steps + 1, (step): Vector => {
      const [angle, share] = [(2 * Math.PI * step) / steps, step / (coils * steps)];
      // The end coils are closer together, so that they lie flat on their seats.
      const rise = MathUtils.lerp(share, MathUtils.smoothstep(share, 0, 1), 0.55);
      return [radius * Math.cos(angle), radius * Math.sin(angle), WIRE_RADIUS + rise * (length - 2 * WIRE_RADIUS)];
    });
    return piece(tube(helix, WIRE_RADIUS, { sides, segments: coils * steps, caps: sides > 4 }), surface);
  };
  return [...coarse(wound(7, 4)), ...fine(wound(16, 6))];
}

function airBag(radius: number, length: number): Model {
  const lobes = times(17, (step) => [
    radius * (0.7 + 0.3 * Math.abs(Math.sin((step * Math.PI) / 8)) ** 0.7),
    (length * step) / 16,
  ]);
  const waist = rod([0, 0, length / 2 - 5], [0, 0, length / 2 + 5], radius * 0.8, MACHINED);
  return [turned(pairs(...lobes.flat()), ORIGIN, RUBBER), ...fine(waist)];
}

function seat(radius: number, look: Look): Model {
  if (!look.isThreaded)
    return [turned(pairs(TUBE_RADIUS, SEAT - 22, radius, SEAT - 5, radius, SEAT + 2, 0, SEAT), ORIGIN, look.damper)];
  const notches = around([slab([9, 8, 20], [radius - 3, 0, SEAT - 11], BLACK)], 6, 'z');
  return [
    rod([0, 0, SEAT - 20], [0, 0, SEAT], radius, RED),
    ...fine([...notches, ...bellows([0, 0, 50], [0, 0, SEAT - 20], [TUBE_RADIUS + 4], 5, look.damper)]),
  ];
}

function topMount(radius: number, look: Look): Model {
  const plate = pairs(0, -MOUNT_DEPTH, radius, -MOUNT_DEPTH, radius, -18, 40, -14, 40, -8, 56, -7, 56, 0, 0, 0);
  return [
    turned(plate, ORIGIN, look.isThreaded ? RED : CAST),
    rod([0, 0, -230], [0, 0, -MOUNT_DEPTH], ROD_RADIUS, MACHINED),
    ...fine(look.coils ? bellows([0, 0, -62], [0, 0, -MOUNT_DEPTH], [19, 25], 2, RUBBER) : []),
  ];
}

/** The ears that clamp the strut to the hub carrier, and the brake hose that runs down them. */
function bracket({ hub, foot }: Corner, look: Look): Model {
  const carrier = offset(hub, [-100, 78, 0]);
  const [middle, length] = [(carrier[0] + foot[0]) / 2, carrier[0] - foot[0]];
  const brakeHose: Vector[] = [
    offset(foot, [0, 50, -30]),
    offset(foot, [60, 10, -50]),
    offset(hub, [-120, 40, -90]),
    offset(hub, [-70, 40, -125]),
  ];
  return [
    box([length, 54, 34], [middle, carrier[1], 0], 8, look.damper),
    ...[-14, 14].flatMap((up) => [-1, 1].flatMap((z) => bolt(offset(carrier, [-24, up, 17 * z]), [0, 0, z], 8))),
    ...fine(bentPipe(brakeHose, 4, RUBBER)),
  ];
}

export function strut(corner: Corner, look: Look): Rig {
  const { foot, top } = corner;
  const span = new Vector3(...top).sub(new Vector3(...foot));
  const [length, up] = [span.length(), span.normalize().toArray()];
  const radius = Math.min(corner.springRadius, look.isThreaded ? 48 : Infinity);
  const [springFoot, springLength] = [offset(foot, up, SEAT), length - SEAT - MOUNT_DEPTH];
  const model = () => {
    const body = pairs(0, 0, TUBE_RADIUS, 3, TUBE_RADIUS, length - STROKE - 6, 0, length - STROKE);
    const spring = look.coils
      ? coil(radius - WIRE_RADIUS, springLength, look.coils, look.spring)
      : airBag(radius, springLength);
    return [
      ...onJoint('Hub', bracket(corner, look)),
      ...onJoint('Damper', pointing([turned(body, ORIGIN, look.damper), ...seat(radius, look)], foot, up)),
      ...onJoint('Rod', pointing(topMount(radius, look), top, up)),
      ...onJoint('Spring', pointing(spring, springFoot, up)),
    ];
  };
  return {
    joints: [
      { name: 'Damper', parent: 'Hub', position: foot, link: { aimsAt: 'Rod' } },
      { name: 'Rod', position: top, link: { aimsAt: 'Damper' } },
      { name: 'SpringTop', parent: 'Rod', position: offset(top, up, -MOUNT_DEPTH) },
      { name: 'Spring', parent: 'Damper', position: springFoot, link: { stretchesTo: 'SpringTop' } },
    ],
    model,
  };
}
