/** The faces of lamps that bolt on. Each is centred on the origin and faces +Z. */
import { coarse, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { circle, fill, lift, meshOf, roundedBox, times, type Point } from '../../modelling/shapes.ts';
import { turned } from './hardware.ts';
import { CHROME, LENS } from './surfaces.ts';

/** How far the bowl of a round lamp reaches behind its face, in units of its radius. */
export const BOWL_DEPTH = 0.56;

const AMBER_CHROME: Surface = { material: 'chrome', colour: '#f2a238' };
const RED_CHROME: Surface = { material: 'chrome', colour: '#c4141b' };

// These profiles are in units of the lamp's radius.
// prettier-ignore
const ROUND = {
  plainRim: [[1.04, -0.25], [1.04, 0.14], [0.88, 0.12]],
  plainRing: [[0.88, 0.12], [0.78, 0.08]],
  plainBowl: [[0.78, 0.08], [0.6, -0.25], [0.3, -0.42]],
  plainBulb: [[0.32, -0.42], [0, 0]],
  rim: [[1.04, -0.25], [1.05, 0.08], [1.02, 0.15], [0.94, 0.17], [0.9, 0.14], [0.88, 0.05]],
  ring: [[0.885, 0.04], [0.84, 0.09], [0.79, 0.04]],
  bulb: [[0.24, -0.54], [0.26, -0.3], [0.2, -0.1], [0.12, -0.04]],
  cap: [[0.17, -0.08], [0.16, 0], [0.09, 0.05], [0, 0.06]],
  lens: [[0.9, 0.12], [0.7, 0.18], [0.38, 0.225], [0, 0.24]],
} satisfies Record<string, Point[]>;

/** A reflector takes the colour of its lamp's glass. */
export function mirrorFor({ material }: Surface): Surface {
  if (material === 'amberLamp') return AMBER_CHROME;
  return material === 'redLamp' ? RED_CHROME : CHROME;
}

function parabola(radius: number, top: number, bottom: number, rows: number): Point[] {
  return times(rows + 1, (row) => {
    const share = 1 - (0.8 * row) / rows;
    return [radius * share, bottom + (top - bottom) * share ** 2.4];
  });
}

/** A driving lamp: a rim, a domed lens, a ring of light, and a shielded bulb in a faceted reflector. */
export function roundLampFace(radius: number, light: Surface, rim: Surface): Model {
  const at = (segments: number) => (profile: Point[], surface: Surface, crease?: number) =>
    turned(
      profile.map(([out, along]) => [out * radius, along * radius]),
      segments,
      surface,
      crease,
    );
  const [far, near, small] = [at(18), at(32), at(12)];
  const mirror = mirrorFor(light);
  const stay = roundedBox([0.025 * radius, 0.66 * radius, 0.05 * radius], 0, [0, -0.47 * radius, 0], 1);
  return [
    ...coarse([
      far(ROUND.plainRim, rim),
      far(ROUND.plainRing, light),
      far(ROUND.plainBowl, mirror),
      far(ROUND.plainBulb, light),
    ]),
    ...fine([
      near(ROUND.rim, rim),
      near(ROUND.ring, light),
      at(24)(parabola(0.8, 0.05, -BOWL_DEPTH, 5), mirror, 2),
      small(ROUND.bulb, light),
      small(ROUND.cap, mirror),
      piece(stay, mirror),
      near(ROUND.lens, LENS),
    ]),
  ];
}

/** One LED of a light bar. In a close-up it is a domed emitter in a reflector cup, which is half its radius deep. */
export function ledCup(radius: number, light: Surface): Model {
  const disc = fill(circle(0.8 * radius, 8).map((point) => lift(point, 0, 'z')));
  const cup: Point[] = [
    [radius, 0],
    [0.55 * radius, -0.5 * radius],
  ];
  const emitter: Point[] = [
    [0.58 * radius, -0.5 * radius],
    [0, -0.2 * radius],
  ];
  return [
    ...coarse(piece(meshOf(disc), light)),
    ...fine([turned(cup, 10, mirrorFor(light), 2), turned(emitter, 10, light)]),
  ];
}
