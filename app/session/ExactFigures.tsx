import { useMemo, type ReactNode } from 'react';
import type { Snapshot } from '../../src/assembly/snapshot.ts';
import type { Part } from '../../src/catalog/schema.ts';
import { peakPower } from '../../src/figures/car/engine.ts';
import type { FigureName } from '../../src/figures/figures.ts';
import { engineOf } from '../../src/figures/inputs.ts';
import { ExactValuesContext, type ExactValues } from '../ui/units.ts';

/** The figures of a build, and the power of a part if it is an engine. They are worked out only when a text is converted. */
export function exactValuesOf(snapshot: Snapshot, part?: Part): ExactValues {
  return (unit) => {
    const name = ({ kW: 'powerKw', Nm: 'torqueNm', kg: 'massKg', 'km/h': 'topSpeedKmh' } as Record<string, FigureName>)[
      unit
    ];
    const figure = name && snapshot.figure(name);
    const engine = unit === 'kW' ? engineOf({ section: (section) => part?.sections?.[section] }) : undefined;
    return [engine && peakPower(engine).value, typeof figure === 'number' ? figure : undefined];
  };
}

/** A catalog's texts quote figures in whole metric units. Inside this, they convert to the same number as the figure does. */
export function ExactFigures({ of, part, children }: { of: Snapshot; part?: Part | null; children: ReactNode }) {
  const exactValues = useMemo(() => exactValuesOf(of, part ?? undefined), [of, part]);
  return <ExactValuesContext value={exactValues}>{children}</ExactValuesContext>;
}
