// The pickup's dashboards are upright and square, with a tower in the middle and controls for gloved hands.
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, fine, piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, cylinder, move, roundedBox, tube, type Point } from '../../modelling/shapes.ts';
import { centreConsole, deckOf } from '../cabin/console.ts';
import { bareColumn, binnacle, fitterOf, gloveBoxLatch, shroudedColumn } from '../cabin/dashboard.ts';
import { fascia, type ProfilePoint } from '../cabin/fascia.ts';
import { twinDials } from '../cabin/instruments.ts';
import { lapDisplay, navigation, screen, tripMeter } from '../cabin/screens.ts';
import { climatePanel, knob, racePanel, roundVent, slattedVent, toggles } from '../cabin/switchgear.ts';
import { INK, TRIM } from '../kit/trim.ts';
import { CABIN } from './layout.ts';

const PROFILE: ProfilePoint[] = [
  [0.75, 0.708],
  [0.69, 0.702],
  [0.678, 0.676],
  [0.698, 0.664],
  [0.698, 0.552],
  [0.68, 0.542],
  [0.682, 0.49],
  [0.73, 0.41],
  [0.83, 0.39],
];
/** Places on the profile. */
const [BROW, BAND_TOP, BAND_FOOT, KNEE] = [1, 3, 4, 7];
const BAND = { y: 0.608, z: 0.688 };
const TOWER = { width: 0.35, height: 0.35, y: 0.56, z: 0.632, leanDegrees: 8 };
const BINNACLE = { y: 0.665, z: 0.648, leanDegrees: 10, roundness: 0.36 };

const [DRIVER_X] = CABIN.seat;
const OUTER_VENT_X = CABIN.width / 2 - 0.085;
const DECK = deckOf(CABIN);
const fit = fitterOf(CABIN);
const CONSOLE_FRONT: Point[] = [
  [0.6, DECK],
  [0.66, DECK + 0.12],
  [0.9, DECK + 0.12],
];

function slab(top: Surface, band: Surface, knee: Surface, thread: Surface): Model {
  return fascia(CABIN, {
    profile: PROFILE,
    strips: [
      [BAND_TOP, top],
      [BAND_FOOT, band],
      [KNEE, knee],
    ],
    seams: [
      [BROW + 0.3, thread],
      [BAND_FOOT + 1.5, thread],
    ],
    beads: [[BAND_FOOT + 0.6, 0.004, TRIM.darkAlloy]],
  });
}

/** A bolted box that holds the screen, with `vent` on each side of it, and a row of switches over `panel`. */
function tower(surface: Surface, vent: Model, panel: Model): Model {
  const { width, height } = TOWER;
  const bolts = [-1, 1].map((end) => {
    const [x, y] = [width / 2 - 0.024, end * (height / 2 - 0.024)];
    return piece(cylinder([x, y, 0], [x, y, 0.004], 0.007, { sides: 6 }), TRIM.alloy);
  });
  const face = [
    ...atBothLevels((density) => piece(roundedBox([width, height, 0.2], 0.018, [0, 0, -0.1], density), surface), 4),
    ...move(screen(0.22, 0.125, navigation), [0, 0.088, 0.008]),
    ...bothSides([...move(vent, [0.138, 0.075, 0.001]), ...fine(bolts)]),
    ...move(toggles(['LAMP', 'WINCH', 'AIR', 'LOCK', 'AUX'], 0.042), [0, -0.002, 0]),
    ...move(panel, [0, -0.095, 0.005]),
    ...move(knob(0.021, TRIM.plastic, '4H'), [-0.133, -0.08, 0]),
    ...move(knob(0.021, TRIM.plastic, 'TOW'), [0.133, -0.08, 0]),
  ];
  return fit(face, [0, TOWER.y, TOWER.z], TOWER.leanDegrees);
}

function grabHandle(surface: Surface): Model {
  const bow: Vector[] = [
    [-0.14, 0, -0.01],
    [-0.125, 0, 0.04],
    [0, 0, 0.05],
    [0.125, 0, 0.04],
    [0.14, 0, -0.01],
  ];
  const handle = atBothLevels((density) =>
    piece(tube(bow, 0.013, { sides: 7 * density, segments: 12 * density }), surface),
  );
  return fit(handle, [-DRIVER_X - 0.02, BAND.y, BAND.z]);
}

function behindWheel(surface: Surface, thread: Surface, instruments: Model): Model {
  return fit(
    [...binnacle(surface, thread, BINNACLE.roundness), ...instruments],
    [DRIVER_X, BINNACLE.y, BINNACLE.z],
    BINNACLE.leanDegrees,
  );
}

function roadFittings(outerVent: Model): Model {
  return [
    ...bothSides(fit(outerVent, [OUTER_VENT_X, BAND.y, BAND.z])),
    ...fit(gloveBoxLatch(), [-DRIVER_X, 0.49, 0.68]),
    ...shroudedColumn(CABIN),
  ];
}

export function utilityDashboard(): Model {
  const orange: Surface = { ...TRIM.plastic, colour: '#e0701c' };
  return [
    ...slab(TRIM.plastic, TRIM.darkAlloy, TRIM.greyPlastic, orange),
    ...tower(TRIM.greyPlastic, slattedVent(0.044, 0.11, orange), climatePanel(0.021, TRIM.plastic)),
    ...roadFittings(slattedVent(0.07, 0.092, orange)),
    ...grabHandle(TRIM.plastic),
    ...behindWheel(TRIM.plastic, orange, twinDials(25, INK.amber)),
    ...centreConsole(CABIN, {
      front: CONSOLE_FRONT,
      surface: TRIM.plastic,
      plate: TRIM.darkAlloy,
      thread: orange,
      armrest: TRIM.hide,
    }),
  ];
}

export function luxuryDashboard(): Model {
  return [
    ...slab(TRIM.leather, TRIM.walnut, TRIM.hide, TRIM.thread),
    ...tower(TRIM.leather, roundVent(0.021), climatePanel(0.021, TRIM.walnut)),
    ...roadFittings(roundVent(0.036)),
    ...grabHandle(TRIM.hide),
    ...behindWheel(TRIM.leather, TRIM.thread, twinDials(25, INK.blue)),
    ...centreConsole(CABIN, {
      front: CONSOLE_FRONT,
      surface: TRIM.leather,
      plate: TRIM.walnut,
      thread: TRIM.thread,
      armrest: TRIM.quiltedHide,
    }),
  ];
}

export function raidDashboard(): Model {
  return [
    ...slab(TRIM.suede, TRIM.carbon, TRIM.suede, TRIM.red),
    ...tower(TRIM.darkAlloy, [], racePanel()),
    ...fit(screen(0.19, 0.095, tripMeter), [-DRIVER_X, BAND.y, BAND.z - 0.006]),
    ...behindWheel(TRIM.suede, TRIM.red, screen(0.25, 0.11, lapDisplay)),
    ...bareColumn(CABIN),
    ...centreConsole(CABIN, { front: CONSOLE_FRONT, surface: TRIM.carbon, plate: TRIM.darkAlloy, thread: TRIM.red }),
  ];
}
