import type { Snapshot } from '../../../src/assembly/snapshot.ts';
import { stockOf } from '../../../src/assembly/stock.ts';
import type { FigureName } from '../../../src/figures/figures.ts';
import { useSession } from '../../session/context.tsx';
import { Difference } from './Difference.tsx';
import { useAllMeasures } from './measures.ts';

const MORE = ['lapS', 'torqueNm', 'quarterMileS', 'corneringG', 'downforceKg', 'downforceFrontPercent'] as const;

/** Lists the figures that the strip may have no room for, against stock. Each opens its own panel. */
export function MoreFigures({ snapshot, open }: { snapshot: Snapshot; open: FigureName }) {
  const { select } = useSession();
  const measures = useAllMeasures();
  const rows = MORE.flatMap((name) => {
    const value = name === open ? undefined : measures[name].of(snapshot);
    return value === undefined ? [] : { name, value, measure: measures[name] };
  });
  if (rows.length === 0) return null;
  return (
    <div role="group" aria-label="More figures">
      <h3 className="heading">More figures</h3>
      {rows.map(({ name, value, measure }) => (
        <button key={name} className="line more-figure" onClick={() => select({ kind: 'figure', name })}>
          <span className="grow">{measure.label}</span>
          <Difference measure={measure} value={value} from={measure.of(stockOf(snapshot))} />
          <b>
            {measure.number(value)} {measure.unit}
          </b>
        </button>
      ))}
    </div>
  );
}
