/** Shapes of one piece. Those with a direction point to the left, which is ahead on the vehicle's left side. */
import type { Flat } from './projection.ts';
import { ellipse, LEAN, leaning, noise, polygon, times, type Outline } from './path.ts';

export const circle: Outline = () => ellipse([50, 50], 50);
export const ring: Outline = () => ellipse([50, 50], 50) + ellipse([50, 50], 46, 46, true);
export const wedge: Outline = () => 'M0 100L100 0V100Z';
export const spear: Outline = () => 'M0 50L100 0V100Z';
export const swoosh: Outline = () => 'M0 100C40 96 74 76 100 0C88 84 60 102 0 100Z';
export const bolt: Outline = () => 'M0 78L44 22L43 46L74 6L73 28L100 0V50L62 84L63 60L33 100L34 68Z';

export const slant: Outline = (aspect) => {
  const lean = Math.min((100 * LEAN) / aspect, 96);
  return leaning(0, 100 - lean, lean);
};

export const star: Outline = () =>
  polygon(
    times(10, (at): Flat => {
      const [angle, radius] = [(at * Math.PI) / 5, at % 2 ? 0.382 : 1];
      return [50 + 52.5 * radius * Math.sin(angle), 55.3 - 55.3 * radius * Math.cos(angle)];
    }),
  );

/** The thickness of `kick`, as a share of its height, and the angle at which it rises. */
export const KICK = { thickness: 0.075, degrees: 52 };

/** A stripe along the bottom that bends up to the top right corner. */
export const kick: Outline = (aspect) => {
  const angle = (KICK.degrees * Math.PI) / 180;
  const [thick, round] = [KICK.thickness * 100, 14];
  const edge = (level: number, end: number): Flat[] => {
    const corner = end - level / Math.tan(angle) / aspect;
    const bend = times(13, (step): Flat => {
      const [before, after] = [(1 - step / 12) ** 2 * round, (step / 12) ** 2 * round];
      return [corner + (after * Math.cos(angle) - before) / aspect, level - after * Math.sin(angle)];
    });
    return [[0, level], ...bend, [end, 0]];
  };
  return polygon([...edge(100, 100), ...edge(100 - thick, 100 - thick / Math.sin(angle) / aspect).toReversed()]);
};

/** For each tongue of `flames`: where it ends, and how far back the gap below it reaches. */
const TONGUES: [tip: number, gap: number][] = [
  [70, 30],
  [100, 44],
  [82, 26],
  [93, 36],
  [62, 0],
];

/** Flames that start at the left edge. */
export const flames: Outline = () => {
  const pitch = 100 / (TONGUES.length - 0.3);
  const wave = (x: number, at: number) => Math.sin(x / 6.5 + at * 0.5) * pitch * 0.3 * Math.min(x / 45, 1);
  const edge = (at: number, tip: number, root: number, sign: number) =>
    times(33, (step): Flat => {
      const along = (step / 32) ** 2;
      const x = root + (tip - root) * along;
      // A tongue narrows quickly from its root, which makes the gap between two of them round.
      const half = 0.5 * (1 - along ** 2) * (1 - 0.42 * Math.sqrt(1 - (1 - Math.min(along * 5, 1)) ** 2));
      return [x, pitch * (at + 0.35 + sign * half) + wave(x, at * along)];
    });
  return polygon(
    TONGUES.flatMap(([tip, gap], at) => [
      ...edge(at, tip, TONGUES[at - 1]?.[1] ?? 0, -1),
      ...edge(at, tip, gap, 1).toReversed(),
    ]),
  );
};

const PEAKS: Flat[] = [
  [0, 100],
  [14, 66],
  [20, 76],
  [33, 34],
  [41, 56],
  [56, 0],
  [66, 38],
  [73, 22],
  [86, 62],
  [91, 54],
  [100, 100],
];

export const mountains: Outline = () =>
  polygon(
    PEAKS.flatMap(([x, y], at) => {
      const next = PEAKS[at + 1];
      const crag = (step: number): Flat => [
        x + (((next?.[0] ?? x) - x) * step) / 4,
        y + (((next?.[1] ?? y) - y) * step) / 4 + (step && (noise(at, step) - 0.5) * 9),
      ];
      return times(next ? 4 : 1, crag);
    }),
  );

/** A row of fir trees that grow toward the right. */
export const forest: Outline = (aspect) => {
  const count = Math.min(Math.max(Math.round(aspect * 3.6), 2), 60);
  const [pitch, tiers] = [100 / count, 5];
  const tree = (at: number): Flat[] => {
    const height = 100 * (0.35 + (0.65 * (at + 1)) / count) * (0.62 + 0.38 * noise(at, 7));
    const flank = (sign: number) =>
      times(tiers * 2 - 1, (step): Flat => {
        const tier = (Math.floor(step / 2) + 1) / tiers;
        return [pitch * (at + 0.5 + sign * tier * (step % 2 ? 0.24 : 0.5)), 100 - height * (1 - tier * 0.86)];
      });
    return [...flank(-1).toReversed(), [pitch * (at + 0.5), 100 - height], ...flank(1)];
  };
  return polygon([[0, 100], ...times(count, tree).flat(), [100, 100]]);
};
