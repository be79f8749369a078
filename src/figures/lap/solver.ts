/** The quasi-steady-state lap: the corners' speeds, a pass forward under power, and a pass backward under the brakes. */
import { around, type Line } from './line.ts';

/** What a car can do at a speed, in m/s². `used` is the share of its cornering grip that the corner takes. */
export interface Envelope {
  topSpeed: number;
  /** The highest speed, up to the top speed, at which it holds a curvature. */
  cornerSpeed(curvature: number): number;
  /** Both include resistance. */
  acceleration(speed: number, used: number): number;
  deceleration(speed: number, used: number): number;
  cornering(speed: number): number;
}

export interface Lap {
  seconds: number;
  stepM: number;
  /** The speed in m/s at each step from the start. The last step leads back to the first. */
  speeds: Float64Array;
}

/** Returns the time from a step to the next. Steps past the finish lie in the next lap. */
export function secondsOfStep({ stepM, speeds }: Omit<Lap, 'seconds'>, at: number): number {
  return (2 * stepM) / (around(speeds, at) + around(speeds, at + 1));
}

export function solveLap({ stepM, curvatures }: Line, car: Envelope): Lap {
  const count = curvatures.length;
  const speeds = curvatures.map((curvature) => (curvature ? car.cornerSpeed(Math.abs(curvature)) : car.topSpeed));
  const slowest = speeds.indexOf(speeds.reduce((least, speed) => Math.min(least, speed)));
  const pass = (way: number, gain: Envelope['acceleration']) => {
    // The pass goes on into the next lap until it meets its own speeds, which closes the loop.
    for (let step = 0, at = slowest; step < 4 * count; step++) {
      const [speed, next] = [speeds[at] ?? 0, (at + way + count) % count];
      const used = Math.min(1, (speed * speed * Math.abs(curvatures[at] ?? 0)) / car.cornering(speed));
      const reached = Math.sqrt(Math.max(0, speed * speed + 2 * gain(speed, used) * stepM));
      if (!(reached >= (speeds[next] ?? 0))) speeds[next] = reached;
      else if (step >= count) return;
      at = next;
    }
  };
  pass(1, (speed, used) => car.acceleration(speed, used));
  pass(-1, (speed, used) => car.deceleration(speed, used));
  const lap = { stepM, speeds };
  return { seconds: speeds.reduce((sum, _, at) => sum + secondsOfStep(lap, at), 0), ...lap };
}
