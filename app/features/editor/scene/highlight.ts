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
import { useSession } from '../../../session/context.tsx';
import { perSession } from '../../../session/session.ts';
import { useViewState } from '../../../viewer/session-viewer.ts';
import type { Triangles } from '../geometry/shape.ts';
import { useRenderer } from '../state/editor.ts';

const TINT = {
  color: '#2f6bff',
  transparent: true,
  depthWrite: false,
  toneMapped: false,
  polygonOffset: true,
  polygonOffsetFactor: -1,
  polygonOffsetUnits: -4,
};

/** The second material lets what is hidden behind something show faintly through it. */
const tintsOf = perSession(() => [
  new MeshBasicMaterial({ ...TINT, opacity: 0.5, side: DoubleSide, forceSinglePass: true }),
  new MeshBasicMaterial({ ...TINT, opacity: 0.08, depthFunc: GreaterDepth }),
]);

/** Tints some triangles of the part at a path. `matrix` leads from their space to the part's. */
export function useHighlight(path: string, shapes: readonly Triangles[], matrix: Matrix4 | undefined): void {
  const [renderer, materials] = [useRenderer(), tintsOf(useSession())];
  const isReady = useViewState(({ status }) => status === 'ready');
  useEffect(() => {
    const holder = renderer?.frameLoop.registry.groups.get(path);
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
    for (const geometry of geometries) tint.add(...materials.map((material) => new Mesh(geometry, material)));
    holder.add(tint);
    renderer?.redraw();
    return () => {
      tint.removeFromParent();
      for (const geometry of geometries) geometry.dispose();
      renderer?.redraw();
    };
  }, [renderer, materials, isReady, path, shapes, matrix]);
}
