// The trim on the inside of a left door. It has no lettering, because the right door is its mirror image.
import { MathUtils } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { circle, cylinder, lathe, lift, move, rotate, roundedBox, tube } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { fromAfar } from '../body/from-afar.ts';
import { pad, rectangle } from './pad.ts';
import { patch } from './printing.ts';
import { span } from '../kit/sheet.ts';
import { TRIM } from '../kit/trim.ts';
import { strap } from './webbing.ts';

/** The flat area that the trim may cover: its plane, and its corners as (z, y). */
export interface CardLayout {
  x: number;
  rear: { foot: Point; top: Point };
  front: { foot: Point; top: Point };
}

export interface CardDesign {
  /** The roll under the window, and the armrest. */
  padding: Surface;
  insert: Surface;
  /** The strip that holds the handle. */
  inlay: Surface;
  thread: Surface;
  /** The line of light under the inlay. */
  glow: Surface;
}

/** Converts shares of the card, from its rear and from its foot, to a point on it. */
type OnCard = (forward: number, up: number) => Point;

const HEIGHT = { roll: 0.02, insert: 0.012, inlay: 0.017, armrest: 0.056, pocket: 0.028 };
const SPEAKER_RADIUS = 0.074;

// These outlines are in shares of the card.
// prettier-ignore
const OUTLINES = {
  roll: [[0, 0.87], [1, 0.87], [1, 1], [0, 1]],
  insert: [[0.015, 0.45], [0.6, 0.45], [0.72, 0.85], [0.015, 0.85]],
  inlay: [[0.42, 0.73], [0.99, 0.68], [0.99, 0.85], [0.36, 0.85]],
  armrest: [[0.07, 0.35], [0.56, 0.37], [0.62, 0.47], [0.02, 0.47]],
  pocket: [[0.1, 0.02], [0.68, 0.02], [0.71, 0.22], [0.06, 0.19]],
  pocketMouth: [[0.08, 0.15], [0.68, 0.15], [0.7, 0.3], [0.08, 0.26]],
  elbowPad: [[0.06, 0.5], [0.42, 0.5], [0.46, 0.82], [0.04, 0.82]],
  lid: [[0.12, 0.08], [0.9, 0.08], [0.9, 0.4], [0.1, 0.4]],
} satisfies Record<string, Point[]>;

function placeOn({ rear, front }: CardLayout): OnCard {
  return (forward, up) => {
    const along = (axis: 0 | 1) => {
      const [from = 0, to = 0] = [rear, front].map(({ foot, top }) => MathUtils.lerp(foot[axis], top[axis], up));
      return MathUtils.lerp(from, to, forward);
    };
    return [along(0), along(1)];
  };
}

function outlineOn(on: OnCard, name: keyof typeof OUTLINES): Point[] {
  return OUTLINES[name].map((shares) => on(...shares));
}

/** Turns trim from the XY plane to face the cabin. From afar it needs no material that a bare door lacks. */
function hung(trim: Model, { x }: CardLayout): Model {
  return fromAfar(move(rotate(trim, [0, -90, 0]), [x, 0, 0]), { satin: 'matte', metal: 'matte', gloss: 'matte' });
}

function speaker(radius: number): Model {
  const ring: Point[] = [
    [radius + 0.008, 0],
    [radius + 0.005, 0.009],
    [radius, 0.009],
    [radius - 0.002, 0.005],
  ];
  return atBothLevels(
    (density) => [
      piece(
        lathe(density > 1 ? ring : ring.filter((_, index) => index % 2 === 0), {
          axis: 'z',
          segments: 12 * density,
          crease: 60,
        }),
        TRIM.alloy,
      ),
      ...patch(circle(radius, 12 * density), 12, { ...TRIM.speakerMesh, colour: '#55585d' }),
    ],
    4,
  );
}

/** A lever in its recess, with the lock's button ahead of it. */
function handle(): Model {
  const lever: Vector[] = [
    [0.052, 0.002, 0],
    [0.036, 0.003, 0.011],
    [-0.01, 0.004, 0.013],
    [-0.052, 0.004, 0.01],
  ];
  return [
    ...pad(rectangle(0.14, 0.05), { height: 0.003, radius: 0.02, surface: TRIM.darkAlloy }),
    ...pad(rectangle(0.13, 0.04), { height: 0.004, radius: 0.017, surface: TRIM.hollow }),
    piece(
      tube(lever, (share) => 0.0085 - 0.003 * share, { sides: 12 }),
      TRIM.alloy,
    ),
    piece(roundedBox([0.02, 0.016, 0.008], 0.003, [0.09, 0, 0]), TRIM.alloy),
  ];
}

