import { BoxGeometry, Matrix4, Mesh, TorusKnotGeometry, Triangle, Vector2, Vector3, Vector4 } from 'three';
import { expect, it } from 'vitest';
import { SHEETS } from '../../../../src/livery/shapes/projection.ts';
import { FINISH_LOOKS } from '../../../../src/modelling/finishes.ts';
import { bake } from './bake-geometry.ts';
import { samplerOf } from './sampler.ts';
import { cellsOf, Unwrapping, withUvs } from './unwrap.ts';

const DENSITY = 0.25;

/** Gives each triangle of the unwrapped geometry, with the texel at its centre. */
function unwrapped(shape, matrix, texelAt) {
  const geometry = bake(new Mesh(shape), matrix, false);
  const cells = cellsOf({ geometry, texelAt }, DENSITY);
  const sheet = new Unwrapping(cells, DENSITY);
  const charts = cells.map((cell) => [cell.chart, sheet.draw(cell)]);
  const { index, attributes } = withUvs(
    bake(new Mesh(shape), new Matrix4(), false),
    charts,
    'uv1',
    matrix.determinant() < 0,
  );
  const faces = Array.from({ length: index.count / 3 }, (_, at) => {
    const corners = [...index.array.subarray(at * 3, at * 3 + 3)];
    const uv = corners.reduce(
      (sum, each) => sum.add(new Vector2().fromBufferAttribute(attributes.uv1, each)),
      new Vector2(),
    );
    const texel = Math.floor((uv.y / 3) * sheet.height) * sheet.width + Math.floor((uv.x / 3) * sheet.width);
    const triangle = new Triangle().setFromAttributeAndIndices(attributes.position, ...corners);
    const normal = new Vector3().fromBufferAttribute(attributes.normal, corners[0]);
    return { triangle, normal, colour: sheet.colours[texel] };
  });
  return { faces, sheet };
}

it.each([1, -1])('gives each triangle of a knot, which hides itself from every side, its own texels (%i)', (hand) => {
  const shape = new TorusKnotGeometry(250, 60, 60, 10);
  const matrix = new Matrix4().makeRotationY(0.4).scale(new Vector3(hand, 1, 1));
  // A texel holds the point that it shows.
  const texelAt = ({ point }) => ({ colour: point.reduce((all, mm) => all * 1024 + Math.round(mm) + 512, 0), look: 0 });
  const { faces } = unwrapped(shape, matrix, texelAt);
  expect(faces).toHaveLength(shape.index.count / 3);
  for (const { triangle, normal, colour } of faces) {
    const shown = new Vector3(...[20, 10, 0].map((shift) => ((colour >> shift) & 1023) - 512));
    expect(shown.distanceTo(triangle.getMidpoint(new Vector3()).applyMatrix4(matrix))).toBeLessThan(2 / DENSITY);
    expect(triangle.getNormal(new Vector3()).dot(normal)).toBeGreaterThan(0);
  }
});

it('spends only a few texels on what is the same all over', () => {
  const texelAt = ({ normal }) => ({ colour: normal[1] > 0.5 ? 7 : 9, look: 0 });
  const { faces, sheet } = unwrapped(new BoxGeometry(900, 900, 900), new Matrix4(), texelAt);
  expect(faces.map(({ colour }) => colour)).toEqual(faces.map(({ normal }) => (normal.y > 0.5 ? 7 : 9)));
  expect(sheet.width * sheet.height).toBeLessThan(1000);
});

it('stacks the layers of different sheets by their rank, each with its finish', () => {
  const row = (...pixels) => ({ width: 2, height: 1, data: Uint8ClampedArray.from(pixels.flat()) });
  const pixelOf = { left: 0.25, downWrap: 0.75 };
  const mappings = SHEETS.map((sheet) =>
    pixelOf[sheet] ? new Vector4(1e-30, 0, pixelOf[sheet], 0.5) : new Vector4(0, 0, 0, 0),
  );
  const inkOf = (leftRank, normal) => {
    const colours = row([255, 0, 0, 255], [0, 0, 255, 255]);
    const finishes = row([128, leftRank, 1, 255], [255, 5, 128, 255]);
    const bounds = { min: [-900, 0, -2000], max: [900, 1200, 2000] };
    const { colour, look } = samplerOf({ colours, finishes, mappings }, bounds)([800, 900, 0], normal);
    return [...colour.toArray(), look.y].map((value) => Number(value.toFixed(2)));
  };
  const red = [1, 0, 0, 1, FINISH_LOOKS.matte.roughness];
  const blue = [0, 0, 1, 1, FINISH_LOOKS.metallic.roughness];
  expect([inkOf(6, [1, 0, 0]), inkOf(4, [1, 0, 0]), inkOf(6, [0, 1, 0])]).toEqual([red, blue, blue]);
  expect(inkOf(6, [0, -1, 0])).toEqual([0, 0, 0, 0, 0]);
});
