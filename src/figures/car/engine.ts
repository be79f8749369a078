export type TorqueCurve = readonly (readonly [rpm: number, torqueNm: number])[];

export interface Engine {
  /** The points, sorted by rpm. Torque is interpolated linearly between them. */
  curve: TorqueCurve;
  redlineRpm: number;
}

export function powerKw(torqueNm: number, rpm: number): number {
  return (torqueNm * rpm) / 9549;
}

export function torqueAt({ curve }: Engine, rpm: number): number {
  const next = curve.findIndex(([at]) => at >= rpm);
  const [high, low] = [curve.at(next), next > 0 ? curve[next - 1] : undefined];
  if (!high || !low) return high?.[1] ?? 0;
  return low[1] + ((high[1] - low[1]) * (rpm - low[0])) / (high[0] - low[0]);
}

export interface Peak {
  value: number;
  rpm: number;
}

function peakOf(engine: Engine, speeds: number[], measure: (rpm: number) => number): Peak {
  return [...speeds.filter((rpm) => rpm >= 0 && rpm < engine.redlineRpm), engine.redlineRpm]
    .map((rpm) => ({ rpm, value: measure(rpm) }))
    .reduce((best, other) => (other.value > best.value ? other : best));
}

export function peakTorque(engine: Engine): Peak {
  return peakOf(
    engine,
    engine.curve.map(([rpm]) => rpm),
    (rpm) => torqueAt(engine, rpm),
  );
}

/** Where torque falls linearly, power is a parabola, so its peak may lie between two points. */
export function peakPower(engine: Engine): Peak {
  const speeds = engine.curve.flatMap(([rpm, torque], at) => {
    const [nextRpm, nextTorque] = engine.curve[at + 1] ?? [rpm, torque];
    const slope = (nextTorque - torque) / (nextRpm - rpm);
    return slope < 0 ? [rpm, (rpm - torque / slope) / 2] : [rpm];
  });
  return peakOf(engine, speeds, (rpm) => powerKw(torqueAt(engine, rpm), rpm));
}
