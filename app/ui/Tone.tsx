import { Ban, Check, CircleDashed, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { InUnits } from './InUnits.tsx';

export type Tone = 'pass' | 'note' | 'unchecked' | 'caution' | 'block';

const ICONS = { pass: Check, note: Info, unchecked: CircleDashed, caution: TriangleAlert, block: Ban };
const WORDS = { pass: 'Fits', note: 'Note', unchecked: 'Not checked', caution: 'Caution', block: 'Blocked' };

/** Each tone has a shape and a word as well as a colour. */
export function ToneIcon({ tone }: { tone: Tone }) {
  const Icon = ICONS[tone];
  return <Icon className={`tone ${tone}`} aria-hidden={false} aria-label={WORDS[tone]} />;
}

export function Reason({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <span className={`reason ${tone}`}>
      <ToneIcon tone={tone} />
      <span>{typeof children === 'string' ? <InUnits>{children}</InUnits> : children}</span>
    </span>
  );
}