/** The switches of the windows and the mirrors, on a plate that faces up. */
function switches(): Model {
  return [
    piece(roundedBox([0.13, 0.008, 0.038], 0.003), TRIM.glass),
    ...[-0.04, -0.008].map((x) => piece(roundedBox([0.024, 0.01, 0.022], 0.003, [x, 0.005, 0]), TRIM.alloy)),
    piece(cylinder([0.038, 0, 0], [0.038, 0.016, 0], 0.01, { sides: 18, bevel: 0.002 }), TRIM.alloy),
  ];
}

function fittings(on: OnCard, { padding, glow }: CardDesign): Model {
  const at = (forward: number, up: number, height: number) => lift(on(forward, up), height, 'z');
  const pull = [at(0.56, 0.42, 0.034), at(0.62, 0.49, 0.046), at(0.675, 0.6, 0.036), at(0.7, 0.68, 0)];
  const light = span(0, 1, 6).map((share) =>
    at(MathUtils.lerp(0.43, 0.98, share), MathUtils.lerp(0.722, 0.672, share), HEIGHT.insert),
  );
  return [
    ...move(handle(), at(0.59, 0.785, HEIGHT.inlay)),
    ...move(switches(), at(0.47, 0.47, HEIGHT.armrest / 2 - 0.004)),
    ...move(speaker(0.02), at(0.9, 0.765, HEIGHT.inlay - 0.004)),
    piece(tube(pull, 0.013, { sides: 14, segments: 18 }), padding),
    piece(tube(light, 0.0018, { sides: 6, segments: 6 }), glow),
    piece(roundedBox([0.05, 0.016, 0.006], 0.002, at(0.035, 0.07, 0), 1), TRIM.red),
  ];
}

/** A padded card with an armrest, a pocket, speakers and switches. */
export function doorCard(layout: CardLayout, design: CardDesign): Model {
  const { padding, insert, inlay, thread } = design;
  const on = placeOn(layout);
  const closeUp = [
    ...pad(outlineOn(on, 'roll'), { height: HEIGHT.roll, radius: 0.035, surface: padding, thread }),
    ...pad(outlineOn(on, 'inlay'), { height: HEIGHT.inlay, radius: 0.014, surface: inlay }),
    ...pad(outlineOn(on, 'pocketMouth'), { height: 0.002, surface: TRIM.hollow }),
    ...pad(outlineOn(on, 'pocket'), { height: HEIGHT.pocket, radius: 0.05, surface: TRIM.greyPlastic }),
    ...fittings(on, design),
  ];
  const trim = [
    ...pad(outlineOn(on, 'insert'), { height: HEIGHT.insert, radius: 0.05, surface: insert, thread }),
    ...pad(outlineOn(on, 'armrest'), { height: HEIGHT.armrest, radius: 0.035, surface: padding, thread }),
    ...move(speaker(SPEAKER_RADIUS), lift(on(0.85, 0.22), 0, 'z')),
    ...fine(closeUp),
  ];
  return hung(trim, layout);
}

/** A racing door has only a pad for the elbow, a strap to pull it shut, and a bolted lid over the window's winder. */
export function strippedCard(layout: CardLayout, colour: string): Model {
  const on = placeOn(layout);
  const at = (forward: number, up: number, height = 0) => lift(on(forward, up), height, 'z');
  const webbing: Surface = { material: 'matte', colour, grain: 'cloth' };
  const loop = [
    at(0.54, 0.78, 0.004),
    at(0.57, 0.68, 0.03),
    at(0.61, 0.62, 0.04),
    at(0.65, 0.68, 0.03),
    at(0.68, 0.78, 0.004),
  ];
  const washer = [piece(cylinder([0, 0, 0], [0, 0, 0.009], 0.008, { sides: 12, bevel: 0.002 }), TRIM.alloy)];
  const bolts = [
    ...span(0.15, 0.86, 4).flatMap((forward) => [at(forward, 0.115), at(forward, 0.365)]),
    at(0.54, 0.77),
    at(0.68, 0.77),
  ];
  const closeUp = [
    ...pad(outlineOn(on, 'elbowPad'), { height: 0.018, radius: 0.05, surface: TRIM.suede, thread: webbing }),
    ...pad(outlineOn(on, 'lid'), { height: 0.005, surface: TRIM.darkAlloy }),
    ...bolts.flatMap((place) => move(washer, place)),
  ];
  return hung([...strap({ points: loop, across: [0, 0.5, 1] }).webbing(0.026, webbing), ...fine(closeUp)], layout);
}
