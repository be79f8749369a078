import { suspension, type Underpinnings } from '../suspension/model.ts';
import { PICKUP_CHASSIS } from './chassis.ts';
import { driveline, OUTPUT } from './driveline.ts';

/** The front arms hang from the frame's two cradles. */
const PICKUP: Underpinnings = {
  chassis: PICKUP_CHASSIS,
  front: { arm: { drop: 85, z: [-150, 150] }, rack: { drop: 10, z: 255 }, antiRollBar: { drop: 70, z: -270 } },
  rear: 'live',
  driven: ['front'],
  output: OUTPUT,
  driveline,
};

/** `reservoirs` is the colour of any remote reservoirs. */
export function liftKit(liftMm: number, reservoirs?: string) {
  return suspension(PICKUP, {
    kind: 'truck',
    liftMm,
    reservoirs: reservoirs === undefined ? undefined : { material: 'metal', colour: reservoirs },
  });
}
