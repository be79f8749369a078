/** Implements KHR_materials_variants, which three's loader does not support. */
import { Mesh, type BufferGeometry, type Material, type Object3D } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';

/** A mesh's `userData.variants` indexes this list. Each entry maps a variant's name to the mesh's material in it. */
export type Variants = ReadonlyMap<string, Material>[];

interface Extended<Extension> {
  extensions?: { KHR_materials_variants?: Extension };
}

export async function loadVariants(scene: Object3D, parser: GLTFParser): Promise<Variants> {
  const names =
    (parser.json as Extended<{ variants?: { name: string }[] }>).extensions?.KHR_materials_variants?.variants ?? [];
  const variants: Variants = [];
  for (const mesh of scene.getObjectsByProperty('isMesh', true).filter((object) => object instanceof Mesh)) {
    const { gltfExtensions: extensions } = mesh.userData;
    const { mappings } =
      (extensions as Extended<{ mappings?: { material: number; variants: number[] }[] }>['extensions'])
        ?.KHR_materials_variants ?? {};
    if (!mappings) continue;
    const materials = new Map<string, Material>();
    for (const mapping of mappings) {
      // The loader adapts a material to its geometry, as for vertex colours, only when the material is on a mesh.
      const standIn = new Mesh(
        mesh.geometry as BufferGeometry,
        (await parser.getDependency('material', mapping.material)) as Material,
      );
      parser.assignFinalMaterial(standIn);
      for (const index of mapping.variants) materials.set(names[index]?.name ?? '', standIn.material);
    }
    mesh.userData.variants = variants.push(materials) - 1;
  }
  return variants;
}
