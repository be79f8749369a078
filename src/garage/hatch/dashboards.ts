// The hatch's dashboards are a low shelf over one long vent, with free-standing screens and no centre stack.
import { fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { extrusion, move, rotate, roundedBox, roundedRectangle, type Point } from '../../modelling/shapes.ts';
import { centreConsole, deckOf } from '../cabin/console.ts';
import type { DashboardLayout } from '../cabin/dashboard-layout.ts';
import { bareColumn, fitterOf, gloveBoxLatch, shroudedColumn } from '../cabin/dashboard.ts';
import { fascia, type Fascia, type ProfilePoint } from '../cabin/fascia.ts';
import { patch } from '../cabin/printing.ts';
import { digitalCluster, lapDisplay, music, navigation, screen, tripMeter } from '../cabin/screens.ts';
import { keys, racePanel, slattedVent } from '../cabin/switchgear.ts';
import { INK, lit, TRIM } from '../kit/trim.ts';
import { TUNNEL } from './cabin.ts';
import { SEAT } from './chassis.ts';
import { CARD_X } from './seams.ts';

export const HATCH_CABIN: DashboardLayout = {
  width: 2 * CARD_X - 0.006,
  cowl: { y: 0.955, z: 1.02, sweep: 0.17 },
  seat: SEAT,
  tunnel: { ...TUNNEL, endZ: -0.55 },
};

/** The shelf ends in a blade. Under it lie the vent, and then a wing that slopes toward the seats. */
const PROFILE: ProfilePoint[] = [
  [0.8, 0.664],
  [0.715, 0.648, 0.03],
  [0.702, 0.634, 0.03],
  [0.722, 0.626],
  [0.722, 0.584],
  [0.704, 0.576, 0.02],
  [0.664, 0.516, 0.03],
  [0.664, 0.496, 0.03],
  [0.71, 0.482],
  [0.76, 0.41],
  [0.86, 0.39],
];
/** Places on the profile. */
const [BLADE, VENT_TOP, VENT_FOOT, WING_TIP, WING_FOOT] = [1, 3, 4, 6, 8];
const VENT = { y: 0.604, z: 0.713, height: 0.036 };
const DISPLAY = { y: 0.668, z: 0.672, height: 0.118, leanDegrees: 12 };
const WING = { y: 0.548, z: 0.681, leanDegrees: 34 };

const [DRIVER_X] = SEAT;
const DECK = deckOf(HATCH_CABIN);
const fit = fitterOf(HATCH_CABIN);
/** The console stays low, and ends in a tray under the dashboard. */
const TRAY: Point[] = [
  [0.56, DECK + 0.004],
  [0.74, DECK + 0.07],
  [0.8, DECK + 0.2],
  [0.95, DECK + 0.2],
];

function shelf(top: Surface, wing: Surface, thread: Surface, beads: Fascia['beads']): Model {
  const wingSeam: Fascia['seams'][number] = [WING_TIP - 0.12, thread];
  return fascia(HATCH_CABIN, {
    profile: PROFILE,
    strips: [
      [VENT_TOP, top],
      [VENT_FOOT, TRIM.glass],
      [WING_FOOT, wing],
    ],
    seams: [[BLADE - 0.15, thread], ...(wing.material === 'upholstery' ? [wingSeam] : [])],
    beads,
  });
}

/** A screen on a foot, which is turned toward the driver by some degrees. */
function standing(display: Model, x: number, turnDegrees = 0, rise = 0): Model {
  const foot = piece(roundedBox([0.12, 0.07, 0.08], 0.012, [0, -0.025, -0.05], 1), TRIM.plastic);
  const nearer = 0.12 * Math.sin((turnDegrees * Math.PI) / 180);
  return fit(
    rotate([...display, foot], [0, -turnDegrees, 0]),
    [x, DISPLAY.y + rise, DISPLAY.z - nearer],
    DISPLAY.leanDegrees,
  );
}

/** A phone lies on the tray's charging mat. */
function chargingTray(glow: Surface): Model {
  const phone = piece(extrusion(roundedRectangle(0.07, 0.14, 0.012), [0.002, 0.009], { bevel: 0.002 }), TRIM.glass);
  const tray = [
    ...patch(roundedRectangle(0.144, 0.174, 0.016), 1, glow),
    ...patch(roundedRectangle(0.14, 0.17, 0.015), 3, TRIM.hollow),
  ];
  return fit(fine([...tray, ...move([phone], [0.02, 0, 0])]), [0, DECK + 0.038, 0.65], 70);
}

function roadFittings(accent: Surface): Model {
  const vents: Point[] = [
    [0.635, 0.15],
    [-0.635, 0.15],
    [-0.33, 0.42],
  ];
  return [
    ...vents.flatMap(([x, width]) => fit(slattedVent(width, VENT.height, TRIM.darkAlloy), [x, VENT.y, VENT.z])),
    ...standing(screen(0.32, DISPLAY.height, digitalCluster(accent)), DRIVER_X),
    ...standing(screen(0.31, DISPLAY.height, navigation), DRIVER_X - 0.315, 9),
    ...fit(
      keys(['A/C', 'AUTO', 'MAX', '!', 'HEAT', 'PARK', 'ESC'], 0.036, 0.024),
      [0.04, WING.y, WING.z],
      WING.leanDegrees,
    ),
    ...fit(gloveBoxLatch(), [-DRIVER_X, 0.455, 0.722]),
    ...shroudedColumn(HATCH_CABIN),
    ...chargingTray(accent),
  ];
}

export function sportDashboard(): Model {
  return [
    ...shelf(TRIM.plastic, TRIM.dyedCloth, TRIM.red, [
      [VENT_FOOT + 0.75, 0.0022, INK.red],
      [WING_TIP + 0.9, 0.004, TRIM.darkAlloy],
    ]),
    ...roadFittings(INK.red),
    ...centreConsole(HATCH_CABIN, {
      front: TRAY,
      surface: TRIM.plastic,
      plate: TRIM.glass,
      thread: TRIM.red,
      armrest: TRIM.dyedCloth,
    }),
  ];
}

export function loungeDashboard(): Model {
  const glow = lit('#6fd8ff');
  return [
    ...shelf(TRIM.hide, TRIM.walnut, TRIM.thread, [
      [VENT_FOOT + 0.75, 0.0022, glow],
      [WING_TIP + 0.5, 0.005, TRIM.alloy],
    ]),
    ...roadFittings(glow),
    ...standing(screen(0.27, 0.09, music), -DRIVER_X, 0, 0.012),
    ...centreConsole(HATCH_CABIN, {
      front: TRAY,
      surface: TRIM.shadedHide,
      plate: TRIM.walnut,
      thread: TRIM.thread,
      armrest: TRIM.quiltedHide,
    }),
  ];
}

export function rallyDashboard(): Model {
  return [
    ...shelf(TRIM.suede, TRIM.carbon, TRIM.yellow, [[VENT_FOOT + 0.75, 0.003, TRIM.yellow]]),
    ...standing(screen(0.24, 0.11, lapDisplay), DRIVER_X),
    ...standing(screen(0.17, 0.09, tripMeter), -DRIVER_X, 0, 0.012),
    ...fit(racePanel(), [0, 0.58, 0.665], 24),
    ...bareColumn(HATCH_CABIN),
    ...centreConsole(HATCH_CABIN, { front: TRAY, surface: TRIM.carbon, plate: TRIM.darkAlloy, thread: TRIM.yellow }),
  ];
}
