/** Measures rooms on loopback, and fails if a target is missed. `docs/reference/performance.md` gives the method. */
import { once } from 'node:events';
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import {
  cleanUp,
  hasRedis,
  launch,
  SERVING,
  startRedis,
  temporaryFolder,
  temporarySite,
} from './fixtures/processes.ts';
import { connect, editOf, hosting, joined } from './fixtures/wire.ts';

const [GUESTS, WARM_UP, ROUNDS, MOST_RATIO] = [100, 50, 300, 2];
const [ROOMS, PEERS, UPDATES] = [200, 5, 20];
const [CATALOG_MB, MOST_MB] = [400, 100];
/** The pause that a client makes between two writes. */
const EDIT_PAUSE_MS = 40;
const DEADLINE_MS = 30_000;

/** A car with forty changed slots: about 1.7 kB. */
const CONFIG = Object.fromEntries(
  Array.from({ length: 40 }, (_, at) => [`corner_${at}/wheel/tyre`, `parts.Tyre${at}`]),
);
const writeOf = (revision) => ({ revision, ...editOf({ ...CONFIG, wing: `wing ${revision + 1}` }) });
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const many = (count, make) => Promise.all(Array.from({ length: count }, make));

function check(isMet, line) {
  console.log(`${isMet ? 'ok  ' : 'MISS'} ${line}`);
  if (!isMet) process.exitCode = 1;
}

function start(kind, options = {}) {
  const script = fileURLToPath(new URL('fixtures/bench-server.ts', import.meta.url));
  const limits = { messagesPerSecond: 10_000, roomsPerHour: 10_000 };
  const all = { site: temporarySite(), data: temporaryFolder(), host: '127.0.0.1', port: 0, limits, ...options };
  return launch(process.execPath, ['--expose-gc', '--import', 'tsx', script, kind, JSON.stringify(all)], SERVING);
}

/** Gives a function that times one write, from its sending until the last guest has it. */
function timerFor(owner, guests) {
  let [revision, waiting, done] = [1, new Set(), () => {}];
  for (const guest of guests) {
    guest.socket.offAny().on('room', ({ build }) => {
      if (build.config.wing === `wing ${revision + 1}` && waiting.delete(guest) && waiting.size === 0) done();
    });
  }
  return async () => {
    waiting = new Set(guests);
    const write = writeOf(revision);
    const arrival = new Promise((resolve) => (done = () => resolve(performance.now())));
    const sentAt = performance.now();
    const [arrivedAt] = await Promise.all([arrival, owner.get('write', write)]);
    revision++;
    return arrivedAt - sentAt;
  };
}

async function fanOut(name, options) {
  const [bare, rooms] = await Promise.all([start('bare'), start('rooms', options)]);
  const owner = await hosting(rooms.found);
  const timers = [
    timerFor(await connect(bare.found), await many(GUESTS, () => connect(bare.found))),
    timerFor(owner, await many(GUESTS, () => joined(rooms.found, owner.id))),
  ];
  const times = [[], []];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const side of round % 2 ? [0, 1] : [1, 0]) times[side].push(await timers[side]());
  }
  const [bareMs, roomsMs] = times.map((all) => median(all.slice(WARM_UP)));
  const figures = `${roomsMs.toFixed(2)} ms, bare ${bareMs.toFixed(2)} ms, ratio ${(roomsMs / bareMs).toFixed(2)}`;
  check(roomsMs <= bareMs * MOST_RATIO, `${name}: fan-out to ${GUESTS} guests ${figures}`);
}

async function memoryOf({ child }) {
  child.kill('SIGUSR2');
  return JSON.parse(await once(child.stdout, 'data'));
}

/** Writes a catalog of equal models. Half of their bits are random, so they compress about as well as geometry. */
function catalogOf(fileMb) {
  const folder = temporaryFolder();
  const models = Array.from({ length: CATALOG_MB / fileMb }, (_, at) => `${at}.glb`);
  const bytes = randomBytes(fileMb * 500_000).toString('hex');
  for (const model of models) writeFileSync(join(folder, model), bytes);
  writeFileSync(join(folder, 'catalog.json'), JSON.stringify({ parts: models.map((model) => ({ model })) }));
  return folder;
}

