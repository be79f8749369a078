/** Builds one model with the features of other people's files that are hardest to draw and to export. */
import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import sharp from 'sharp';
import { BoxGeometry } from 'three';

/** Where each box is. They stand in a row, and are a metre wide. */
export const PLACES = {
  glossy: [0, 0.5, 3],
  unlit: [0, 0.5, 1.5],
  glass: [0, 2.5, 0],
  instances: [
    [0, 0.5, 0],
    [0, 0.5, -1.5],
  ],
};
export const TINT = [40, 60, 80, 64];

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);

/** A KTX2 file of one UASTC block in a flat sRGB colour. */
function ktx2([red, green, blue, alpha]) {
  const block = 0x17n | (BigInt(red) << 5n) | (BigInt(green) << 13n) | (BigInt(blue) << 21n) | (BigInt(alpha) << 29n);
  const header = [
    Buffer.from('ab4b5458203230bb0d0a1a0a', 'hex'),
    words(0, 1, 4, 4, 0, 0, 1, 1, 0, 104, 44, 0, 0, 0, 0, 0, 0, 160, 0, 16, 0, 16, 0),
  ];
  const format = [
    words(44, 0, 2 | (40 << 16)),
    Buffer.of(166, 1, 2, 0, 3, 3, 0, 0),
    words(16, 0),
    Buffer.of(0, 0, 127, 3),
    words(0, 0, 2 ** 32 - 1),
  ];
  return Buffer.concat([...header, ...format, Buffer.alloc(12), Buffer.from(BigUint64Array.of(block, 0n).buffer)]);
}

export async function quirkyGlb() {
  const document = new Document();
  const [buffer, scene, cube] = [document.createBuffer(), document.createScene(), new BoxGeometry()];
  const extension = (name) =>
    document.createExtension(ALL_EXTENSIONS.find(({ EXTENSION_NAME }) => EXTENSION_NAME === name));
  const accessor = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const texture = (type, bytes) => document.createTexture().setMimeType(`image/${type}`).setImage(bytes);
  const flat = async (type, background) =>
    texture(
      type,
      await sharp({ create: { width: 8, height: 8, channels: 4, background } })
        .toFormat(type)
        .toBuffer(),
    );
  const material = (name) => document.createMaterial(name).setMetallicFactor(0);
  const add = (primitive, place = [0, 0, 0]) => {
    const node = document.createNode(primitive.getMaterial().getName()).setTranslation(place);
    scene.addChild(node.setMesh(document.createMesh().addPrimitive(primitive)));
    return node;
  };
  const box = (look) =>
    document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', cube.attributes.position.array))
      .setAttribute('NORMAL', accessor('VEC3', cube.attributes.normal.array))
      .setAttribute('TEXCOORD_0', accessor('VEC2', cube.attributes.uv.array))
      .setIndices(accessor('SCALAR', cube.index.array))
      .setMaterial(look);

  const gloss = extension('KHR_materials_pbrSpecularGlossiness').setRequired(true).createPBRSpecularGlossiness();
  gloss.setDiffuseTexture(await flat('jpeg', '#f00')).setSpecularGlossinessTexture(await flat('png', '#33333380'));
  add(box(material('Glossy').setExtension(gloss.extensionName, gloss)), PLACES.glossy);

  extension('EXT_texture_webp').setRequired(true);
  const unlit = extension('KHR_materials_unlit').createUnlit();
  add(
    box(
      material('Unlit')
        .setBaseColorTexture(await flat('webp', '#0c0'))
        .setExtension(unlit.extensionName, unlit),
    ),
    PLACES.unlit,
  );

  const clear = extension('KHR_materials_transmission').createTransmission().setTransmissionFactor(1);
  add(
    box(material('Glass').setRoughnessFactor(0).setDoubleSided(true).setExtension(clear.extensionName, clear)),
    PLACES.glass,
  );

  const instances = extension('EXT_mesh_gpu_instancing').createInstancedMesh();
  instances.setAttribute('TRANSLATION', accessor('VEC3', Float32Array.from(PLACES.instances.flat())));
  instances.setAttribute('SCALE', accessor('VEC3', Float32Array.of(1, 1, 1, -1, 1, 1)));
  add(box(material('Blue').setBaseColorFactor([0, 0, 1, 1]))).setExtension(instances.extensionName, instances);

  extension('KHR_texture_basisu').setRequired(true);
  const tinted = material('Tinted')
    .setAlphaMode('BLEND')
    .setBaseColorTexture(texture('ktx2', ktx2(TINT)));
  const tiling = extension('KHR_texture_transform').createTransform().setScale([2, 2]);
  tinted.getBaseColorTextureInfo().setExtension(tiling.extensionName, tiling);
  add(box(tinted), [0, 0.5, -3]);

  const ends = accessor('VEC3', Float32Array.of(0, 1, -1.5, 0, 2, -2));
  add(document.createPrimitive().setMode(1).setAttribute('POSITION', ends).setMaterial(material('Aerial')));

  const light = extension('KHR_lights_punctual').createLight();
  scene.addChild(document.createNode('Lamp').setExtension(light.extensionName, light));
  return new NodeIO().registerExtensions(ALL_EXTENSIONS).writeBinary(document);
}
