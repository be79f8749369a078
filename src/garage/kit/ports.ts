/** The places where a pipe meets a machine, in mm. */
import { Euler, MathUtils, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { offset } from './castings.ts';

const OVERLAP = 4;

export interface Port {
  at: Vector;
  /** The way that a pipe leaves, with a length of one. */
  direction: Vector;
  radius: number;
  /** How far a pipe must run straight to clear what is fitted round the port. */
  lead: number;
}

/** A position in mm, and a turn about the vertical in degrees. */
export interface Frame {
  origin: Vector;
  turn: number;
}

/** The mount of a slot whose part lies in this frame. */
export function mountAt({ origin: [x, y, z], turn }: Frame): { position: Vector; rotation?: Vector } {
  return { position: [x / 1000, y / 1000, z / 1000], ...(turn !== 0 && { rotation: [0, turn, 0] }) };
}

/** Takes a port from a part's own space to the space that holds the part. */
export function placed(port: Port, { origin, turn }: Frame): Port {
  const turned = (vector: Vector) =>
    new Vector3(...vector).applyEuler(new Euler(0, MathUtils.degToRad(turn))).toArray();
  return { ...port, at: offset(origin, turned(port.at)), direction: turned(port.direction) };
}

/** The same port on the other side of the centre line. */
export function opposite(port: Port): Port {
  const across = ([x, y, z]: Vector): Vector => [-x, y, z];
  return { ...port, at: across(port.at), direction: across(port.direction) };
}

/** The point at a distance out of a port. A negative distance is inside it. */
export function outOf({ at, direction, lead }: Port, distance = lead): Vector {
  return offset(at, direction, distance);
}

/** A route that leaves one port and enters another, each in a straight line. It starts and ends just inside them. */
export function routeBetween(from: Port, to: Port): Vector[] {
  return [outOf(from, -OVERLAP), outOf(from), outOf(to), outOf(to, -OVERLAP)];
}
