/** `npm run bench`: reading and editing a mod, as ratios within one run. Exits 1 on a miss. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Assembly } from '../assembly/assembly.ts';
import { parseCatalog } from '../catalog/catalog.ts';
import { decodeText } from '../catalog/files/text.ts';
import { largeMod } from './fixtures/large.ts';
import { listMod } from './folders.ts';
import { MergedBuild } from './merged-build.ts';
import { piecesOf } from './pieces.ts';
import { readMod } from './read.ts';
import { Structure } from './structure.ts';
import { parseJbeam } from './syntax.ts';
import { ModVehicle } from './vehicle.ts';

const ROUNDS = 7;
const SWAPS = 20;

/** Each side counts its best round, by the lesser of clock time and CPU time, as in the engine's benchmark. */
async function compare(what, limit, ...sides) {
  const rounds = sides.map(() => []);
  for (let turn = 0; turn < ROUNDS * 2; turn++) {
    const [job, runs = 1] = sides[turn % 2];
    const start = { wall: performance.now(), cpu: process.cpuUsage() };
    // Held, so that ten small results give the garbage collector the work that one large one does.
    const results = [];
    while (results.length < runs) results.push(await job(results.length));
    const cpuMs = Object.values(process.cpuUsage(start.cpu)).reduce((sum, spent) => sum + spent / 1000, 0);
    rounds[turn % 2].push(Math.min(performance.now() - start.wall, cpuMs) / runs);
  }
  const [measured, against] = rounds.map((times) => Math.min(...times));
  const holds = measured / against <= limit;
  if (!holds) process.exitCode = 1;
  const ratio = (measured / against).toPrecision(3).padStart(7);
  console.log(
    `${holds ? 'ok  ' : 'MISS'} ${ratio} (at most ${limit})  ${what}: ${measured.toFixed(1)} / ${against.toFixed(1)} ms`,
  );
}

/** From bytes in memory to a structure that is ready to draw. */
async function open(files) {
  const drop = files.map(([path, bytes]) => ({ path, size: bytes.length, bytes: async () => bytes }));
  const vehicle = new ModVehicle(await readMod(await listMod([drop])));
  const catalog = parseCatalog(vehicle.source);
  const car = new Assembly(catalog, catalog.vehicles[0]);
  let pieces;
  const update = () => (pieces = piecesOf(new Structure(new MergedBuild(vehicle, car.snapshot)), pieces));
  update();
  return { vehicle, car, update };
}

async function swapper(files) {
  const { car, update } = await open(files);
  const drawn = update();
  const others = ({ path, part }) => car.candidates(path).filter(({ identity }) => identity !== part);
  const slots = car.snapshot.reports.filter(
    (report) => report.path && drawn.get(report.path)?.skeleton.beams.length && others(report).length,
  );
  const spread = Array.from({ length: SWAPS / 2 }, (_, at) => slots[Math.floor((at * 2 * slots.length) / SWAPS)]);
  const swaps = spread.flatMap((report) => [
    [report.path, others(report)[0]],
    [report.path, null],
  ]);
  return (at) => (car.fill(...swaps[at]), update());
}

/** Copies of a mod's parts under other names, so that the tree stays as it is and all else grows. */
function timesTen(files) {
  const copy = (path, bytes, number) => {
    const text = decodeText(bytes);
    const starts = path.endsWith('.jbeam') ? parseJbeam(text).entries.map(({ offset }) => offset + 1) : [];
    const renamed = [0, ...starts].map((start, at) => text.slice(start, starts[at])).join(`c${number}_`);
    return [path.replace(/[^/]+$/, `~${number}$&`), Buffer.from(renamed)];
  };
  return [...files, ...Array.from({ length: 9 }, (_, number) => files.map((file) => copy(...file, number))).flat()];
}

async function measure(name, files) {
  const texts = files.map(([, bytes]) => decodeText(bytes));
  const strict = texts.map((text) => decodeText(Buffer.from(JSON.stringify(parseJbeam(text).value))));
  const parse = () => texts.map((text) => parseJbeam(text).value);
  await compare(
    `${name}, ${files.length} files: parsing, to JSON.parse`,
    4,
    [parse],
    [() => strict.map((text) => JSON.parse(text))],
  );
  await compare('a swap with its structure, to opening', 0.1, [await swapper(files), SWAPS], [() => open(files)]);
  const many = timesTen(files);
  await compare(`opening ${many.length} files, to ${files.length}`, 12, [() => open(many)], [() => open(files), 10]);
}

if (process.env.COACHWORK_SAMPLES) {
  const folder = join(process.env.COACHWORK_SAMPLES, 'beamng/toy-car');
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(jbeam|pc)$/.test(path));
  await measure(
    'the toy car',
    paths.map((path) => [path, readFileSync(join(folder, path))]),
  );
} else {
  await measure(
    'a generated mod',
    Object.entries(largeMod(750)).map(([path, text]) => [path, Buffer.from(text)]),
  );
}
