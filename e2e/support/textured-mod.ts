/** The barrow with a load of crates, each of which has its texture in another format. */
import sharp from 'sharp';
import { barrow, dae, dds, GARDEN, plainBc7 } from '../../src/beamng/fixtures/barrow.ts';

const FOLDER = 'vehicles/barrow';
const [RED, GREEN, BLUE] = ['#d01010', '#10c010', '#1010d0'];
const DXGI = { bc1: 71, bc3: 77, bc4: 80, bc5: 83 };

/** Blocks of one value: the two ends of a scale, and then indices that all pick the first. */
const colourBlock = (rgb565) => [rgb565 & 255, rgb565 >> 8, 0, 0, 0, 0, 0, 0];
const levelBlock = (level) => [level, 0, 0, 0, 0, 0, 0, 0];

/** The crates' faces show the lower half of a picture. */
function picture(side, upper, lower) {
  const halves = `<rect width="2" height="1" fill="${upper}"/><rect y="1" width="2" height="1" fill="${lower}"/>`;
  return sharp(Buffer.from(`<svg width="${side}" height="${side}" viewBox="0 0 2 2">${halves}</svg>`));
}

/** From front to back. `file` is what the mod holds, and its material names a PNG unless `named` says otherwise. */
const CRATES = [
  { name: 'png', colour: 'green', file: 'png.png', make: () => picture(64, RED, GREEN).png().toBuffer() },
  {
    name: 'jpeg',
    colour: 'blue',
    file: 'jpeg.jpg',
    named: 'jpeg.jpg',
    make: () => picture(64, RED, BLUE).jpeg().toBuffer(),
  },
  { name: 'bc1', colour: 'red', file: 'bc1.dds', make: () => dds(DXGI.bc1, 4, colourBlock(0xd000)) },
  {
    name: 'bc3',
    colour: 'green',
    file: 'BC3.DDS',
    make: () => dds(DXGI.bc3, 4, [...levelBlock(255), ...colourBlock(0x0600)]),
  },
  { name: 'bc7', colour: 'blue', file: 'bc7.dds', make: () => plainBc7(16, 16, 208) },
  { name: 'oversized', colour: 'red', file: 'oversized.png', make: () => picture(2100, BLUE, RED).png().toBuffer() },
];

const lengthwise = (at) => at * 0.26 - 0.65;

/** For each crate, a point on its left face in the app's axes, and the colour that is drawn there. */
export const CRATE_FACES = CRATES.map(({ name, colour }, at) => ({ name, colour, point: [0.4, 1.1, -lengthwise(at)] }));

export async function texturedMod() {
  const materialOf = ({ name, named = `${name}.png` }) => ({
    class: 'Material',
    version: 1.5,
    Stages: [
      {
        baseColorMap: `/${FOLDER}/textures/${named}`,
        normalMap: `/${FOLDER}/textures/flat.normal.png`,
        roughnessMap: `/${FOLDER}/textures/rough.data.png`,
      },
    ],
  });
  const boxOf = ({ name }, at) => [
    `crate_${name}`,
    name,
    [0.4, 0.12, 0.15],
    `<translate>0 ${lengthwise(at)} 1.1</translate>`,
  ];
  const flexbodies = [['mesh', '[group]:'], ...CRATES.map(({ name }) => [`crate_${name}`, ['frame']])];
  const textures = await Promise.all(
    CRATES.map(async ({ file, make }) => [`${FOLDER}/textures/${file}`, await make()]),
  );
  return {
    ...barrow(),
    ...Object.fromEntries(textures),
    [`${FOLDER}/textures/flat.normal.dds`]: dds(DXGI.bc5, 4, [...levelBlock(128), ...levelBlock(128)]),
    [`${FOLDER}/textures/rough.data.dds`]: dds(DXGI.bc4, 4, levelBlock(230)),
    [`${FOLDER}/crates.dae`]: dae(CRATES.map(boxOf)),
    [`${FOLDER}/crates.materials.json`]: Object.fromEntries(CRATES.map((crate) => [crate.name, materialOf(crate)])),
    [`${FOLDER}/parts/crates.jbeam`]: {
      load_crates: { information: { name: 'Crates' }, slotType: 'load', flexbodies },
    },
    [`${FOLDER}/garden.pc`]: { ...GARDEN, parts: { ...GARDEN.parts, load: 'load_crates' } },
  };
}
