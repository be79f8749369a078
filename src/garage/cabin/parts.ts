import type { Slot, Vector } from '../../catalog/schema.ts';
import { piece } from '../../modelling/model.ts';
import type { Model } from '../../modelling/model.ts';
import type { GaragePart } from '../kit/model.ts';
import { roundedBox } from '../../modelling/shapes.ts';
import { cageModel } from './cage.ts';
import type { CageLayout } from './cage.ts';
import { COUPE_CABIN, raceDashboard, touringDashboard } from './coupe-dashboards.ts';
import { DASHBOARD, dashboardSlots } from './dashboard.ts';
import { PADDLE_NODES } from './gear-nodes.ts';
import { harness, HARNESS_NODES } from './harness.ts';
import { DRIVING_POSITION } from '../kit/driving-position.ts';
import { beltNodes, seatBelt } from './seat-belt.ts';
import { bucketSeat, classicSeat, comfortSeat, sportSeat, truckSeat, wingedSeat } from './seats.ts';
import { deepDishWheel, flatBottomWheel, leatherWheel, raceYoke, woodWheel } from './steering-wheels.ts';
import { TRIM } from '../kit/trim.ts';

const HALF_CAGE: CageLayout = {
  hoop: { foot: [0.68, 0.2, -0.82], waist: [0.68, 0.91, -0.895], top: [0.53, 1.195, -0.87] },
  stay: [0.44, 0.72, -1.5],
  harnessY: COUPE_CABIN.seat[1] + DRIVING_POSITION.harnessBar[1],
};
const FULL_CAGE: CageLayout = {
  ...HALF_CAGE,
  front: { foot: [0.68, 0.2, 0.48], waist: [0.68, 0.935, 0.48], top: [0.53, 1.195, -0.02] },
};

function floor(): Model {
  return [piece(roundedBox([1.4, 0.02, 1.6], 0.005, [0, -0.011, 0], 1), TRIM.suede)];
}

const seat = { fits: ['seat'], shownIf: beltNodes(false), surroundings: floor, pictureFrom: [0.75, 0.35, 1] as Vector };
const wheel = { fits: ['steering-wheel'], pictureFrom: [0.35, 0.2, -1] as Vector };
const dashboard = { fits: ['coupe-dashboard'], ...DASHBOARD };
const belts = { fits: ['harness'], needs: ['cage'], shownIf: HARNESS_NODES, pictureFrom: [0.5, 0.6, 1] as Vector };
const cage = { fits: ['coupe-cage'], tags: ['cage'] };
const harnessSlot: Slot = {
  name: 'harness',
  kind: 'harness',
  label: 'Harness',
  marker: [0, 0.45, -0.1],
  view: [0.6, 0.4, 0.7],
  // The driver covers the seat, but must stay solid under the harness.
  coveredBy: ['/'],
};

