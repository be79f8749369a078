/** Suggests the ellipse of the rim round a point, which the user then corrects. */
import type { Ellipse, Point } from './ellipse.ts';
import { brightnessAt, type Pixels } from './pixels.ts';

/** An upright ellipse of some height, narrowed by `ratio` and leaning by `lean`. */
type Shape = [x: number, y: number, radius: number, ratio: number, lean: number];

interface Guess {
  shape: Shape;
  score: number;
}

/** The range of a rim's radius, as a share of the photo's longer side. */
const RADIUS = { least: 0.018, usual: 0.06, most: 0.2 };
const RATIOS = [0.3, 0.38, 0.47, 0.57, 0.68, 0.79, 0.9, 1];
/** How far from the hub the user may have pointed, as a share of the radius. */
const OFF_CENTRE = [-0.36, -0.24, -0.12, 0, 0.12, 0.24, 0.36];
const REFINED = 40;
/** A brake disc also has a bright edge, so the larger of two similar ellipses wins. */
const FOR_SIZE = 0.3;
const FOR_DISTANCE = 2;

function ellipseOf([x, y, radius, ratio, lean]: Shape): Ellipse {
  return { centre: { x, y }, up: { x: radius * lean, y: -radius }, right: { x: radius * ratio, y: 0 } };
}

/**
 * A rim is brighter than the tyre just outside it, all the way round, and that tyre is dark and even. Square roots keep
 * a few strong edges from outweighing many faint ones.
 */
function scoreOf(pixels: Pixels, [x, y, radius, ratio, lean]: Shape, rays: number, gap: number): number {
  if (ratio < 0.2 || ratio > 1.1 || Math.abs(lean) > 0.4) return -Infinity;
  let score = 0;
  for (let ray = 0; ray < rays; ray++) {
    const [cos, sin] = [Math.cos((2 * Math.PI * ray) / rays), Math.sin((2 * Math.PI * ray) / rays)];
    const [dx, dy] = [radius * (lean * cos + ratio * sin), -radius * cos];
    const at = (share: number) => Math.sqrt(brightnessAt(pixels, x + dx * share, y + dy * share));
    const [inside, outside, tyre] = [Math.max(at(1 - gap), at(1 - gap / 3)), at(1 + gap), at(1.14)];
    const edge = inside - outside;
    score += Math.sign(edge) * Math.sqrt(Math.abs(edge)) - 0.25 * Math.abs(tyre - outside) - 0.08 * tyre;
  }
  return score / rays + FOR_SIZE * Math.log(Math.min(radius, RADIUS.usual * Math.max(pixels.width, pixels.height)));
}

/** Climbs to the best shape nearby, in ever smaller steps. */
function refined(pixels: Pixels, start: Shape): Guess {
  let best = { shape: start, score: -Infinity };
  for (const step of [0.06, 0.03, 0.015, 0.006]) {
    const scored = (shape: Shape) => ({ shape, score: scoreOf(pixels, shape, 48, Math.max(step, 0.02)) });
    best = scored(best.shape);
    for (let round = 0; round < 12; round++) {
      const before = best;
      for (const [at, size] of [start[2], start[2], start[2], 1, 1].entries())
        for (const sign of [1, -1]) {
          const next = scored(best.shape.with(at, (best.shape[at] ?? 0) + sign * step * size) as Shape);
          if (next.score > best.score) best = next;
        }
      if (best === before) break;
    }
  }
  return best;
}

function bestOf(guesses: Guess[]): Guess {
  return guesses.reduce((leader, other) => (other.score > leader.score ? other : leader));
}

/** The best place near a point for an upright ellipse of one size. */
function placed(pixels: Pixels, near: Point, radius: number, ratio: number): Guess {
  const guesses = OFF_CENTRE.flatMap((across) =>
    OFF_CENTRE.map((down) => {
      const shape: Shape = [near.x + across * radius, near.y + down * radius, radius, ratio, 0];
      return { shape, score: scoreOf(pixels, shape, 16, 0.06) - FOR_DISTANCE * (across ** 2 + down ** 2) };
    }),
  );
  return bestOf(guesses);
}

/** `pixels` is the whole photo, which may be scaled down, and `near` is about the middle of a wheel in it. */
export function findRim(pixels: Pixels, near: Point): Ellipse {
  const longer = Math.max(pixels.width, pixels.height);
  const guesses: Guess[] = [];
  for (let radius = longer * RADIUS.least; radius < longer * RADIUS.most; radius *= 1.08)
    guesses.push(...RATIOS.map((ratio) => placed(pixels, near, radius, ratio)));
  const likely = guesses.toSorted((first, second) => second.score - first.score).slice(0, REFINED);
  return ellipseOf(bestOf(likely.map(({ shape }) => refined(pixels, shape))).shape);
}
