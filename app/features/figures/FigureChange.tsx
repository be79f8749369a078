import type { Trial } from '../../../src/assembly/trial.ts';
import { useChosenFigure } from '../../session/chosen-figure.ts';
import { Difference } from './Difference.tsx';
import { useAllMeasures } from './measures.ts';

/**
 * A card's line for the figure that the user last opened: its value with the part, and the difference. The fitted part
 * has the line too, so that a click changes no card's height.
 */
export function FigureChange({ trial: { base, result } }: { trial: Pick<Trial, 'base' | 'result'> }) {
  const { name } = useChosenFigure();
  const measures = useAllMeasures();
  if (!name) return null;
  const measure = measures[name];
  const [from, value] = [measure.of(base), measure.of(result)];
  if (from === undefined && value === undefined) return null;
  return (
    <small className="figure-change">
      {measure.label} {value === undefined ? 'not known' : `${measure.number(value)} ${measure.unit} `}
      {value !== undefined && <Difference measure={measure} value={value} from={from} />}
    </small>
  );
}
