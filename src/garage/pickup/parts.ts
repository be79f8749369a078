import { plumbingNodes } from '../bay/plumbing.ts';
import { ofKind } from '../body/kind.ts';
import { DASHBOARD, dashboardSlots } from '../cabin/dashboard.ts';
import type { GaragePart } from '../kit/model.ts';
import { adjustments } from '../suspension/model.ts';
import { BODY_PARTS } from './body-parts.ts';
import { luxuryDashboard, raidDashboard, utilityDashboard } from './dashboards.ts';
import { EQUIPMENT_PARTS } from './equipment-parts.ts';
import { CABIN } from './layout.ts';
import { BAY } from './engine-bay.ts';
import { shell } from './shell.ts';
import { BODY_SLOTS } from './slots.ts';
import { liftKit } from './suspension.ts';
import { dualExhaust, EXHAUST_NODES, sideExhaust, singleExhaust } from './exhausts.ts';

/** A live axle has no camber to adjust. */
const RIDE_HEIGHTS = adjustments({ min: 30, max: 90, default: 60 }, 0).filter(({ unit }) => unit === 'mm');

function lifted(rideMm: number): Partial<GaragePart> {
  return { specs: { rideMm }, sections: { body: { '$+cgHeightM': rideMm / 1000, '$+frontalAreaM2': rideMm / 1000 } } };
}

export const parts: GaragePart[] = [
  {
    identity: 'vehicles.Pickup',
    guid: 'pk4x',
    name: '4×4 pickup',
    summary: 'Extended cab and a 1.7 m bed on a ladder frame',
    fits: ['main'],
    price: 19500,
    massKg: 1130,
    slots: BODY_SLOTS,
    shape: shell,
    shownIf: plumbingNodes(BAY),
  },
  ...BODY_PARTS,
  ...EQUIPMENT_PARTS,
  ...ofKind({ fits: ['pickup-suspension'], pictureFrom: [0.55, 0.35, 1] }, [
    {
      identity: 'pickup.StandardSuspension',
      guid: 'h1uy',
      name: 'Standard suspension',
      summary: 'Coils in front, leaves behind',
      price: 1100,
      massKg: 168,
      ...liftKit(0),
      specs: { rideMm: 0 },
    },
    {
      identity: 'pickup.TrailLift',
      guid: '07mk',
      name: '50 mm lift kit',
      summary: 'Longer springs · room for 35″ tyres',
      price: 1900,
      massKg: 176,
      ...liftKit(50),
      ...lifted(50),
    },
    {
      identity: 'pickup.ExpeditionLift',
      guid: 'd0e4',
      name: '100 mm lift kit',
      summary: 'Remote-reservoir dampers',
      price: 3800,
      massKg: 189,
      ...liftKit(100, '#c8962e'),
      ...lifted(100),
    },
    {
      identity: 'pickup.DesertCoilovers',
      guid: 'h03e',
      name: 'Desert coilovers',
      summary: '30 to 90 mm higher · each axle adjustable',
      price: 5200,
      massKg: 172,
      ...liftKit(60, '#2c68c8'),
      variables: RIDE_HEIGHTS,
    },
  ]),
  ...ofKind({ fits: ['pickup-exhaust'], shownIf: EXHAUST_NODES, pictureFrom: [-1, 0.5, -0.6] }, [
    {
      identity: 'pickup.SingleExhaust',
      guid: 'y8jx',
      name: 'Single exhaust',
      summary: 'Leaves behind the right wheel',
      price: 520,
      massKg: 21,
      shape: singleExhaust,
    },
    {
      identity: 'pickup.DualExhaust',
      guid: '6jyw',
      name: 'Dual exhaust',
      summary: 'Two rear tips, 2% more torque',
      price: 1250,
      massKg: 26,
      shape: dualExhaust,
      sections: { engine: { '$*torqueScale': 1.02 } },
    },
    {
      identity: 'pickup.SideExhaust',
      guid: 'd4kq',
      name: 'Side-exit exhaust',
      summary: 'Two short pipes, 3% more torque',
      price: 1100,
      massKg: 15,
      shape: sideExhaust,
      sections: { engine: { '$*torqueScale': 1.03 } },
    },
  ]),
  ...ofKind({ fits: ['pickup-dashboard'], ...DASHBOARD }, [
    {
      identity: 'pickup.UtilityDash',
      guid: '3xse',
      name: 'Utility dashboard',
      summary: 'Wipe-clean, with a grab handle',
      price: 1500,
      massKg: 31,
      shape: utilityDashboard,
      slots: dashboardSlots(CABIN),
    },
    {
      identity: 'pickup.LuxuryDash',
      guid: 't1dz',
      name: 'Luxury dashboard',
      summary: 'Stitched leather, walnut and round vents',
      price: 2900,
      massKg: 36,
      shape: luxuryDashboard,
      slots: dashboardSlots(CABIN),
    },
    {
      identity: 'pickup.RaidDash',
      guid: 'y1ta',
      name: 'Rally-raid dashboard',
      summary: 'Stripped, with a trip meter and a tall handbrake',
      price: 3600,
      massKg: 14,
      shape: raidDashboard,
      slots: dashboardSlots(CABIN, 'parts.DeepDishSteering'),
    },
  ]),
];
