import { useEffect } from 'react';
import { Mesh, MeshBasicMaterial, Shape, ShapeGeometry, Vector2, type Box3 } from 'three';
import { middleOf, sizeOf } from '../geometry/shape.ts';
import { useMode } from '../editor-mode.ts';
import { redraw } from './highlight.ts';

/** Across and along, for an arrow of length 1. */
const HALF_OUTLINE = [new Vector2(0.07, 0), new Vector2(0.07, 0.6), new Vector2(0.2, 0.6), new Vector2(0, 1)];
const OUTLINE = [
  ...HALF_OUTLINE,
  ...HALF_OUTLINE.slice(0, -1)
    .map(({ x, y }) => new Vector2(-x, y))
    .toReversed(),
];
const ARROW = new Mesh(
  new ShapeGeometry(new Shape(OUTLINE)).rotateX(-Math.PI / 2).rotateY(Math.PI),
  new MeshBasicMaterial({ color: '#2f6bff', toneMapped: false, transparent: true, opacity: 0.9 }),
);

/** Shows on the floor, at the side of a vehicle that the camera starts from, which way is forward. */
export function useForwardArrow(box: Box3): void {
  const view = useMode((mode) => mode.view);
  useEffect(() => {
    const length = sizeOf(box).length() * 0.26;
    const arrow = Object.assign(ARROW.clone(), { renderOrder: 1 });
    arrow.scale.setScalar(length);
    arrow.position.set(box.max.x + length * 0.35, length * 0.005, middleOf(box).z - length * 0.4);
    view?.director.scene.add(arrow);
    redraw();
    return () => {
      arrow.removeFromParent();
      redraw();
    };
  }, [view, box]);
}
