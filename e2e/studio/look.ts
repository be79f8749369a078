/** Draws baked parts to one image, for whoever is modelling them. */
import { readdirSync } from 'node:fs';
import { program } from 'commander';
import { Matrix4 } from 'three';
import type { Vector } from '../../src/catalog/schema.ts';
import { BAKED } from '../../src/garage/bake/families.ts';
import { writeSheet, type Tile } from './sheet.ts';
import type { Item, Shot } from './shot.ts';

const VIEWS: Record<string, Vector> = {
  quarter: [5.2, 1.3, 5.6],
  side: [1, 0.04, 0],
  front: [0, 0.1, 1],
  rear: [0, 0.12, -1],
  'rear-quarter': [5, 1.5, -5.4],
  high: [2.5, 4, 5],
  top: [0.05, 1, 0],
  under: [0.5, -1, 0.2],
};

function vector(text: string): Vector {
  const [x = 0, y = 0, z = 0] = text.split(',').map(Number);
  return [x, y, z];
}

function framing(view: string): Pick<Shot, 'from' | 'camera'> {
  const [from = '', target, fov = '35'] = view.split(':');
  const camera = target ? { position: vector(from), target: vector(target), fov: Number(fov) } : undefined;
  return { from: VIEWS[from] ?? vector(from), camera };
}

function itemsNamed(argument: string): Item[] {
  const [, name = '', position = '', mirror, pose] = /^([^@#]*)(?:@([^#m]*)(m)?)?(?:#(.*))?$/.exec(argument) ?? [];
  const pattern = new RegExp(`(^|/)${name.replaceAll('*', '.*')}\\.glb$`);
  const models = readdirSync(BAKED, { recursive: true, encoding: 'utf8' }).filter((file) => pattern.test(file));
  if (models.length === 0) program.error(`No baked model is named ${name}.`);
  const matrix = new Matrix4().makeScale(mirror ? -1 : 1, 1, 1).multiply(new Matrix4().setPosition(...vector(position)));
  return models.map((model) => ({ model, matrix: matrix.toArray(), pose }));
}

program
  .argument('<file>', 'the image to write')
  .argument('[models...]', "file names without .glb, as Twin5_20, 'wheels/*' or 'SportSeat@0.38,0.2,-0.42'; m after the position mirrors; #Pose poses")
  .option('--together', 'draw the models in one scene, over a shadow')
  .option('--views <views...>', `${Object.keys(VIEWS).join(', ')}, a direction x,y,z, or a camera x,y,z:x,y,z[:fov] with its target`)
  .option('--size <size>', 'of a tile, as 900x520')
  .parse();

const options = program.opts<{ together?: boolean; views?: string[]; size?: string }>();
const [file = '', ...names] = program.args;
const items = names.flatMap(itemsNamed);
const [width = 0, height = 0] = (options.size ?? (options.together ? '900x520' : '450x400')).split('x').map(Number);
const scenes = options.together ? [{ items, caption: '', shadow: true }] : items.map((item) => ({ items: [item], caption: item.model }));
const tiles: Tile[] = scenes.flatMap((scene) =>
  (options.views ?? ['quarter']).map((view) => ({ ...scene, ...framing(view), width, height })),
);
await writeSheet(file, tiles);
