import { piece, type Model, type Surface } from '../../modelling/model.ts';
import { bothSides, extrusion, lift, rounded, times, type Point } from '../../modelling/shapes.ts';
import { split } from '../body/cut.ts';
import { ease, ledge } from '../body/field.ts';
import { atEach } from '../body/hardware.ts';
import { UP } from '../kit/directions.ts';
import { panel } from '../body/panel.ts';
import { socketScrew } from '../body/socket-screw.ts';
import { CARBON, PIANO_BLACK, PLASTIC } from '../body/surfaces.ts';
import { flank, sculpted } from './blueprint.ts';
import { plate, screwsOn } from './plates.ts';
import { ARCH_LIPS, cutPanel } from './seams.ts';
import { TRIM_DETAIL } from './trim.ts';

const BLADE_Y: Point = [0.128, 0.144];
const [BACK_Z, FRONT_Z] = [-0.93, 0.97];

/** A painted sill whose lower part, below `line`, is trim that stands out by `reach`. */
function sill(line: (z: number) => number, reach: number, trim: Surface): Model {
  const body = sculpted({
    flank: (z, y) => reach * ledge(line(z) - y, 0.06) * ease(Math.abs(z), 1.05, 0.6),
    creases: [{ line: (_, y, z) => line(z) - y, where: (x) => 0.7 - x }],
  });
  const [lower, upper] = split(cutPanel('skirt', body), (_, y, z) => y - line(z) - 0.004);
  return [
    ...panel(upper, { flanged: ARCH_LIPS }),
    ...panel(lower, { surface: trim, detail: TRIM_DETAIL, flanged: ARCH_LIPS }),
  ];
}

export function standardSkirts(): Model {
  return bothSides(sill(() => 0.19, 0.018, PIANO_BLACK));
}

export function sportSkirts(): Model {
  return bothSides(sill((z) => 0.205 + 0.05 * ease(z, -0.2, -0.75), 0.055, CARBON));
}

export function raceSkirts(): Model {
  const edge = times(9, (step): Point => {
    const z = BACK_Z + ((FRONT_Z - BACK_Z) * step) / 8;
    return [0.955 + 0.012 * z * z - 0.014 * z, z];
  });
  const plan: Point[] = [[flank(0.15, 0) - 0.06, BACK_Z], ...edge, [flank(0.15, 0) - 0.06, FRONT_Z]];
  const [bottom, top] = BLADE_Y;
  const bladeScrews = edge.slice(1, -1).map(([x, z]) => lift([x - 0.025, z], top, 'y'));
  const fence = (x: number, z: number, run: number, height: number) => {
    const side: Point[] = [
      [z, bottom],
      [z + run, bottom],
      [z + run * 0.9, bottom + 0.025],
      [z + run * 0.15, bottom + height],
      [z, bottom + height],
    ];
    const screws = [0.15, 0.75].map((share): Point => [z + run * share, bottom + 0.013]);
    return [...plate(side, x - 0.004), ...screwsOn(x, screws)];
  };
  return bothSides([
    ...sill(() => 0.225, 0.03, CARBON),
    piece(extrusion(rounded(plan, 0.02, 2), BLADE_Y, { axis: 'y', bevel: 0.005 }), PLASTIC),
    ...atEach(socketScrew(0.008), bladeScrews, UP),
    ...fence(0.975, BACK_Z, 0.28, 0.13),
    ...fence(0.952, FRONT_Z, -0.2, 0.09),
  ]);
}
