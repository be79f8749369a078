import { Box3, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { GroundShadow } from './shadow.ts';

/** Each patch's softness, as a share of the vehicle's length. */
function softnessAt(scale) {
  const box = (min, max) =>
    new Box3(new Vector3(...min).multiplyScalar(scale), new Vector3(...max).multiplyScalar(scale));
  const [body, wheel] = [box([-1, 0.2, -1.5], [1, 1.4, 1.5]), box([0.8, 0, 0.8], [1, 0.6, 1.4])];
  const shadow = new GroundShadow();
  shadow.castFrom({ bodies: [body.clone().union(wheel)], parts: [body, wheel] });
  const { shades, count } = shadow.material.uniforms;
  return shades.value.slice(0, count.value).map(({ x }) => (x / scale).toFixed(4));
}

it('casts the same shadow under a model of a hundredth of the size', () => {
  expect(softnessAt(0.01)).toEqual(softnessAt(1));
});
