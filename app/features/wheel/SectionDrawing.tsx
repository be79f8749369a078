import type { KnownCorner } from '../../../src/fitment/corner.ts';
import { useFormat } from '../../ui/format.ts';

const FLANGE = 17;
const LIP = 12.7;
const STRUT_WIDTH = 44;
/** The drawing starts this far above the axle, since there is only the hub below that. */
const FLOOR = 70;

/** Where the rim's edges are. A wheel whose offset is unknown is drawn about its own middle. */
function edgesOf({ netOffsetMm = 0, rimWidthMm, pokeMm, insetMm }: KnownCorner) {
  const half = rimWidthMm / 2 + LIP;
  return { middle: -netOffsetMm, inner: -(insetMm ?? half), outer: pokeMm ?? half };
}

function tyreOutline(corner: KnownCorner): string {
  const { tyreWidthMm, tyreRadiusMm, rimRadiusMm } = corner;
  const rim = edgesOf(corner);
  const [inner, outer] = [rim.middle - tyreWidthMm / 2, rim.middle + tyreWidthMm / 2];
  const belly = (rimRadiusMm + tyreRadiusMm) / 2;
  return `M${rim.inner + 11} ${rimRadiusMm} Q${inner} ${rimRadiusMm + FLANGE} ${inner} ${belly}
    Q${inner} ${tyreRadiusMm} ${inner + 34} ${tyreRadiusMm} H${outer - 34} Q${outer} ${tyreRadiusMm} ${outer} ${belly}
    Q${outer} ${rimRadiusMm + FLANGE} ${rim.outer - 11} ${rimRadiusMm}Z`;
}

/** Where the barrel or the spokes are not known, a usual shape is drawn, and no gap is marked on it. */
function rimOutline(corner: KnownCorner): string {
  const { inner, outer } = edgesOf(corner);
  const { rimRadiusMm, spacerMm, barrelRadiusMm: barrel = rimRadiusMm - LIP, spokeClearanceMm } = corner;
  const [flange, back] = [
    rimRadiusMm + FLANGE,
    spokeClearanceMm === undefined ? outer - 40 : spacerMm + spokeClearanceMm,
  ];
  const front = Math.min(back + 22, outer);
  const centre = `L${front} ${barrel - 8} V0 H${spacerMm} V${FLOOR + 12} L${back} ${FLOOR + 36} V${barrel}`;
  return `M${inner} ${flange} h11 V${rimRadiusMm} H${outer - 11} V${flange} H${outer} V${barrel}
    ${corner.netOffsetMm === undefined ? '' : centre} H${inner}Z`;
}

/** What is known of the body around a wheel. None of it is drawn beside a wheel whose offset is unknown. */
function bodyOf(corner: KnownCorner) {
  const { strutMm, fenderLipMm, archMm, lipMm, heightChangeMm, tyreRadiusMm, netOffsetMm } = corner;
  if (netOffsetMm === undefined) return { topY: tyreRadiusMm };
  const archY = archMm === undefined ? undefined : archMm + heightChangeMm;
  const lipY = lipMm === undefined ? undefined : lipMm + heightChangeMm;
  return { strutMm, lipX: fenderLipMm, archY, lipY, topY: archY ?? Math.max(lipY ?? 0, tyreRadiusMm) + 20 };
}

function caliperOf({ spacerMm, spokeClearanceMm, spokeGapMm, barrelRadiusMm, barrelGapMm, discSizeMm }: KnownCorner) {
  if (spokeClearanceMm === undefined || spokeGapMm === undefined || discSizeMm === undefined) return undefined;
  if (barrelRadiusMm === undefined || barrelGapMm === undefined) return undefined;
  const [reach, y] = [spacerMm + spokeClearanceMm - spokeGapMm, barrelRadiusMm - barrelGapMm];
  return { reach, y, discY: discSizeMm / 2, spokeGapMm, barrelGapMm };
}

interface DimensionProps {
  /** The two ends of the line and the position of its number, with y pointing up. */
  from: [number, number];
  to: [number, number];
  at: [number, number];
  value: number;
  anchor: 'start' | 'end';
}

