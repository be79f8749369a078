import { MathUtils } from 'three';
import type { Slot, Vector } from '../../catalog/schema.ts';
import { piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import {
  cylinder,
  fill,
  loft,
  meshOf,
  mirror,
  move,
  rotate,
  roundedBox,
  roundedRectangle,
  tube,
} from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import { centreConsole, pedals } from './console.ts';
import type { DashboardLayout } from './dashboard-layout.ts';
import { dial, knob, lapDisplay, mapScreen, roundVent, slattedVent } from './instruments.ts';
import { fromSeat, DRIVING_POSITION } from './driving-position.ts';
import { sheet, span, interpolatePoints } from './sheet.ts';
import { BOSS_DEPTH } from './steering-wheels.ts';
import { TRIM } from './trim.ts';

/** The fascia's dimensions, in seat space. */
const FASCIA = { z: 0.69, brow: 0.68, band: 0.615, foot: 0.41 };
/** The indices of the points in the dashboard's cross-section. */
const [COWL, BROW, BAND_TOP, BAND_FOOT, KNEE, UNDERSIDE] = [0, 3, 5, 6, 9, 11];

const STYLES: Record<DashboardLayout['style'], { top: Surface; band: Surface; roll: Surface }> = {
  touring: { top: TRIM.leather, band: TRIM.carbon, roll: TRIM.hide },
  sport: { top: TRIM.leather, band: TRIM.hide, roll: TRIM.plastic },
  utility: { top: TRIM.leather, band: TRIM.darkAlloy, roll: TRIM.greyPlastic },
  race: { top: TRIM.suede, band: TRIM.carbon, roll: TRIM.carbon },
};

/** The section at `x` as (z, y), from the windscreen over the brow and down to the footwell. */
function section({ width, cowl, seat, style }: DashboardLayout, x: number): Point[] {
  const outboard = (2 * x) / width;
  const face = seat[2] + FASCIA.z;
  const [cowlZ, cowlY] = [cowl.z - cowl.sweep * outboard ** 2, cowl.y - (cowl.drop ?? 0.02) * outboard ** 2];
  const brow = seat[1] + FASCIA.brow - 0.012 * outboard ** 4;
  const lip = face - 0.02 - 0.025 * outboard ** 6;
  const band = seat[1] + FASCIA.band;
  const foot = seat[1] + FASCIA.foot + (style === 'race' ? 0.06 : 0);
  return [
    [cowlZ, cowlY - 0.012],
    [(cowlZ + face) / 2, Math.max(brow, (cowlY + brow) / 2) + 0.012],
    [face + 0.04, brow + 0.014],
    [lip, brow - 0.004],
    [lip + 0.002, brow - 0.02],
    [face + 0.008, brow - 0.026],
    [face + 0.008, band - 0.04],
    [lip - 0.002, band - 0.052],
    [lip + 0.004, MathUtils.lerp(band - 0.05, foot, 0.4)],
    [face + 0.04, foot + 0.02],
    [face + 0.13, foot],
    [Math.max(cowlZ, face + 0.16), foot + 0.04],
  ];
}

function body(layout: DashboardLayout): Model {
  const { top, band, roll } = STYLES[layout.style];
  const half = layout.width / 2;
  const stations = span(-half, half, 16);
  const at = (round: number, x: number): Vector => {
    const [z, y] = interpolatePoints(section(layout, x), round);
    return [x, y, z];
  };
  const strips: [number[], Surface][] = [
    [span(COWL, BAND_TOP, 10), top],
    [[BAND_TOP, BAND_FOOT], band],
    [span(BAND_FOOT, KNEE, 6), roll],
    [span(KNEE, UNDERSIDE, 2), TRIM.plastic],
  ];
  const bead = (round: number, radius: number, surface: Surface) => {
    const points = stations.map((x) => at(round, x));
    return piece(tube(points, radius, { sides: 4, segments: 16, caps: false }), surface);
  };
  const outline = [COWL, ...strips.flatMap(([rows]) => rows.slice(1))].map((round) => at(round, half));
  const end = [piece(meshOf(fill(outline.toReversed())), TRIM.plastic)];
  return [
    ...strips.map(([rows, surface]) => piece(sheet(rows, stations, at), surface)),
    piece(sheet([UNDERSIDE, COWL], stations, at), TRIM.plastic),
    bead(BROW - 0.3, 0.0016, layout.style === 'race' ? TRIM.red : TRIM.hide),
    bead(BAND_FOOT + 0.5, 0.005, TRIM.alloy),
    ...end,
    ...mirror(end),
  ];
}

/** Turns an instrument toward the driver, leans its top away and puts it at a point. */
function facing(model: Model, at: Vector, leanDegrees = 0): Model {
  return move(rotate(model, [leanDegrees, 180, 0]), at);
}

/** The hooded instrument pod. Its origin is the middle of its face. */
function binnacle({ style }: DashboardLayout): Model {
  const ring = (size: number, z: number, sink = 0, peak = 0) =>
    span(0, 2 * Math.PI, 28)
      .slice(1)
      .map((angle): Vector => {
        const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.62;
        const [u, v] = [squared(Math.cos(angle)), squared(Math.sin(angle))];
        return [u * (0.165 + size) * (1 - 0.07 * v), v * (0.07 + size) - sink, z + peak * (1 + v)];
      });
  const hood = [ring(-0.04, -0.3, 0.045), ring(0, -0.16, 0.018), ring(0.012, -0.04), ring(0.012, 0.012, 0, 0.026)];
  const lining = [ring(0.007, 0.018, 0, 0.026), ring(0, 0.012, 0, 0.026), ring(-0.003, -0.002)];
  const dials = [
    ...move(dial(0.054, 8, 1, 0.12), [-0.088, -0.002, 0]),
    ...move(dial(0.054, 6, style === 'utility' ? 30 : 50, 0), [0.088, -0.002, 0]),
    ...move(dial(0.02, 2, 0, 0.7), [0, 0.028, 0]),
  ];
  return [
    piece(loft([...hood, ...lining], { crease: 70 }), STYLES[style].top),
    ...(style === 'race' ? lapDisplay(0.22, 0.1) : dials),
  ];
}

/** The shroud and stalks, in the steering wheel's space. */
function column({ style }: DashboardLayout): Model {
  if (style === 'race') return [piece(cylinder([0, 0, BOSS_DEPTH], [0, 0, 0.4], 0.024), TRIM.darkAlloy)];
  const ring = (width: number, z: number) =>
    roundedRectangle(width, 0.09, 0.03).map(([x, y]): Vector => [x, y - 0.006, z]);
  const stalk = (side: number) =>
    piece(
      cylinder([0.04 * side, 0, 0.115], [0.16 * side, 0.02, 0.085], 0.006, { endRadius: 0.01, sides: 8 }),
      TRIM.plastic,
    );
  return [
    piece(loft([ring(0.09, BOSS_DEPTH), ring(0.115, 0.11), ring(0.14, 0.32)]), TRIM.plastic),
    stalk(1),
    stalk(-1),
  ];
}

function fittings({ width, seat, style }: DashboardLayout): Model {
  const on = (model: Model, x: number) => facing(model, [x, seat[1] + FASCIA.band, seat[2] + FASCIA.z - 0.002]);
  if (style === 'race') return [-0.1, -0.02, 0.06].flatMap((x, index) => on(dial(0.03, 4, 0, 0.3 + 0.2 * index), x));
  const vent = style === 'touring' ? roundVent(0.029) : slattedVent(0.115, 0.058);
  const ventsX = [width / 2 - 0.09, 0.09 - width / 2, ...(style === 'touring' ? [-0.08, 0, 0.08] : [-0.065, 0.065])];
  const handle = tube(
    [
      [-0.14, 0, 0],
      [-0.12, 0, 0.045],
      [0, 0, 0.05],
      [0.12, 0, 0.045],
      [0.14, 0, 0],
    ],
    0.013,
  );
  const gloveBoxLatch = roundedBox([0.09, 0.014, 0.03], 0.005, [0, -0.085, 0.012], 1);
  return [
    ...ventsX.flatMap((x) => on(vent, x)),
    ...facing(mapScreen(0.27, 0.115), [0, seat[1] + FASCIA.brow + 0.035, seat[2] + FASCIA.z - 0.024], 12),
    ...on(knob(0.014, TRIM.red), seat[0] - 0.2),
    ...on([piece(gloveBoxLatch, TRIM.alloy)], -seat[0]),
    ...(style === 'utility' ? on([piece(handle, TRIM.plastic)], -seat[0]) : []),
  ];
}

/** The dashboard, column, pedals and centre console of a left-hand-drive cabin, in the vehicle's space. */
export function dashboardModel(layout: DashboardLayout): Model {
  const { seat } = layout;
  return [
    ...body(layout),
    ...fittings(layout),
    ...facing(binnacle(layout), fromSeat(seat, [0, 0.665, FASCIA.z - 0.042]), 10),
    ...move(
      rotate(column(layout), [DRIVING_POSITION.wheelTiltDegrees, 0, 0]),
      fromSeat(seat, DRIVING_POSITION.wheelCentre),
    ),
    ...move(pedals(), seat),
    ...centreConsole(layout, [seat[2] + FASCIA.z, seat[1] + FASCIA.band - 0.06]),
  ];
}

export function dashboardSlots({ seat }: DashboardLayout, steeringWheel = 'parts.LeatherSteering'): Slot[] {
  const position = fromSeat(seat, DRIVING_POSITION.wheelCentre).map((metres) => Number(metres.toFixed(4))) as Vector;
  return [
    {
      name: 'steering_wheel',
      kind: 'steering-wheel',
      label: 'Steering wheel',
      default: steeringWheel,
      required: true,
      mount: { position, rotation: [DRIVING_POSITION.wheelTiltDegrees, 0, 0] },
      view: [0.55, 0.4, -0.75],
    },
  ];
}
