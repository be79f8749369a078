/** Racks are modelled in the vehicle's space. What they carry has its origin on the middle of the deck. */
import type { Vector } from '../../catalog/schema.ts';
import { piece, type Model, type Surface } from '../kit/model.ts';
import { bothSides, extrusion, loft, move, repeat, rotate, rounded, roundedRectangle, times } from '../kit/shapes.ts';
import type { Point } from '../kit/shapes.ts';
import { across, beam, block, pin, pipe, plate } from './fabrication.ts';
import { ALLOY, CLADDING, GUNMETAL, HOLLOW, POWDER_COAT, RECOVERY_RED } from './finishes.ts';

export const DECK = { y: 1.95, frontZ: 0.42, halfWidth: 0.64 };

function platform(backZ: number, feet: number[]): Model {
  const { y, frontZ, halfWidth } = DECK;
  const slats = Math.round((frontZ - backZ) / 0.16);
  const slat = block([2 * halfWidth, 0.02, 0.07], [0, y - 0.01, frontZ - 0.03], POWDER_COAT, 0.004);
  const slots = times(slats - 1, (slot) =>
    roundedRectangle(0.09, 0.016, 0.008, 1).map(([z, up]): Point => [z + frontZ - 0.14 - 0.16 * slot, up + y - 0.024]),
  );
  // prettier-ignore
  const cheek: Point[] = [[frontZ + 0.12, y - 0.11], [frontZ + 0.01, y + 0.005], [backZ, y + 0.005], [backZ - 0.03, y - 0.065], [frontZ - 0.1, y - 0.065]];
  const foot = (z: number) =>
    beam(
      [
        [halfWidth - 0.01, y - 0.04, z],
        [halfWidth - 0.015, 1.8, z],
      ],
      [0.035, 0.1],
      POWDER_COAT,
    );
  // prettier-ignore
  const deflector: Point[] = [[frontZ + 0.12, y - 0.11], [frontZ + 0.01, y], [frontZ, y - 0.004], [frontZ + 0.11, y - 0.114]];
  return [
    ...repeat([slat], slats + 1, [0, 0, (backZ - frontZ + 0.07) / slats]),
    ...bothSides([plate(cheek, [halfWidth, halfWidth + 0.008], 'x', POWDER_COAT, slots), ...feet.map(foot)]),
    plate(deflector, [-halfWidth, halfWidth], 'x', POWDER_COAT),
  ];
}

export function cabRack(): Model {
  return platform(-0.6, [0.25, -0.45]);
}

export function expeditionRack(): Model {
  return platform(-2.46, [0.25, -0.45, -1, -1.65, -2.25]);
}

export function basketRack(): Model {
  const { y, frontZ, halfWidth: x } = DECK;
  // prettier-ignore
  const rail = pipe(across([[x, y, frontZ - 0.04], [x, y + 0.13, frontZ - 0.2], [x, y + 0.13, -0.6]]), 0.015, POWDER_COAT, 0.09);
  const post = (z: number) => pin([x, y, z], [x, y + 0.13, z], 0.012, POWDER_COAT, 8);
  return [...cabRack(), rail, ...bothSides([0.05, -0.22, -0.5].map(post))];
}

function jerryCan(colour: string): Model {
  const steel: Surface = { material: 'satin', colour };
  // prettier-ignore
  const side = rounded([[-0.17, 0], [0.17, 0], [0.17, 0.33], [0.07, 0.39], [-0.17, 0.37]], 0.035);
  const pressing = (lean: number) =>
    beam(
      [
        [0.08, 0.06, -0.11 * lean],
        [0.08, 0.3, 0.11 * lean],
      ],
      [0.012, 0.03],
      steel,
    );
  // prettier-ignore
  const handle = pipe([[0, 0.37, -0.14], [0, 0.425, -0.13], [0, 0.425, 0.03], [0, 0.38, 0.05]], 0.009, steel, 0.02);
  return [
    piece(extrusion(side, [-0.08, 0.08], { axis: 'x', bevel: 0.016 }), steel),
    ...bothSides([pressing(1), pressing(-1)]),
    ...repeat(move([handle], [-0.045, 0, 0]), 3, [0.045, 0, 0]),
    pin([0, 0.35, 0.11], [0, 0.4, 0.14], 0.028, CLADDING),
  ];
}

export function jerryCans(): Model {
  const cans = ['#b3201a', '#b3201a', '#4b5638', '#4b5638'].flatMap((colour, index) =>
    move(jerryCan(colour), [0.28 - 0.186 * index, 0.01, 0]),
  );
  const cradle = plate(roundedRectangle(0.77, 0.37, 0.02), [0, 0.09], 'y', POWDER_COAT, [
    roundedRectangle(0.75, 0.35, 0.015),
  ]);
  const strap = plate(roundedRectangle(0.748, 0.35, 0.02), [0.22, 0.25], 'y', HOLLOW);
  return move([...cans, cradle, strap], [0, 0, -0.15]);
}

