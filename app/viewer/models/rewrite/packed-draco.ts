import {
  Extension,
  PropertyType,
  type GLTF,
  type Primitive,
  type ReaderContext,
  type WriterContext,
} from '@gltf-transform/core';

const NAME = 'KHR_draco_mesh_compression';

interface Packed {
  data: Uint8Array<ArrayBuffer>;
  attributes: unknown;
  position: GLTF.IAccessor | undefined;
}

/**
 * Carries each primitive's Draco data through glTF-Transform as it is. The library's own extension would need a decoder
 * and an encoder, and would lose precision each time. Meanwhile the primitive's accessors hold zeros, which take no room
 * in the written file.
 */
export class PackedDraco extends Extension {
  static override readonly EXTENSION_NAME = NAME;
  override readonly extensionName = NAME;
  override readonly prewriteTypes = [PropertyType.ACCESSOR];
  readonly #packed = new Map<Primitive, Packed>();

  read({ jsonDoc: { json }, meshes, bufferViews }: ReaderContext): this {
    for (const [at, mesh] of meshes.entries()) {
      for (const [inner, primitive] of mesh.listPrimitives().entries()) {
        const written = json.meshes?.[at]?.primitives[inner];
        const draco = written?.extensions?.[NAME] as { bufferView: number; attributes: unknown } | undefined;
        const data = draco && bufferViews[draco.bufferView];
        const position = json.accessors?.[written?.attributes.POSITION ?? -1];
        if (data) this.#packed.set(primitive, { data, attributes: draco.attributes, position });
      }
    }
    return this;
  }

  override prewrite({ otherBufferViews }: WriterContext): this {
    const root = this.document.getRoot();
    const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
    const views = new Set(primitives.flatMap((primitive) => this.#packed.get(primitive)?.data ?? []));
    const [buffer] = root.listBuffers();
    if (buffer && views.size > 0) otherBufferViews.set(buffer, [...(otherBufferViews.get(buffer) ?? []), ...views]);
    return this;
  }

  write({ jsonDoc: { json }, meshIndexMap, otherBufferViewsIndexMap }: WriterContext): this {
    for (const [mesh, at] of meshIndexMap) {
      for (const [inner, primitive] of mesh.listPrimitives().entries()) {
        const [packed, written] = [this.#packed.get(primitive), json.meshes?.[at]?.primitives[inner]];
        if (!packed || !written) continue;
        const { data, attributes, position } = packed;
        written.extensions = {
          ...written.extensions,
          [NAME]: { bufferView: otherBufferViewsIndexMap.get(data), attributes },
        };
        Object.assign(json.accessors?.[written.attributes.POSITION ?? -1] ?? {}, {
          min: position?.min,
          max: position?.max,
        });
      }
    }
    return this;
  }
}
