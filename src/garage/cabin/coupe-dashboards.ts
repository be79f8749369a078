// The coupe's dashboards have a brow over an inlaid band, round vents, and a stack that sweeps down to the console.
import { MathUtils } from 'three';
import type { Model } from '../../modelling/model.ts';
import type { Point } from '../../modelling/shapes.ts';
import { centreConsole, deckOf } from './console.ts';
import { bareColumn, binnacle, fitterOf, gloveBoxLatch, shroudedColumn } from './dashboard.ts';
import type { DashboardLayout } from './dashboard-layout.ts';
import { fascia } from './fascia.ts';
import type { ProfilePoint } from './fascia.ts';
import { gauge, twinDials } from './instruments.ts';
import { lapDisplay, navigation, screen } from './screens.ts';
import { climatePanel, knob, racePanel, roundVent } from './switchgear.ts';
import { INK, lit, TRIM } from '../kit/trim.ts';

export const COUPE_CABIN: DashboardLayout = {
  width: 1.47,
  cowl: { y: 0.925, z: 0.76, sweep: 0.22 },
  seat: [0.38, 0.2, -0.42],
  tunnel: { halfWidth: 0.17, top: 0.5, endZ: -0.72 },
};

const BAND = { y: 0.615, z: 0.688 };
const BINNACLE = { y: 0.665, z: 0.648, leanDegrees: 10 };
const STACK = { footZ: 0.555, topZ: 0.665, topY: 0.555 };
/** Places on the profile. */
const [BROW, BAND_TOP, BAND_FOOT, KNEE] = [1, 3, 4, 7];

const [DRIVER_X] = COUPE_CABIN.seat;
const DECK = deckOf(COUPE_CABIN);
const fit = fitterOf(COUPE_CABIN);

function profile(footY: number): ProfilePoint[] {
  return [
    [0.73, 0.692],
    [0.67, 0.675, 0.025],
    [0.672, 0.659, 0.025],
    [0.698, 0.652],
    [0.698, 0.575],
    [0.668, 0.563, 0.025],
    [0.674, MathUtils.lerp(0.565, footY, 0.4), 0.025],
    [0.73, footY + 0.02],
    [0.82, footY],
  ];
}

const STACK_TOP: Point[] = [
  [STACK.footZ - 0.02, DECK + 0.004],
  [STACK.footZ, DECK + 0.03],
  [STACK.topZ, STACK.topY],
  [STACK.topZ + 0.2, STACK.topY],
];

function onStack(panel: Model): Model {
  const [footY, share] = [DECK + 0.03, 0.6];
  const lean = MathUtils.radToDeg(Math.atan2(STACK.topZ - STACK.footZ, STACK.topY - footY));
  return fit(
    panel,
    [0, MathUtils.lerp(footY, STACK.topY, share), MathUtils.lerp(STACK.footZ, STACK.topZ, share) - 0.005],
    lean,
  );
}

function behindWheel(instruments: Model): Model {
  return fit(instruments, [DRIVER_X, BINNACLE.y, BINNACLE.z], BINNACLE.leanDegrees);
}

export function touringDashboard(): Model {
  const outerVent = COUPE_CABIN.width / 2 - 0.09;
  return [
    ...fascia(COUPE_CABIN, {
      profile: profile(0.41),
      strips: [
        [BAND_TOP, TRIM.leather],
        [BAND_FOOT, TRIM.carbon],
        [KNEE, TRIM.hide],
      ],
      seams: [
        [BROW - 0.3, TRIM.hide],
        [BAND_FOOT + 1.55, TRIM.thread],
      ],
      beads: [
        [BAND_FOOT + 0.6, 0.0045, TRIM.alloy],
        [BAND_TOP - 0.4, 0.0018, lit('#ffb469')],
      ],
    }),
    ...[outerVent, -outerVent, -0.08, 0, 0.08].flatMap((x) => fit(roundVent(0.029), [x, BAND.y, BAND.z])),
    ...fit(screen(0.27, 0.115, navigation), [0, 0.715, 0.662], 12),
    ...fit(knob(0.015, lit('#a8140e'), 'START'), [DRIVER_X - 0.225, BAND.y, BAND.z]),
    ...fit(gloveBoxLatch(), [-DRIVER_X, 0.515, 0.668]),
    ...behindWheel([...binnacle(TRIM.leather, TRIM.hide), ...twinDials(40, INK.blue)]),
    ...shroudedColumn(COUPE_CABIN),
    ...onStack(climatePanel(0.018, TRIM.glass)),
    ...centreConsole(COUPE_CABIN, {
      front: STACK_TOP,
      surface: TRIM.leather,
      plate: TRIM.carbon,
      thread: TRIM.hide,
      armrest: TRIM.hide,
    }),
  ];
}

export function raceDashboard(): Model {
  const gauges = ['OIL', 'WATER', 'FUEL'].flatMap((unit, index) =>
    fit(gauge(0.03, { marks: 4, step: 2, unit, reading: 0.3 + 0.2 * index }, INK.amber), [
      0.08 * (1 - index),
      BAND.y,
      BAND.z,
    ]),
  );
  return [
    ...fascia(COUPE_CABIN, {
      profile: profile(0.47),
      strips: [
        [BAND_TOP, TRIM.suede],
        [KNEE, TRIM.carbon],
      ],
      seams: [[BROW - 0.3, TRIM.red]],
      beads: [[BAND_FOOT + 0.6, 0.003, TRIM.red]],
    }),
    ...gauges,
    ...behindWheel([...binnacle(TRIM.suede, TRIM.red), ...screen(0.23, 0.105, lapDisplay)]),
    ...bareColumn(COUPE_CABIN),
    ...onStack(racePanel()),
    ...centreConsole(COUPE_CABIN, { front: STACK_TOP, surface: TRIM.carbon, plate: TRIM.darkAlloy, thread: TRIM.red }),
  ];
}
