import { CatmullRomCurve3, MathUtils, Matrix4, Vector3 } from 'three';
import type { Vector } from '../../catalog/schema.ts';
import { atBothLevels, piece } from '../../modelling/model.ts';
import type { Model, Surface } from '../../modelling/model.ts';
import { loft, transform } from '../../modelling/shapes.ts';
import type { Point } from '../../modelling/shapes.ts';
import type { Field } from '../body/field.ts';
import { gradientAt } from '../body/probe.ts';
import { valueAt } from '../body/region.ts';
import { span } from '../kit/sheet.ts';

/** The way that a strap takes. */
export interface Run {
  points: Vector[];
  /** The direction of its width. Seen from its front, with this to the right, the strap runs upward. */
  across: Vector;
  /** A solid that the strap is pulled tight over. */
  over?: Field;
}

/** How far a strap's middle stays from the solid. It allows for the facets of both meshes. */
const CLEARANCE = 0.0075;
const THICKNESS = 0.0024;
const STEP = 0.012;
const TIGHTENINGS = 14;

function pushOut(point: Vector3, solid: Field | undefined): Vector3 {
  for (let round = 0; solid && round < 12; round++) {
    const depth = CLEARANCE - valueAt(solid, point);
    if (depth < 1e-4) break;
    point.addScaledVector(gradientAt(solid, point).normalize(), Math.min(depth, 0.01));
  }
  return point;
}

/** Returns a function that gives a strap's frame at a share of its length: +X is across it, +Y along it and +Z out of it. */
function framesOf({ points, across, over }: Run): { frameAt: (share: number) => Matrix4; length: number } {
  const slack = new CatmullRomCurve3(points.map((point) => new Vector3(...point)));
  let line = slack.getSpacedPoints(Math.ceil(slack.getLength() / STEP));
  for (let round = 0; over && round < TIGHTENINGS; round++) {
    line = line.map((point, index, all) => {
      const [before, after] = [all[index - 1], all[index + 1]];
      if (!before || !after) return point;
      const isNear = valueAt(over, point) < 0.06;
      return isNear ? pushOut(before.clone().lerp(after, 0.5).lerp(point, 0.4), over) : point;
    });
  }
  const curve = new CatmullRomCurve3(line);
  const frameAt = (share: number) => {
    const [point, along] = [curve.getPointAt(share), curve.getTangentAt(share)];
    const side = new Vector3(...across).projectOnPlane(along).normalize();
    if (over) {
      const flat = along.clone().cross(gradientAt(over, point)).normalize();
      const nearness = 1 - MathUtils.smoothstep(valueAt(over, point), 0.01, 0.05);
      side.lerp(flat.multiplyScalar(Math.sign(flat.dot(side))), 0.8 * nearness).normalize();
    }
    return new Matrix4().makeBasis(side, along, side.clone().cross(along)).setPosition(point);
  };
  return { frameAt, length: curve.getLength() };
}

export interface Strap {
  /** A stretch of webbing between two shares of the run. It is thickened outward, as a pad is. */
  webbing: (width: number, surface: Surface, stretch?: Point, thickness?: number) => Model;
  /** Puts a fitting, which faces +Z, on the strap at a share of the run. */
  carry: (fitting: Model, share: number) => Model;
}

export function strap(run: Run): Strap {
  const { frameAt, length } = framesOf(run);
  const section = (share: number, width: number, thickness: number, columns: number): Vector[] => {
    const frame = frameAt(share);
    const out = new Vector3().setFromMatrixColumn(frame, 2);
    const row = span(-width / 2, width / 2, columns).map((x) =>
      pushOut(new Vector3(x, 0, 0).applyMatrix4(frame), run.over),
    );
    const face = (by: number) => row.map((point) => point.clone().addScaledVector(out, by).toArray());
    return [...face(-THICKNESS / 2), ...face(thickness - THICKNESS / 2).toReversed()];
  };
  return {
    webbing: (width, surface, [from, to] = [0, 1], thickness = THICKNESS) =>
      atBothLevels((density) => {
        const shares = span(from, to, Math.ceil((density * (to - from) * length) / (2 * STEP)));
        const sections = shares.map((share) => section(share, width, thickness, run.over ? 2 * density : 1));
        return piece(loft(sections, { crease: 60 }), surface);
      }),
    carry: (fitting, share) => transform(fitting, frameAt(share)),
  };
}