async function downloads(fileMb) {
  const server = await start('rooms', { catalog: catalogOf(fileMb) });
  const owner = await hosting(server.found);
  const timer = timerFor(owner, await many(GUESTS, () => joined(server.found, owner.id)));
  const timeEdits = async (count, goesOn = () => true) => {
    const times = [];
    while (times.length < count && goesOn()) times.push(await sleep(EDIT_PAUSE_MS).then(timer));
    return times;
  };
  await timeEdits(WARM_UP);
  const { resident } = await memoryOf(server);

  const script = fileURLToPath(new URL('fixtures/bench-downloads.ts', import.meta.url));
  const { child } = await launch(process.execPath, ['--import', 'tsx', script, server.found], /Downloading/);
  const isDownloading = () => child.exitCode === null;
  const [during, quiet] = [[], []];
  while (isDownloading()) {
    during.push(...(await timeEdits(30, isDownloading)));
    child.kill('SIGSTOP');
    // The server first finishes the files that it was compressing.
    await sleep(1000);
    quiet.push(...(await timeEdits(15)));
    child.kill('SIGCONT');
  }
  const addedMb = ((await memoryOf(server)).peak - resident) / 1e6;
  const quietMs = median(quiet);

  const name = `${CATALOG_MB / fileMb} files of ${fileMb} MB`;
  const ratio = median(during) / quietMs;
  const figures = `${median(during).toFixed(2)} ms, quiet ${quietMs.toFixed(2)} ms, ratio ${ratio.toFixed(2)}`;
  check(child.exitCode === 0 && addedMb <= MOST_MB, `${name}: served with ${addedMb.toFixed(0)} MB more memory`);
  check(
    ratio <= MOST_RATIO,
    `${name}: fan-out ${figures}, slowest of ${during.length} ${Math.max(...during).toFixed(0)} ms`,
  );
}

async function crowd(name, options, serverCount) {
  const servers = await many(serverCount, () => start('rooms', options));
  const urlOf = (index) => servers[index % serverCount].found;
  const held = async () => (await Promise.all(servers.map(memoryOf))).reduce((sum, each) => sum + each.held, 0);
  const emptyBytes = await held();

  const rooms = [];
  for (let index = 0; index < ROOMS; index++) {
    const owner = await hosting(urlOf(index), CONFIG);
    rooms.push({ owner, guests: await many(PEERS - 1, (_, at) => joined(urlOf(at), owner.id)) });
  }
  const wanted = ROOMS * (PEERS - 1) * UPDATES;
  const intact = ({ revision, build }) => revision > 1 && build.config.wing === `wing ${revision}`;
  const countOf = (guest) =>
    new Set(
      guest
        .heard('room')
        .filter(intact)
        .map(({ revision }) => revision),
    ).size;
  const delivered = () => rooms.flatMap(({ guests }) => guests.map(countOf)).reduce((sum, count) => sum + count);

  const startedAt = performance.now();
  const writeAll = async ({ owner }) => {
    for (let revision = 1; revision <= UPDATES; revision++) await owner.get('write', writeOf(revision));
  };
  await Promise.all(rooms.map(writeAll));
  while (delivered() < wanted && performance.now() - startedAt < DEADLINE_MS) await sleep(20);
  const seconds = ((performance.now() - startedAt) / 1000).toFixed(1);
  const memory = `${(((await held()) - emptyBytes) / ROOMS / 1000).toFixed(0)} kB a room`;
  check(
    delivered() === wanted,
    `${name}: ${ROOMS} rooms of ${PEERS}, ${delivered()} of ${wanted} updates in ${seconds} s, ${memory}`,
  );
}

async function overrun() {
  console.error('The benchmark did not end within ten minutes.');
  await cleanUp();
  process.exit(1);
}

setTimeout(overrun, 600_000).unref();
console.log(`Rooms, on Node ${process.version} and ${cpus().length} × ${cpus()[0]?.model}`);
const onRedis = async () => ({ redis: (await startRedis()).url });
const runs = [() => fanOut('folder'), () => crowd('folder', {}, 1), () => downloads(50), () => downloads(2)];
if (hasRedis)
  runs.push(
    async () => fanOut('Redis', await onRedis()),
    async () => crowd('two servers on Redis', await onRedis(), 2),
  );
else console.log('Skipped Redis: neither redis-server nor valkey-server is on the PATH.');
for (const run of runs) await run().finally(cleanUp);
