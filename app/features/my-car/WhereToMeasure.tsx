interface GapProps {
  letter: string;
  /** The line between the two surfaces, with a tick at each end. */
  line: string;
  /** From the line to its letter. */
  leader: string;
  at: [x: number, y: number];
}

const GAPS: GapProps[] = [
  { letter: 'A', line: 'M72 122v12m0-6h32m0-6v12', leader: 'M88 128v30', at: [88, 168] },
  { letter: 'B', line: 'M208 122v12m0-6h28m0-6v12', leader: 'M236 128h22', at: [268, 128] },
  { letter: 'C', line: 'M184 52h12m-6 0v34m-6 0h12', leader: 'M190 69h-22', at: [158, 69] },
];

function Gap({ letter, line, leader, at: [x, y] }: GapProps) {
  return (
    <g className="gap">
      <path d={line} />
      <path className="leader" d={leader} />
      <circle cx={x} cy={y} r={10} />
      <text x={x} y={y + 4.5} textAnchor="middle">
        {letter}
      </text>
    </g>
  );
}

/** One wheel seen from the front of the car, with the three gaps that a tape can reach. */
export function WhereToMeasure() {
  return (
    <svg
      className="where-to-measure"
      viewBox="0 0 320 290"
      role="img"
      aria-label="A wheel seen from the front. A is from the tyre in to the strut, B from the tyre out to a plumb line that hangs from the fender, and C from the top of the tyre up to the height of the fender’s edge."
    >
      <path className="body" d="M20 8h150q58 0 66 44" />
      <path className="metal" d="M52 10h10v50h10v130h32v22H42V60h10Z" />
      <path className="spring" d="M38 22l38 7-38 7 38 7-38 7 38 7" />
      <rect className="rubber" x={104} y={86} width={104} height={192} rx={20} />
      <path className="tread" d="M130 88v188M147 87v190M165 87v190M182 88v188" />
      <path className="guide" d="M236 52v176M236 52h-40" />
      <path className="plumb" d="M231 228h10l-5 14Z" />
      <path className="ground" d="M20 278h280" />
      <text x={242} y={34}>
        Fender
      </text>
      <text x={36} y={104} textAnchor="end">
        Strut
      </text>
      <text x={246} y={222}>
        Plumb line
      </text>
      {GAPS.map((gap) => (
        <Gap key={gap.letter} {...gap} />
      ))}
    </svg>
  );
}