function Dimension({ from, to, at, value, anchor }: DimensionProps) {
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

function Dimensions({ corner }: { corner: KnownCorner }) {
  const { rimRadiusMm, tyreRadiusMm, strutGapMm, fenderGapMm, archGapMm } = corner;
  const { strutMm, lipX } = bodyOf(corner);
  const caliper = caliperOf(corner);
  const wallY = (rimRadiusMm + tyreRadiusMm) / 2;
  const crownX = lipX !== undefined && Number(fenderGapMm) < 0 ? lipX : edgesOf(corner).middle;
  return (
    <>
      {strutMm !== undefined && strutGapMm !== undefined && (
        <Dimension
          from={[-strutMm, wallY]}
          to={[-strutMm + strutGapMm, wallY]}
          at={[-strutMm - STRUT_WIDTH - 6, wallY - 7]}
          anchor="end"
          value={strutGapMm}
        />
      )}
      {lipX !== undefined && fenderGapMm !== undefined && (
        <Dimension
          from={[lipX - fenderGapMm, wallY]}
          to={[lipX, wallY]}
          at={[Math.max(lipX, lipX - fenderGapMm) + 10, wallY - 7]}
          anchor="start"
          value={fenderGapMm}
        />
      )}
      {archGapMm !== undefined && (
        <Dimension
          from={[crownX, tyreRadiusMm]}
          to={[crownX, tyreRadiusMm + archGapMm]}
          at={[crownX + 14, tyreRadiusMm + Math.max(archGapMm / 2 - 7, 6)]}
          anchor="start"
          value={archGapMm}
        />
      )}
      {caliper && (
        <>
          <Dimension
            from={[caliper.reach - 96, caliper.y]}
            to={[caliper.reach - 96, caliper.y + caliper.barrelGapMm]}
            at={[caliper.reach - 120, caliper.y + Math.min(caliper.barrelGapMm, 0) - 20]}
            anchor="end"
            value={caliper.barrelGapMm}
          />
          <Dimension
            from={[caliper.reach, caliper.y - 36]}
            to={[caliper.reach + caliper.spokeGapMm, caliper.y - 36]}
            at={[caliper.reach + Math.max(caliper.spokeGapMm, 0) + 32, caliper.y - 43]}
            anchor="start"
            value={caliper.spokeGapMm}
          />
        </>
      )}
    </>
  );
}

/** The upper half of a wheel, cut across the axle and drawn to scale, with the outside to the right. */
export function SectionDrawing({ corner, stock }: { corner: KnownCorner; stock: KnownCorner | undefined }) {
  const { tyreRadiusMm, spacerMm } = corner;
  const { strutMm, lipX, archY, lipY, topY } = bodyOf(corner);
  const caliper = caliperOf(corner);
  const compared = corner.netOffsetMm === undefined ? undefined : stock;
  const rims = [corner, compared ?? corner].map(edgesOf);
  const left = -Math.max(strutMm ?? 0, ...rims.map(({ inner }) => -inner)) - STRUT_WIDTH - 70;
  const right = Math.max(lipX ?? 0, ...rims.map(({ outer }) => outer)) + 100;
  const top = Math.max(topY, tyreRadiusMm, compared?.tyreRadiusMm ?? 0) + 34;
  const roof = archY === undefined ? '' : `M${left + 30} ${archY + 3} H${(lipX ?? right - 100) - 46}`;
  const lip =
    lipX === undefined
      ? ''
      : `${roof ? '' : `M${lipX - 46} ${topY + 3}`} Q${lipX - 3} ${topY + 3} ${lipX - 3} ${lipY ?? topY - 40}`;
  const drawn = [
    'wheel',
    'tyre',
    caliper && 'brake',
    strutMm !== undefined && 'strut',
    (roof || lip) && 'fender',
  ].filter(Boolean);

  return (
    <svg
      className="section"
      viewBox={`${left} ${-top} ${right - left} ${top - FLOOR}`}
      role="img"
      aria-label={`Cross-section of the ${drawn.slice(0, -1).join(', ')} and ${drawn.at(-1)}`}
    >
      <g transform="scale(1 -1)">
        <path className="fender" d={roof + lip} />
        {strutMm !== undefined && (
          <path className="strut" d={`M${-strutMm} 150 V${topY} h${-STRUT_WIDTH} V150 h10 V0 h24 V150Z`} />
        )}
        <g transform={`rotate(${-corner.camberDeg})`}>
          {caliper && (
            <>
              <path className="disc" d={`M0 0 V${FLOOR + 14} H${caliper.reach - 46} V${caliper.discY} h-26 V0Z`} />
              <rect className="caliper" x={caliper.reach - 112} y={caliper.y - 66} width={112} height={66} rx={12} />
            </>
          )}
          {spacerMm > 0 && <rect className="spacer" width={spacerMm} height={FLOOR + 16} />}
          <path className="tyre" d={tyreOutline(corner)} />
          <path className="rim" d={rimOutline(corner)} />
        </g>
        {compared && (
          <path
            className="stock"
            transform={`rotate(${-compared.camberDeg})`}
            d={tyreOutline(compared) + rimOutline(compared)}
          />
        )}
      </g>
      <Dimensions corner={corner} />
    </svg>
  );
}