export function recoveryKit(): Model {
  const orange: Surface = { material: 'satin', colour: '#e5620f' };
  const studs = times(7, (line) =>
    repeat(
      [pin([-0.11, 0.02, 0.1 * line - 0.3], [-0.11, 0.042, 0.1 * line - 0.3], 0.012, orange, 5)],
      4,
      [0.073, 0, 0],
    ),
  );
  const board = [
    piece(extrusion(roundedRectangle(0.32, 0.86, 0.08), [0, 0.028], { axis: 'y', bevel: 0.008 }), orange),
    ...studs.flat(),
  ];
  // prettier-ignore
  const shovel = [
    pin([0, 0.03, -0.36], [0, 0.03, 0.16], 0.016, { ...CLADDING, colour: '#a97c47' }),
    plate(rounded([[-0.1, 0.14], [0.1, 0.14], [0.1, 0.33], [0, 0.43], [-0.1, 0.33]], 0.04), [0.018, 0.026], 'y', GUNMETAL),
    pipe([[0, 0.03, -0.35], [0.06, 0.03, -0.44], [-0.06, 0.03, -0.44], [0, 0.03, -0.35]], 0.01, CLADDING, 0.02),
  ];
  // prettier-ignore
  const jack = [block([0.02, 0.045, 0.86], [0, 0.03, 0], RECOVERY_RED), block([0.07, 0.09, 0.14], [0, 0.05, -0.2], GUNMETAL), pin([0.03, 0.08, -0.2], [0.03, 0.06, 0.4], 0.012, GUNMETAL), block([0.11, 0.1, 0.015], [0, 0.05, -0.43], GUNMETAL)];
  return [
    ...repeat(move(board, [0.33, 0, 0]), 2, [0, 0.042, 0]),
    ...move(shovel, [-0.04, 0, 0]),
    ...move(jack, [-0.35, 0, 0]),
  ];
}

function hardCase([width, height, length]: Vector, colour: string): Model {
  const shell: Surface = { material: 'satin', colour };
  const rib = (z: number) => block([width + 0.012, height + 0.008, 0.04], [0, height / 2 + 0.004, z], shell, 0.03);
  const latch = (z: number) => block([width + 0.03, 0.06, 0.04], [0, height * 0.68, z], ALLOY, 0.004);
  return [
    block([width, height, length], [0, height / 2, 0], shell, 0.03),
    block([width + 0.016, 0.022, length + 0.016], [0, height * 0.7, 0], CLADDING),
    ...[-0.36, 0, 0.36].map((share) => rib(share * length)),
    ...[-0.2, 0.2].map((share) => latch(share * length)),
  ];
}

export function hardCases(): Model {
  return [
    ...move(hardCase([0.46, 0.27, 0.82], '#a08f6a'), [0.27, 0, 0]),
    ...move(hardCase([0.44, 0.22, 0.66], '#3c4034'), [-0.26, 0, -0.06]),
  ];
}

const TENT = { width: 1.3, length: 1.96 };

function tentShell(from: number, to: number): Model {
  const rim = roundedRectangle(TENT.width, TENT.length, 0.1, 4);
  return [piece(extrusion(rim, [from, to], { axis: 'y', bevel: 0.022 }), POWDER_COAT)];
}

function tentLid(): Model {
  const rib = block([0.07, 0.02, TENT.length - 0.3], [-0.42, 0.075, 0], POWDER_COAT, 0.009);
  return [...tentShell(0, 0.075), ...repeat([rib], 4, [0.28, 0, 0])];
}

export function foldedTent(): Model {
  const latch = (z: number) => block([TENT.width + 0.016, 0.07, 0.04], [0, 0.09, z], ALLOY, 0.004);
  return [...tentShell(0, 0.09), ...move(tentLid(), [0, 0.085, 0]), ...[-0.6, 0.6].map(latch)];
}

export function pitchedTent(): Model {
  const degrees = 32;
  const canvas: Surface = { material: 'matte', colour: '#b99a62' };
  const gauze: Surface = { material: 'matte', colour: '#22231f' };
  const [x, hinge] = [TENT.width / 2 - 0.04, TENT.length / 2];
  /** A point under the lid, as (z, y), by its distance from the hinge. */
  const lid = (reach: number): Point => [
    hinge - reach * Math.cos((degrees * Math.PI) / 180),
    0.09 + reach * Math.sin((degrees * Math.PI) / 180),
  ];
  const [peakZ, peakY] = lid(TENT.length - 0.06);
  const walls = [-x, x].map((side) =>
    [lid(0.04), lid(TENT.length - 0.06), [0.04 - hinge, 0.08] satisfies Point].map(([z, y]): Vector => [side, y, z]),
  );
  // prettier-ignore
  const window = plate(rounded([[0.2, 0.22], [-0.55, 0.74], [-0.72, 0.22]], 0.09), [-x - 0.003, x + 0.003], 'x', gauze);
  const onBack = (share: number, out: number): Point => [
    0.04 - hinge + (peakZ + hinge - 0.04) * share - out,
    0.08 + (peakY - 0.08) * share,
  ];
  const doorway = plate(
    [onBack(0.1, 0.004), onBack(0.8, 0.004), onBack(0.8, -0.01), onBack(0.1, -0.01)],
    [-0.42, 0.42],
    'x',
    gauze,
  );
  const [rollZ, rollY] = onBack(0.84, 0.02);
  const [strutZ, strutY] = lid(1.15);
  return [
    ...tentShell(0, 0.09),
    ...move(rotate(move(tentLid(), [0, 0, -hinge]), [degrees, 0, 0]), [0, 0.08, hinge]),
    piece(loft(walls), canvas),
    window,
    doorway,
    pin([-0.46, rollY, rollZ], [0.46, rollY, rollZ], 0.035, canvas),
    ...bothSides([pin([x + 0.025, 0.08, 0.45], [x + 0.025, strutY, strutZ], 0.009, ALLOY, 6)]),
  ];
}
