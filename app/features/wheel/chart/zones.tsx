/** How each zone of the chart is named and filled. Each has a pattern of its own, so none is told by colour alone. */
import type { Zone } from './judge.ts';

export const ZONES: Record<Zone, { label: string; pattern: string }> = {
  fits: { label: 'Fits', pattern: '' },
  unchecked: { label: 'Fits as far as checked', pattern: 'M2 4h3' },
  'sticks-out': { label: 'Sticks out', pattern: 'M2 2h.01M6 6h.01' },
  spacer: { label: 'Needs a spacer', pattern: 'M2 0v8M6 0v8' },
  height: { label: 'Needs more height', pattern: 'M0 2h8M0 6h8' },
  rubs: { label: 'Rubs', pattern: 'M-1 1l2-2M0 8l8-8M7 9l2-2' },
};

export const ZONE_NAMES = Object.keys(ZONES) as Zone[];

/** `id` makes the patterns' ids unique in the page. */
export function ZonePatterns({ id }: { id: string }) {
  return (
    <defs>
      {ZONE_NAMES.map((zone) => (
        <pattern
          key={zone}
          id={id + zone}
          className={`zone ${zone}`}
          width={8}
          height={8}
          patternUnits="userSpaceOnUse"
        >
          <rect width={8} height={8} />
          <path d={ZONES[zone].pattern} />
        </pattern>
      ))}
    </defs>
  );
}

export function fillOf(zone: Zone, id: string): string {
  return `url(#${id}${zone})`;
}
