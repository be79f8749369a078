/** Draws baked parts to one image, for whoever is modelling them. */
import { readdirSync } from 'node:fs';
import { program } from 'commander';
import { Matrix4 } from 'three';
import type { Preset, Vector } from '../../src/catalog/schema.ts';
import { Assembly } from '../../src/assembly/assembly.ts';
import { figuresOf } from '../../src/figures/figures.ts';
import { BAKED } from '../../src/garage/bake/families.ts';
import { writeSheet, type Tile } from './sheet.ts';
import type { Item, Shot } from './shot.ts';
import { bakedCatalog, itemsOf } from './vehicle.ts';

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
  const files = readdirSync(BAKED, { recursive: true, encoding: 'utf8' });
  const models = files.filter((file) => pattern.test(file) && !file.endsWith('.fine.glb'));
  if (models.length === 0) program.error(`No baked model is named ${name}.`);
  const matrix = new Matrix4()
    .makeScale(mirror ? -1 : 1, 1, 1)
    .multiply(new Matrix4().setPosition(...vector(position)));
  const fineOf = (model: string) => files.find((file) => file === model.replace(/glb$/, 'fine.glb'));
  return models.map((model) => ({ model, fineModel: fineOf(model), matrix: matrix.toArray(), pose }));
}

interface Options {
  together?: boolean;
  vehicle?: string;
  preset?: string[];
  with?: string[];
  open?: boolean;
  coarse?: boolean;
  views?: string[];
  size?: string;
}

/** Also prints each build's figures and findings. */
function vehicleScenes({ vehicle, preset: wanted, with: choices = [], open }: Options) {
  const car = new Assembly(bakedCatalog(), `vehicles.${vehicle}`);
  const presets = [{ name: 'Stock' }, ...(car.snapshot.vehicle.presets ?? [])];
  const pairs = choices.map((choice) => choice.split('='));
  const parts = pairs.filter(([key]) => !key?.startsWith('$')).map(([path, part]) => [path, part !== 'none' && part]);
  const values = pairs
    .filter(([key]) => key?.startsWith('$'))
    .map(([key, text]) => [key?.slice(1), Number(text) || text]);
  return presets
    .filter(({ name }) => (wanted ?? ['Stock']).some((text) => text === 'all' || text === name))
    .map(({ name, config, vars, paints = {} }: Preset) => {
      const build = {
        config: { ...config, ...Object.fromEntries(parts) },
        vars: { ...vars, ...Object.fromEntries(values) },
        paints,
      };
      const unused = car.load(build).map(({ path, reason }) => `  unused ${path}: ${reason}`);
      const findings = car.findings.map(({ severity, path, message }) => `  ${severity} ${path}: ${message}`);
      const figures = Object.entries(figuresOf(car.snapshot)).map(([figure, value]) => `${figure} ${value.toFixed(1)}`);
      console.log([`${name}: ${figures.join(', ')}`, ...unused, ...findings].join('\n'));
      return { items: itemsOf(car.snapshot, open), caption: name, shadow: true };
    });
}

program
  .argument('<file>', 'the image to write')
  .argument(
    '[models...]',
    "file names without .glb, as Twin5_20, 'wheels/*' or 'SportSeat@0.38,0.2,-0.42'; m after the position mirrors; #Pose poses",
  )
  .option('--together', 'draw the models in one scene, over a shadow')
  .option('--vehicle <name>', 'draw a vehicle through its slots, as Coupe')
  .option('--preset <names...>', "of that vehicle, each in a row of tiles; 'all' for stock and every preset")
  .option('--with <choices...>', 'of that vehicle, as hood=coupe.VentedHood, wing=none or $rideFrontMm=-40')
  .option('--coarse', 'draw the models that are seen from afar')
  .option('--open', 'swing its doors and hood')
  .option(
    '--views <views...>',
    `${Object.keys(VIEWS).join(', ')}, a direction x,y,z, or a camera x,y,z:x,y,z[:fov] with its target`,
  )
  .option('--size <size>', 'of a tile, as 900x520')
  .parse();

const options = program.opts<Options>();
const [file = '', ...names] = program.args;
const items = names.flatMap(itemsNamed);
const isWide = options.together ?? options.vehicle;
const [width = 0, height = 0] = (options.size ?? (isWide ? '900x520' : '450x400')).split('x').map(Number);
const parts = options.together
  ? [{ items, caption: '', shadow: true }]
  : items.map((item) => ({ items: [item], caption: item.model ?? '' }));
const tiles: Tile[] = (options.vehicle ? vehicleScenes(options) : parts).flatMap((scene) =>
  (options.views ?? ['quarter']).map((view) => ({ ...scene, ...framing(view), width, height, coarse: options.coarse })),
);
await writeSheet(file, tiles);
