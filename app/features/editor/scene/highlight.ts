import { invalidate } from '@react-three/fiber';
import { useEffect } from 'react';
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Matrix4,
} from 'three';
import { useStage } from '../../../viewer/state/view-state.ts';
import type { Triangles } from '../geometry/shape.ts';
import { useMode } from '../editor-mode.ts';

const TINT = {
  color: '#2f6bff',
  transparent: true,
  depthWrite: false,
  toneMapped: false,
  polygonOffset: true,
  polygonOffsetFactor: -1,
  polygonOffsetUnits: -4,
};
/** What is hidden behind something shows faintly through it. */
const COATS = [
  new MeshBasicMaterial({ ...TINT, opacity: 0.5, side: DoubleSide, forceSinglePass: true }),
  new MeshBasicMaterial({ ...TINT, opacity: 0.08, depthFunc: GreaterDepth }),
];

export function redraw(): void {
  useStage.setState({ isBusy: true });
  invalidate();
}

/** Tints some triangles of the part at a path. `matrix` leads from their space to the part's. */
export function useHighlight(path: string, shapes: readonly Triangles[], matrix: Matrix4 | undefined): void {
  const view = useMode((mode) => mode.view);
  const isReady = useStage(({ status }) => status === 'ready');
  useEffect(() => {
    const holder = view?.director.cast.groups.get(path);
    if (!isReady || !holder || !matrix || shapes.length === 0) return undefined;
    const geometries = shapes.map((shape) =>
      new BufferGeometry().setAttribute('position', new BufferAttribute(shape, 3)),
    );
    const tint = Object.assign(new Group(), {
      name: 'highlight',
      matrixAutoUpdate: false,
      matrixWorldNeedsUpdate: true,
    });
    tint.matrix.copy(matrix);
    for (const geometry of geometries) tint.add(...COATS.map((coat) => new Mesh(geometry, coat)));
    holder.add(tint);
    redraw();
    return () => {
      tint.removeFromParent();
      for (const geometry of geometries) geometry.dispose();
      redraw();
    };
  }, [view, isReady, path, shapes, matrix]);
}
