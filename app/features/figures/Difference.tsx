import type { Measure } from './measures.ts';

export function Difference({ measure, value, from }: { measure: Measure; value: number; from: number | undefined }) {
  const text = from !== undefined && measure.difference(value, from);
  const gain = Math.sign(value - (from ?? 0)) * measure.better;
  return text ? <span className={`difference ${gain > 0 ? 'pass' : gain < 0 ? 'block' : ''}`}>{text}</span> : null;
}
