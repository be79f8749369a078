import type { Slot, Vector } from '../../catalog/schema.ts';
import { fromSeat, DRIVING_POSITION } from '../kit/driving-position.ts';
import type { VehicleSetup } from './vehicle-setup.ts';

/** `shifting` is the gearbox's `shift`, or `electric`. It decides which pedals, lever and paddles are drawn. */
export const CABIN_VALUES = {
  shifting:
    "at('/gearbox').shift or at('/drivetrain/gearbox').shift or (at('/drivetrain/motor').name and 'electric') or 'manual'",
};

/** The camera comes near enough to a steering wheel or a helmet for its stitches to be seen. */
const VIEW_SPAN = 0.75;
const CAGE_SPAN = 1.7;

export interface Cabin {
  /** The origin of the driver's seat. */
  seatAt: Vector;
  seat: string;
  dashboard: { kind: string; default: string };
  cageKind?: string;
}

/** Seats, driver, dashboard and cage, for a vehicle with the slots `door_l` and `roof`. */
export function cabin({ seatAt, seat, dashboard, cageKind }: Cabin): Required<Pick<VehicleSetup, 'slots' | 'cabin'>> {
  const inside = { category: 'Cabin', coveredBy: ['/door_l', '/roof'], viewSpan: VIEW_SPAN };
  const aroundDriver = cageKind ? ['/', '/cage'] : ['/'];
  // An open door shows only a seat's edge, so the body turns transparent instead.
  const seats = { ...inside, kind: 'seat', group: 'Seats', default: seat, coveredBy: [...aroundDriver, '/driver'] };
  const slots: Slot[] = [
    {
      ...seats,
      name: 'seat',
      label: "Driver's seat",
      required: true,
      specs: { driven: true },
      mount: { position: seatAt },
      view: [1, 0.38, 0.55],
    },
    {
      ...seats,
      name: 'seat_passenger',
      label: 'Passenger seat',
      required: true,
      mount: { position: seatAt, mirror: true },
      view: [-1, 0.38, 0.55],
    },
    { ...inside, ...dashboard, name: 'dashboard', label: 'Dashboard', required: true, view: [0.9, 0.42, -0.62] },
    {
      ...inside,
      name: 'driver',
      label: 'Driver',
      kind: 'driver',
      mount: { position: seatAt },
      marker: [0, 0.6, 0],
      coveredBy: aroundDriver,
      view: [1, 0.3, 0.35],
    },
  ];
  if (cageKind) {
    const marker = fromSeat(seatAt, [-seatAt[0], 0.9, -0.45]);
    slots.push({
      ...inside,
      name: 'cage',
      label: 'Roll cage',
      kind: cageKind,
      coveredBy: ['/', '/roof'],
      marker,
      viewSpan: CAGE_SPAN,
      view: [1, 0.55, 0.4],
    });
  }
  return {
    slots,
    cabin: { eye: fromSeat(seatAt, DRIVING_POSITION.eyes), target: fromSeat(seatAt, [-0.22, 0.66, 0.8]) },
  };
}
