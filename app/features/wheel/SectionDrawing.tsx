import type { Corner } from '../../../src/fitment/corner.ts';
import { useFormat } from '../../ui/format.ts';

const FLANGE = 17;
const STRUT_WIDTH = 44;
/** The drawing starts this far above the axle, since there is only the hub below that. */
const FLOOR = 70;

function tyreOutline({ netOffsetMm, tyreWidthMm, tyreRadiusMm, rimRadiusMm, pokeMm, insetMm }: Corner): string {
  const [inner, outer] = [-netOffsetMm - tyreWidthMm / 2, -netOffsetMm + tyreWidthMm / 2];
  const belly = (rimRadiusMm + tyreRadiusMm) / 2;
  return `M${-insetMm + 11} ${rimRadiusMm} Q${inner} ${rimRadiusMm + FLANGE} ${inner} ${belly}
    Q${inner} ${tyreRadiusMm} ${inner + 34} ${tyreRadiusMm} H${outer - 34} Q${outer} ${tyreRadiusMm} ${outer} ${belly}
    Q${outer} ${rimRadiusMm + FLANGE} ${pokeMm - 11} ${rimRadiusMm}Z`;
}

function rimOutline({ pokeMm, insetMm, rimRadiusMm, barrelRadiusMm, spacerMm, spokeClearanceMm }: Corner): string {
  const [flange, back] = [rimRadiusMm + FLANGE, spacerMm + spokeClearanceMm];
  const front = Math.min(back + 22, pokeMm);
  return `M${-insetMm} ${flange} h11 V${rimRadiusMm} H${pokeMm - 11} V${flange} H${pokeMm} V${barrelRadiusMm}
    L${front} ${barrelRadiusMm - 8} V0 H${spacerMm} V${FLOOR + 12} L${back} ${FLOOR + 36} V${barrelRadiusMm} H${-insetMm}Z`;
}

interface DimensionProps {
  /** The two ends of the line and the position of its number, with y pointing up. */
  from: [number, number];
  to: [number, number];
  at: [number, number];
  value: number;
  anchor?: 'start' | 'middle' | 'end';
}

function Dimension({ from, to, at, value, anchor = 'middle' }: DimensionProps) {
  const { formatNumber } = useFormat();
  const tick = from[0] === to[0] ? 'm-8 0h16m-8 0' : 'm0 -8v16m0 -8';
  return (
    <g className={`dimension ${value < 0 ? 'block' : ''}`}>
      <path d={`M${from[0]} ${-from[1]}${tick}L${to[0]} ${-to[1]}${tick}`} />
      <text x={at[0]} y={-at[1]} textAnchor={anchor}>
        {formatNumber(value, 0, 1)}
      </text>
    </g>
  );
}

/** The upper half of a wheel, cut across the axle and drawn to scale, with the outside to the right. */
export function SectionDrawing({ corner, stock }: { corner: Corner; stock: Corner | undefined }) {
  const { strutMm, fenderLipMm: lip, rimRadiusMm, tyreRadiusMm, barrelRadiusMm, heightChangeMm, spacerMm } = corner;
  const { strutGapMm, fenderGapMm, archGapMm, barrelGapMm, spokeGapMm } = corner;
  const [archY, lipY] = [corner.archMm + heightChangeMm, corner.lipMm + heightChangeMm];
  const [reach, caliperY] = [spacerMm + corner.spokeClearanceMm - spokeGapMm, barrelRadiusMm - barrelGapMm];
  const [left, right] = [-strutMm - STRUT_WIDTH - 70, Math.max(lip, corner.pokeMm) + 100];
  const top = Math.max(archY, tyreRadiusMm) + 34;
  const wallY = (rimRadiusMm + tyreRadiusMm) / 2;
  const crownX = fenderGapMm < 0 ? lip : -corner.netOffsetMm;

  return (
    <svg
      className="section"
      viewBox={`${left} ${-top} ${right - left} ${top - FLOOR}`}
      role="img"
      aria-label="Cross-section of the wheel, tyre, brake, strut and fender"
    >
      <g transform="scale(1 -1)">
        <path
          className="fender"
          d={`M${left + 30} ${archY + 3} H${lip - 46} Q${lip - 3} ${archY + 3} ${lip - 3} ${lipY}`}
        />
        <path className="strut" d={`M${-strutMm} 150 V${archY} h${-STRUT_WIDTH} V150 h10 V0 h24 V150Z`} />
        <g transform={`rotate(${-corner.camberDeg})`}>
          <path className="disc" d={`M0 0 V${FLOOR + 14} H${reach - 46} V${corner.discSizeMm / 2} h-26 V0Z`} />
          <rect className="caliper" x={reach - 112} y={caliperY - 66} width={112} height={66} rx={12} />
          {spacerMm > 0 && <rect className="spacer" width={spacerMm} height={FLOOR + 16} />}
          <path className="tyre" d={tyreOutline(corner)} />
          <path className="rim" d={rimOutline(corner)} />
        </g>
        {stock && (
          <path
            className="stock"
            transform={`rotate(${-stock.camberDeg})`}
            d={tyreOutline(stock) + rimOutline(stock)}
          />
        )}
      </g>
      <Dimension
        from={[-strutMm, wallY]}
        to={[-strutMm + strutGapMm, wallY]}
        at={[-strutMm - STRUT_WIDTH - 6, wallY - 7]}
        anchor="end"
        value={strutGapMm}
      />
      <Dimension
        from={[lip - fenderGapMm, wallY]}
        to={[lip, wallY]}
        at={[Math.max(lip, lip - fenderGapMm) + 10, wallY - 7]}
        anchor="start"
        value={fenderGapMm}
      />
      <Dimension
        from={[crownX, tyreRadiusMm]}
        to={[crownX, tyreRadiusMm + archGapMm]}
        at={[crownX + 14, tyreRadiusMm + Math.max(archGapMm / 2 - 7, 6)]}
        anchor="start"
        value={archGapMm}
      />
      <Dimension
        from={[reach - 96, caliperY]}
        to={[reach - 96, barrelRadiusMm]}
        at={[reach - 120, Math.min(caliperY, barrelRadiusMm) - 20]}
        anchor="end"
        value={barrelGapMm}
      />
      <Dimension
        from={[reach, caliperY - 36]}
        to={[reach + spokeGapMm, caliperY - 36]}
        at={[reach + Math.max(spokeGapMm, 0) + 32, caliperY - 43]}
        anchor="start"
        value={spokeGapMm}
      />
    </svg>
  );
}
