/** Merges the meshes of carried vehicles that are not being edited, so that each material costs one draw call. */
import { BufferAttribute, BufferGeometry, Group, Mesh, MeshStandardMaterial, SkinnedMesh, type Matrix4 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Place } from './layout.ts';
import { matrixWithin } from './model-space.ts';
import type { Surface } from './part-model.ts';

/** Gives a key that is equal for surfaces that can be merged, or `undefined` for a surface that cannot be. */
function likenessOf({ mesh, shared, own }: Surface): string | undefined {
  if (mesh instanceof SkinnedMesh || !mesh.geometry.index || !(own instanceof MeshStandardMaterial)) return undefined;
  if (Object.values(own).some((value) => value?.isTexture)) return undefined;
  const attributes = Object.entries(mesh.geometry.attributes).map(([name, { itemSize }]) => name + itemSize);
  const look = [own.color.getHex(), own.metalness, own.roughness, own.opacity, 'liveryId' in own && own.liveryId];
  return [shared.name, ...look, ...attributes.toSorted()].join();
}

/** Copies a geometry into another space. Quantised attributes become floats, and a mirrored part's winding is reversed. */
function placedCopy(geometry: BufferGeometry, matrix: Matrix4): BufferGeometry {
  const copy = new BufferGeometry();
  for (const [name, attribute] of Object.entries(geometry.attributes)) {
    const { count, itemSize } = attribute;
    const values = new Float32Array(count * itemSize).map((_, at) =>
      attribute.getComponent(Math.floor(at / itemSize), at % itemSize),
    );
    copy.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  const corners = Uint32Array.from(geometry.index?.array ?? []);
  return copy
    .setIndex(new BufferAttribute(matrix.determinant() < 0 ? corners.toReversed() : corners, 1))
    .applyMatrix4(matrix);
}

export class MergedCargo extends Group {
  #replaced: Mesh[] = [];
  #key = '';

  /** Hides the meshes of `places` and draws merged copies instead, until it is called with other places. */
  standInFor(places: readonly Place[]): void {
    const surfaces = places.flatMap(({ model, world }) =>
      (model?.surfaces ?? []).flatMap((surface) => {
        const likeness = likenessOf(surface);
        return model && likeness
          ? { ...surface, likeness, matrix: world.clone().multiply(matrixWithin(surface.mesh, model.root)) }
          : [];
      }),
    );
    const key = surfaces.map(({ mesh, likeness, matrix }) => mesh.uuid + likeness + matrix.elements.join()).join();
    if (key === this.#key) return;
    this.#key = key;

    for (const child of this.children) if (child instanceof Mesh) child.geometry.dispose();
    this.clear();
    for (const mesh of this.#replaced) mesh.visible = true;
    this.#replaced = surfaces.map(({ mesh }) => Object.assign(mesh, { visible: false }));
    for (const likeness of new Set(surfaces.map((surface) => surface.likeness))) {
      const alike = surfaces.filter((surface) => surface.likeness === likeness);
      const [first] = alike;
      if (!first) continue;
      // They are merged in the space of the one whose material they get, since that places its livery from there.
      const toFirst = first.matrix.clone().invert();
      const copies = alike.map(({ mesh, matrix }) => placedCopy(mesh.geometry, toFirst.clone().multiply(matrix)));
      const placing = { matrix: first.matrix, matrixAutoUpdate: false, matrixWorldNeedsUpdate: true };
      this.add(Object.assign(new Mesh(mergeGeometries(copies), first.own), placing));
    }
  }
}
