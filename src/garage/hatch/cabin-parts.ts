import { cageModel, type CageLayout } from '../cabin/cage.ts';
import { DASHBOARD, dashboardSlots } from '../cabin/dashboard.ts';
import { DRIVING_POSITION } from '../kit/driving-position.ts';
import type { GaragePart } from '../kit/model.ts';
import { LOAD_FLOOR } from './cabin.ts';
import { SEAT } from './chassis.ts';
import { HATCH_CABIN, loungeDashboard, rallyDashboard, sportDashboard } from './dashboards.ts';
import { airTank, spareWheel } from './boot-kits.ts';
import { rearBench } from './rear-bench.ts';
import { partsFromPriceList } from './price-list.ts';

const REAR_CAGE: CageLayout = {
  hoop: { foot: [0.68, SEAT[1], -0.66], waist: [0.69, 0.98, -0.68], top: [0.55, 1.345, -0.66] },
  stay: [0.42, LOAD_FLOOR.y, -1.4],
  harnessY: SEAT[1] + DRIVING_POSITION.harnessBar[1],
};
const RALLY_CAGE: CageLayout = {
  ...REAR_CAGE,
  front: { foot: [0.685, SEAT[1], 0.72], waist: [0.685, 0.97, 0.74], top: [0.55, 1.325, 0.17] },
};

// prettier-ignore
export const CABIN_PARTS: GaragePart[] = [
  ...partsFromPriceList('dashboard', DASHBOARD, [
    ['SportDash', 'pk7h', 'Sport dashboard', 'Cloth wing, red light line and two screens', 1500, 28, sportDashboard, { slots: dashboardSlots(HATCH_CABIN) }],
    ['LoungeDash', 'iqx3', 'Lounge dashboard', 'Leather shelf, walnut wing and three screens', 2300, 31, loungeDashboard, { slots: dashboardSlots(HATCH_CABIN, 'parts.FlatBottomSteering') }],
    ['RallyDash', 'y8lx', 'Rally dashboard', 'Flocked, with a stage display and hydraulic handbrake', 3100, 11, rallyDashboard, { slots: dashboardSlots(HATCH_CABIN, 'parts.DeepDishSteering') }],
  ]),
  ...partsFromPriceList('cage', { tags: ['cage'], conflicts: ['hatch.RearBench'] }, [
    ['RearCage', 'ho46', 'Rear cage', 'Bolt-in hoop and harness bar, in place of the bench', 980, 18, () => cageModel(REAR_CAGE)],
    ['RallyCage', 'btv7', 'Rally cage', 'Six points, with crossed door bars', 2900, 44, () => cageModel(RALLY_CAGE)],
  ]),
  ...partsFromPriceList('rear-cabin', { pictureFrom: [0.7, 0.7, 1] }, [
    ['RearBench', 'fj0g', 'Rear bench', 'Two seats and a parcel shelf', 850, 29, rearBench],
    ['SpareWheel', '24rd', 'Stage kit', 'Strapped spare wheel and an extinguisher', 540, 21, spareWheel],
    ['AirTank', '3m8g', 'Show boot', 'Painted air tank and twin compressors on walnut', 1300, 17, airTank, { needs: ['hatch.AirSuspension'] }],
  ]),
];
