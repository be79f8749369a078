import type { Mount, Vector } from '../catalog/schema.ts';
import { ExpressionError, orOnError, toNumber } from '../expression/value.ts';
import type { Evaluator } from './evaluator.ts';
import type { Placed, SlotReport } from './tree.ts';

/** A mount with its expressions evaluated. */
export interface Placement {
  readonly node: Mount['node'];
  readonly position: Vector;
  /** In degrees. */
  readonly rotation: Vector;
  readonly scale: Vector;
  readonly mirror: boolean;
  /** Set if an expression failed, in which case that number has its neutral value. */
  readonly error: string | undefined;
}

const NO_PART = { identity: '', guid: '', name: '', fits: [] };

/** Computes where a slot's part sits on its parent, or where the root sits on the ground. */
export function placementOf(report: SlotReport, holder: Placed | undefined, evaluator: Evaluator): Placement {
  const mount: Mount = (holder ? report.slot.mount : report.fill?.part.stance) ?? {};
  const at = report.fill ?? { part: NO_PART, path: report.path, slot: report.slot, parent: holder };
  let error: string | undefined;

  const measure = (text: string) => {
    const value = toNumber(evaluator.evaluate(text, at));
    if (!Number.isFinite(value)) throw new ExpressionError(`"${text}" is not a finite number`);
    return value;
  };
  const vector = (field: 'position' | 'rotation' | 'scale', neutral: number): Vector => {
    const along = (axis: number) => {
      const quantity = mount[field]?.[axis] ?? neutral;
      if (typeof quantity === 'number') return quantity;
      return orOnError(
        () => measure(quantity),
        (cause) => {
          error ??= cause.message;
          return neutral;
        },
      );
    };
    return [along(0), along(1), along(2)];
  };
  const [position, rotation, scale] = [vector('position', 0), vector('rotation', 0), vector('scale', 1)];
  return { node: mount.node, position, rotation, scale, mirror: mount.mirror ?? false, error };
}
