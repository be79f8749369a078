import { ChevronRight } from 'lucide-react';
import { useSession } from '../../../session/context.tsx';
import { sizeText } from './part-sizes.ts';
import type { Sizing } from './sizing.ts';

/** Chooses whether the axles change size together, and leads to the others while they do not. */
export function AxleChoice({ sizing }: { sizing: Sizing }) {
  const { select } = useSession();
  const { axles, chosen } = sizing;
  if (axles.length < 2) return null;
  const others = axles.filter((axle) => !chosen.includes(axle));
  const isFrontAndRear = axles.map(({ end }) => end).join() === 'front,rear';
  return (
    <div className="axle-choice">
      <div className="sides">
        <label>
          <input
            type="checkbox"
            checked={others.length === 0}
            onChange={({ target }) => sizing.setTogether(target.checked)}
          />
          {isFrontAndRear ? 'Same size front and rear' : 'Same size all round'}
        </label>
      </div>
      {others.map(({ label, paths: [path] }) => (
        <button key={path} className="line" onClick={() => select({ kind: 'slot', path, view: 'size' })}>
          <b>{label}</b> <span className="grow muted">{sizeText(sizing.partsAt(path))}</span> <ChevronRight />
        </button>
      ))}
    </div>
  );
}
