/** Turns steering and compression into movements of the drawn vehicle, with the figures that the rules use. */
import type { Snapshot } from '../../../../src/assembly/snapshot.ts';
import type { SlotReport } from '../../../../src/assembly/tree.ts';
import type { Vector } from '../../../../src/catalog/schema.ts';
import type { Contact, Pose as Inputs, WellPoint } from '../../../../src/figures/wheel-well.ts';
import { knownCornerAt } from '../../../../src/fitment/corner.ts';
import { contactsAt, sweepAt, type PosedWheel, type Sweep } from '../../../../src/fitment/sweep.ts';
import type { Mark, Move, Pose } from '../../../viewer/state/view-state.ts';

/** A wheel whose well is known. */
export interface Hub {
  report: SlotReport;
  sweep: Sweep;
  /** 1 on the left, and −1 on the right. */
  side: 1 | -1;
  /** The centre of the hub's face in the vehicle's space, in metres. */
  centre: Vector;
  camberDeg: number;
}

export const AT_REST: Inputs = { steer: 0, bump: 0 };
const RADIANS = Math.PI / 180;

export function hubsOf(snapshot: Snapshot): Hub[] {
  return snapshot.root.slots.flatMap((report) => {
    const sweep = sweepAt(report.path, snapshot);
    if (!sweep) return [];
    const { position, mirror } = snapshot.placementOf(report);
    const [spacerMm = 0, camberDeg = 0] = ['spacerMm', 'camberDeg'].map((name) =>
      Number(snapshot.value(name, report.path)),
    );
    // The slot is at the outer face of the spacer.
    const [spacer, lean] = [spacerMm / 1000, -camberDeg * RADIANS];
    const [x, y, z] = [position[0] * (mirror ? -1 : 1), position[1], position[2]];
    const side = x < 0 ? -1 : 1;
    const centre: Vector = [x - side * spacer * Math.cos(lean), y - spacer * Math.sin(lean), z];
    return { report, sweep, side, centre, camberDeg };
  });
}

function pointOn({ centre: [x, y, z], side }: Hub, [out, up, forward]: WellPoint): Vector {
  return [x + (side * out) / 1000, y + up / 1000, z + forward / 1000];
}

/** Moves the wheel, and the brake or whatever else is at the same corner. */
function movesAt(hub: Hub, { steerDeg, riseMm, camberDeg }: PosedWheel, snapshot: Snapshot): Move[] {
  const turns: Move['turns'] = [
    { pivot: hub.centre, axis: [0, 0, hub.side], degrees: hub.camberDeg - camberDeg },
    { pivot: pointOn(hub, [-hub.sweep.axisMm, 0, 0]), axis: [0, 1, 0], degrees: steerDeg },
  ];
  const corner = hub.report.slot.specs?.corner;
  return snapshot.root.slots
    .filter((report) => report === hub.report || (corner !== undefined && report.slot.specs?.corner === corner))
    .map(({ path }) => ({ path, turns, shift: [0, riseMm / 1000, 0] }));
}

/** A slot that names an axle but no corner, as the differential of a live axle does, rises with that axle's wheels. */
function movesOfAxles(wheels: readonly { hub: Hub; posed: PosedWheel }[], snapshot: Snapshot): Move[] {
  return snapshot.root.slots.flatMap(({ path, slot: { specs } }): Move[] => {
    const ends = wheels.filter(({ hub }) => hub.report.slot.specs?.axle === specs?.axle);
    if (specs?.axle === undefined || specs.corner !== undefined || ends.some(({ hub }) => hub.report.path === path))
      return [];
    const riseMm = ends.reduce((sum, { posed }) => sum + posed.riseMm / ends.length, 0);
    return [{ path, turns: [], shift: [0, riseMm / 1000, 0] }];
  });
}

/** The body sinks at each axle by as much as its wheels rise, so that they stay on the ground. */
function moveOfBody(rises: readonly { z: number; rise: number }[]): Move {
  const sorted = rises.toSorted((first, second) => first.z - second.z);
  const [rear = { z: 0, rise: 0 }, front = rear] = [sorted[0], sorted.at(-1)];
  const slope = front.z > rear.z ? (front.rise - rear.rise) / (front.z - rear.z) : 0;
  const pitch = { pivot: [0, 0, rear.z] as Vector, axis: [1, 0, 0] as Vector, degrees: Math.asin(slope) / RADIANS };
  return { path: '', turns: [pitch], shift: [0, -rear.rise, 0] };
}

export function contactText({ what, gapMm }: Contact): string {
  return gapMm < 0 ? `Rubs the ${what} by ${-gapMm} mm` : `${gapMm} mm to the ${what}`;
}

/** The strut turns and rises with the wheel, so contact with it is the same in every pose. */
function strutMark(hub: Hub, snapshot: Snapshot): Mark | undefined {
  const { path } = hub.report;
  const { strutGapMm, strutMm, rimRadiusMm = 0 } = knownCornerAt(path, snapshot) ?? {};
  if (strutGapMm === undefined || strutMm === undefined || strutGapMm >= 0) return undefined;
  const [text, point] = [`Hits the strut behind by ${-strutGapMm} mm`, pointOn(hub, [-strutMm, rimRadiusMm, 0])];
  return { key: path, text, isContact: true, point, facing: [hub.side, 0, 0] };
}

/**
 * Marks each wheel that rubs in a pose, and the tightest gap of the wheel at `watched`. At rest it marks where each wheel
 * would rub once it moves.
 */
export function poseOf(snapshot: Snapshot, hubs: readonly Hub[], inputs: Inputs, watched: string): Pose {
  const isAtRest = inputs.steer === 0 && inputs.bump === 0;
  const wheels = hubs.flatMap((hub) => {
    const posed = contactsAt(hub.report.path, snapshot, inputs);
    return posed ? { hub, posed } : [];
  });
  const marks = wheels.flatMap(({ hub, posed: { contacts } }): Mark[] => {
    const atStrut = isAtRest && strutMark(hub, snapshot);
    if (atStrut) return [atStrut];
    const { lock, bump, both } = hub.sweep.worst;
    const ahead = isAtRest ? [lock, bump, both] : [];
    const [now] = contacts;
    const contact = [now, ...ahead].find((other) => other && other.gapMm < 0) ?? now;
    if (!contact || (contact.gapMm >= 0 && (isAtRest || hub.report.path !== watched))) return [];
    const when = contact === now ? '' : contact === lock ? ' when steered' : ' over a bump';
    const [text, point] = [contactText(contact) + when, pointOn(hub, contact.point)];
    return [{ key: hub.report.path, text, isContact: contact.gapMm < 0, point, facing: [hub.side, 0, 0] }];
  });
  const body = moveOfBody(wheels.map(({ hub, posed }) => ({ z: hub.centre[2], rise: posed.riseMm / 1000 })));
  const corners = wheels.flatMap(({ hub, posed }) => movesAt(hub, posed, snapshot));
  return { moves: [body, ...corners, ...movesOfAxles(wheels, snapshot)], marks };
}
