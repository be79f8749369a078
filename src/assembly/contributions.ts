import { carriedIn } from './carried.ts';
import { modifierIn } from './merge.ts';
import { totalAt } from './totals.ts';
import type { Snapshot } from './snapshot.ts';
import { isFilled, type FilledReport } from './tree.ts';
import { belongs } from './variables.ts';
import { isObject } from '../catalog/parts.ts';
import type { Json } from '../catalog/schema.ts';
import { orOnError } from '../expression/value.ts';
import type { FigureName } from '../figures/figures.ts';

/** One value that a part contributes to a figure. */
export interface Contribution {
  readonly report: FilledReport;
  /** A key of one of its sections, or one of its specs. */
  readonly key: string;
  /** The merge modifier's sign, or `=` where the part supplies the value. */
  readonly sign: string;
  readonly value: Json;
}

const ENGINE = ['engine.torqueCurve', 'engine.torqueScale'];
const GEARING = ['gearbox.ratios', 'drivetrain.finalDrive'];
const DOWNFORCE = ['aero.frontM2', 'aero.rearM2', 'aero.frontFloorM2', 'aero.rearFloorM2'];
const HANDLING = [...DOWNFORCE, 'handling.springHz', 'handling.torqueBias'];

/** The section keys that affect each figure most. Mass is left out of the others, since it has its own figure. */
const KEYS: Record<FigureName, string[]> = {
  price: ['totals.price'],
  massKg: ['totals.massKg'],
  powerKw: ENGINE,
  torqueNm: ENGINE,
  zeroToHundredS: [...ENGINE, ...GEARING, 'gearbox.shiftS', 'drivetrain.driven'],
  topSpeedKmh: [...ENGINE, ...GEARING, 'body.dragCoefficient', 'drivetrain.limiterKmh'],
  brakingM: [],
  quarterMileS: [...ENGINE, ...GEARING, 'gearbox.shiftS', 'drivetrain.driven', 'body.dragCoefficient'],
  downforceKg: DOWNFORCE,
  downforceFrontPercent: DOWNFORCE,
  corneringG: HANDLING,
  lapS: [...ENGINE, ...GEARING, ...HANDLING, 'body.dragCoefficient'],
};
/** The specs that each figure reads from the tree. */
const SPECS: Partial<Record<FigureName, string[]>> = {
  zeroToHundredS: ['grip'],
  brakingM: ['grip', 'torqueNm'],
  quarterMileS: ['grip'],
  corneringG: ['grip'],
  lapS: ['grip', 'torqueNm'],
};

/** A carried build contributes its whole price and mass, at the slot that carries it. */
function carriedShares(key: 'price' | 'massKg', snapshot: Snapshot): Contribution[] {
  return [...carriedIn(snapshot).keys()].flatMap((path) => {
    const [report, value] = [snapshot.at(path), totalAt(snapshot, path, key)];
    return report && isFilled(report) && value ? [{ report, key, sign: '+', value }] : [];
  });
}

export function contributionsTo(figure: FigureName, snapshot: Snapshot): Contribution[] {
  const reads = new Set<string>();
  orOnError(
    () => snapshot.evaluator.tracking(reads, () => snapshot.evaluator.figure(figure, snapshot.root.fill)),
    () => undefined,
  );

  const own = snapshot.reports
    .filter(isFilled)
    .filter(belongs)
    .flatMap((report) => {
      const merged = KEYS[figure].flatMap((fullKey) => {
        const [name = '', key = ''] = fullKey.split('.');
        const section = snapshot.unifier.own(report.fill, name);
        return Object.entries(isObject(section) ? section : {})
          .filter(([own]) => (modifierIn(own)?.target ?? own) === key)
          .map(([own, value]) => ({ report, key, sign: modifierIn(own)?.sign ?? '=', value }));
      });
      const specs = Object.entries(reads.has(`/${report.path}`) ? (report.fill.part.specs ?? {}) : {})
        .filter(([key]) => SPECS[figure]?.includes(key))
        .map(([key, value]) => ({ report, key, sign: '=', value }));
      return [...merged, ...specs].filter(({ key, value }) => value !== (key === 'torqueScale' ? 1 : 0));
    });
  return figure === 'price' || figure === 'massKg' ? [...own, ...carriedShares(figure, snapshot)] : own;
}
