import { knownCornerAt, type Corner, type KnownCorner } from '../../../src/fitment/corner.ts';
import { useSessionState } from '../../session/context.tsx';
import { stockOf } from '../../../src/assembly/stock.ts';
import { useFormat } from '../../ui/format.ts';
import { Gauge } from '../../ui/Gauge.tsx';
import { wheelAbove } from './corner.ts';
import { SectionDrawing } from './SectionDrawing.tsx';
import './wheel.css';

const GAPS: [label: string, gap: keyof Corner][] = [
  ['Strut', 'strutGapMm'],
  ['Barrel', 'barrelGapMm'],
  ['Spokes', 'spokeGapMm'],
  ['Arch', 'archGapMm'],
  ['Fender', 'fenderGapMm'],
];

/** On a lower screen, the open drawing would leave room for fewer than three cards. */
const ROOM_FOR_CARDS_PX = 850;

/** The clearances at the wheel that a slot belongs to, as they are or as a previewed card would make them. */
export function WheelSection({ path, isBesideCards = false }: { path: string; isBesideCards?: boolean }) {
  const { formatNumber } = useFormat();
  const shown = useSessionState(({ preview, working }) => preview ?? working);
  const wheel = wheelAbove(path, shown);
  const corner = wheel && knownCornerAt(wheel, shown);
  if (!wheel || !corner) return null;
  const stock = knownCornerAt(wheel, stockOf(shown));
  const row = (name: string, of: KnownCorner) => (
    <tr className={name.toLowerCase()}>
      <th scope="row">{name}</th>
      {GAPS.map(([label, gap]) => {
        const gapMm = of[gap];
        return (
          <td key={label} className={Number(gapMm) < 0 ? 'block' : undefined}>
            {gapMm === undefined ? <abbr title="Not known">?</abbr> : formatNumber(gapMm, 0, 1)}
          </td>
        );
      })}
    </tr>
  );
  return (
    <Gauge title="Clearances, in mm" leastHeight={isBesideCards ? ROOM_FOR_CARDS_PX : 0}>
      <div className="corner">
        <SectionDrawing corner={corner} stock={stock} />
        <table className="clearances" aria-label="Clearances, in mm">
          <thead>
            <tr>
              <td />
              {GAPS.map(([label]) => (
                <th key={label}>{label}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {row('Now', corner)}
            {stock && row('Stock', stock)}
          </tbody>
        </table>
      </div>
    </Gauge>
  );
}
