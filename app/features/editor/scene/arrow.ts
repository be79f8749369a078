import { useEffect } from 'react';
import { Mesh, MeshBasicMaterial, Shape, ShapeGeometry, Vector2, type Box3 } from 'three';
import { middleOf, sizeOf } from '../geometry/shape.ts';
import { useRenderer } from '../state/editor.ts';

/** The outline of an arrow of length 1, as points across and along it. */
const OUTLINE = [
  [0.07, 0],
  [0.07, 0.6],
  [0.2, 0.6],
  [0, 1],
  [-0.2, 0.6],
  [-0.07, 0.6],
  [-0.07, 0],
] as const;

function createArrow() {
  const shape = new Shape(OUTLINE.map(([across, along]) => new Vector2(across, along)));
  const arrow = new Mesh(
    new ShapeGeometry(shape).rotateX(-Math.PI / 2).rotateY(Math.PI),
    new MeshBasicMaterial({ color: '#2f6bff', toneMapped: false, transparent: true, opacity: 0.9 }),
  );
  return Object.assign(arrow, { renderOrder: 1 });
}

/** Draws an arrow on the floor that shows which way is forward, on the side that the camera starts from. */
export function useForwardArrow(box: Box3): void {
  const renderer = useRenderer();
  useEffect(() => {
    if (!renderer) return undefined;
    const length = sizeOf(box).length() * 0.26;
    const arrow = createArrow();
    arrow.scale.setScalar(length);
    arrow.position.set(box.max.x + length * 0.35, length * 0.005, middleOf(box).z - length * 0.4);
    renderer.frameLoop.scene.add(arrow);
    renderer.redraw();
    return () => {
      arrow.removeFromParent();
      arrow.geometry.dispose();
      arrow.material.dispose();
      renderer.redraw();
    };
  }, [renderer, box]);
}