export const parts: GaragePart[] = [
  {
    ...seat,
    identity: 'parts.SportSeat',
    guid: 's7kq',
    name: 'Sport seat',
    summary: 'Deep bolsters, pleated leather, fixed headrest',
    price: 1150,
    massKg: 21,
    shape: () => [...sportSeat(), ...seatBelt([0.232, 0.625])],
  },
  {
    ...seat,
    identity: 'parts.ComfortSeat',
    guid: 'c2vm',
    name: 'Comfort seat',
    summary: 'Quilted leather, heated, adjustable headrest',
    price: 1400,
    massKg: 27,
    shape: () => [...comfortSeat(), ...seatBelt([0.226, 0.625])],
  },
  {
    ...seat,
    identity: 'parts.BucketSeat',
    guid: 'b9xe',
    name: 'Carbon bucket',
    summary: 'One-piece shell, suede bolsters, takes a harness',
    price: 2350,
    massKg: 9,
    slots: [harnessSlot],
    shownIf: beltNodes(true),
    shape: () => [...bucketSeat(), ...seatBelt([0.25, 0.64])],
  },
  {
    ...seat,
    identity: 'parts.WingedSeat',
    guid: 'w4hz',
    name: 'Winged race shell',
    summary: 'Head restraint wings, side mounts, takes a harness',
    price: 2900,
    massKg: 10.5,
    slots: [harnessSlot],
    shownIf: beltNodes(true),
    shape: () => [...wingedSeat(), ...seatBelt([0.25, 0.64])],
  },
  {
    ...seat,
    identity: 'parts.ClassicSeat',
    guid: 'l6td',
    name: 'Classic low-back',
    summary: 'Fluted leather, contrast piping, slim headrest',
    price: 980,
    massKg: 14,
    shape: () => [...classicSeat(), ...seatBelt([0.21, 0.55])],
  },
  {
    ...seat,
    identity: 'parts.TruckSeat',
    guid: 't3gu',
    name: 'Expedition seat',
    summary: 'Canvas bolsters, wide cushion, gear webbing',
    price: 760,
    massKg: 24,
    shape: () => [...truckSeat(), ...seatBelt([0.243, 0.665])],
  },
  {
    ...belts,
    identity: 'parts.FourPointHarness',
    guid: 'k4pt',
    name: 'Four-point harness',
    summary: '2 in blue webbing, rotary buckle',
    price: 240,
    massKg: 1.6,
    shape: () => harness(4, 0.048, '#1f56c4'),
  },
  {
    ...belts,
    identity: 'parts.SixPointHarness',
    guid: 'k6pt',
    name: 'Six-point harness',
    summary: 'Wide red webbing, shoulder pads, leg straps',
    price: 460,
    massKg: 2.2,
    shape: () => harness(6, 0.064, '#c41c1c'),
  },
  {
    ...wheel,
    identity: 'parts.LeatherSteering',
    guid: 'e5rw',
    name: 'Leather three-spoke',
    summary: '370 mm, thumb rests, stitched rim',
    price: 420,
    massKg: 2.9,
    shownIf: PADDLE_NODES,
    shape: leatherWheel,
  },
  {
    ...wheel,
    identity: 'parts.FlatBottomSteering',
    guid: 'f8nb',
    name: 'Flat-bottom carbon',
    summary: 'Leather grips, centre marker, drive-mode dial',
    price: 1150,
    massKg: 2.5,
    shownIf: PADDLE_NODES,
    shape: flatBottomWheel,
  },
  {
    ...wheel,
    identity: 'parts.DeepDishSteering',
    guid: 'd1py',
    name: 'Deep-dish suede',
    summary: '70 mm dish, drilled gold spokes',
    price: 340,
    massKg: 1.3,
    shape: deepDishWheel,
  },
  {
    ...wheel,
    identity: 'parts.WoodSteering',
    guid: 'o7ja',
    name: 'Classic wood',
    summary: 'Riveted mahogany rim, slotted alloy spokes',
    price: 520,
    massKg: 1.2,
    shape: woodWheel,
  },
  {
    ...wheel,
    identity: 'parts.RaceYoke',
    guid: 'y2cs',
    name: 'Race yoke',
    summary: 'Carbon plate, display, shift lights',
    price: 2400,
    massKg: 1.4,
    shownIf: PADDLE_NODES,
    shape: raceYoke,
  },
  {
    ...dashboard,
    identity: 'coupe.TouringDash',
    guid: 'u4dl',
    name: 'Touring dashboard',
    summary: 'Stitched leather, twin dials, navigation screen',
    price: 2600,
    massKg: 34,
    slots: dashboardSlots(COUPE_CABIN),
    shape: touringDashboard,
  },
  {
    ...dashboard,
    identity: 'coupe.RaceDash',
    guid: 'r6mf',
    name: 'Race dashboard',
    summary: 'Flocked carbon, lap display, hydraulic handbrake',
    price: 3900,
    massKg: 12,
    slots: dashboardSlots(COUPE_CABIN, 'parts.DeepDishSteering'),
    shape: raceDashboard,
  },
  {
    ...cage,
    identity: 'coupe.HalfCage',
    guid: 'h3ox',
    name: 'Half cage',
    summary: 'Bolt-in hoop, cross brace and harness bar',
    price: 1250,
    massKg: 19,
    shape: () => cageModel(HALF_CAGE),
  },
  {
    ...cage,
    identity: 'coupe.FullCage',
    guid: 'g9iv',
    name: 'Full cage',
    summary: 'Six points, crossed door bars, padded roof rails',
    price: 3200,
    massKg: 42,
    shape: () => cageModel(FULL_CAGE),
  },
];
