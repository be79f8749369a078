/** The battery, the fuse box and the wiring of an engine bay, in mm. */
import { Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { fine, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, move, repeat, times } from '../../modelling/shapes.ts';
import { bolt, box, offset, rod, slab } from '../kit/castings.ts';
import { UP } from '../kit/directions.ts';
import { BLACK, CAST, GOLD, RED, RUBBER, WHITE, YELLOW } from '../kit/finishes.ts';
import { bentPipe } from '../kit/pipes.ts';
import { MOULDED, sticker } from './fittings.ts';

const BATTERY = { width: 165, height: 165, length: 245, lid: 26 };
const CABLE_RADIUS = 6;
const TIE_PITCH = 130;

/** A post with its clamp, and the cable that leaves over the battery's +X side. */
function terminal(z: number, cable: Surface): Model {
  const [post, side]: [Vector, number] = [[42, BATTERY.height, z], BATTERY.width / 2 + CABLE_RADIUS + 4];
  const y = BATTERY.height + 9;
  return fine([
    rod(post, offset(post, UP, 20), 8, CAST),
    box([40, 11, 24], offset(post, [6, 9, 0]), 4, GOLD),
    ...bolt(offset(post, [19, 14, 0]), UP, 4),
    bentPipe(
      [
        [62, y, z],
        [side, y, z],
        [side, 30, z * 0.6],
        [side, -40, z * 0.6],
      ],
      CABLE_RADIUS,
      cable,
    ),
  ]);
}

/** A battery that stands on a tray at the origin, under a strap. */
export function battery(): Model {
  const { width, height, length, lid } = BATTERY;
  const rib = slab([4, height - lid - 20, 6], [width / 2 - 3, (height - lid) / 2, -length / 2 + 30], BLACK);
  const stay = rod([width / 2 + 9, 0, 0], [width / 2 + 9, height + 16, 0], 3, CAST);
  return [
    box([width + 26, 12, length + 16], [0, 0, 0], 4, MOULDED),
    box([width - 6, height - lid, length - 6], [0, (height - lid) / 2, 0], 6, BLACK),
    box([width, lid, length], [0, height - lid / 2, 0], 5, MOULDED),
    box([width + 34, 5, 24], [0, height + 3, 0], 2, CAST),
    ...fine(bothSides([stay, ...repeat([rib], 6, [0, 0, (length - 60) / 5])])),
    ...bothSides(bolt([width / 2 + 9, height + 5, 0])),
    ...sticker([70, 80], [-32, height + 0.5, 66], WHITE),
    ...sticker([70, 30], [-32, height + 0.5, -66], YELLOW),
    ...terminal(length / 2 - 30, RED),
    ...terminal(30 - length / 2, RUBBER),
  ];
}

/** A box with a ribbed lid that clips on. It stands at the origin. */
export function fuseBox([width, height, length]: Vector): Model {
  const rib = box([width - 34, 4, 5], [0, height, 16 - length / 2], 1.5, MOULDED);
  const clip = box([7, 26, 22], [width / 2 + 1, height - 26, 0], 2, BLACK);
  return [
    box([width - 8, height - 20, length - 8], [0, height / 2 - 10, 0], 8, BLACK),
    box([width, 24, length], [0, height - 12, 0], 10, MOULDED),
    ...fine([...repeat([rib], 3, [0, 0, 13]), ...bothSides([clip])]),
    ...sticker([width - 40, length * 0.36], [0, height + 0.5, length * 0.18], BLACK, WHITE),
  ];
}

/** A wiring loom, with a tie at even steps along each straight run. */
export function loom(route: Vector[], radius = 10): Model {
  const corners = route.map((point) => new Vector3(...point));
  const ties = corners.slice(1).flatMap((to, at) => {
    const from = corners[at] ?? to;
    const [count, along] = [Math.floor(from.distanceTo(to) / TIE_PITCH), to.clone().sub(from).setLength(4).toArray()];
    const tie = [rod(offset([0, 0, 0], along, -1), along, radius + 1.5, { ...MOULDED, colour: '#5b5e63' })];
    return times(count, (step) =>
      move(
        tie,
        from
          .clone()
          .lerp(to, (step + 0.5) / count)
          .toArray(),
      ),
    ).flat();
  });
  return fine([bentPipe(route, radius, RUBBER), ...ties]);
}
