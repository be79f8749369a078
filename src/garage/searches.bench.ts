/** `npm run bench`: how long a search for a plan or a fix holds the thread at a time. Exits 1 on a miss. */
import { searchFix } from '../assembly/fixes.ts';
import { searchPlans } from '../assembly/plan.ts';
import { runSlice } from '../assembly/slices.ts';
import { Trial } from '../assembly/trial.ts';
import { Assembly } from '../index.ts';
import { atCorners, coupe, garage, together } from './fixtures/garage.ts';

const LIMIT_MS = 50;
const MOST_ROUNDS = 3;

/** Runs a search in slices, as the page does. Returns the milliseconds of each slice. */
function slicesOf(search) {
  const slices = [];
  for (let isDone = false; !isDone;) {
    const [wall, cpu] = [performance.now(), process.cpuUsage()];
    isDone = runSlice(search);
    const { user, system } = process.cpuUsage(cpu);
    // The clock counts other programs, and CPU time counts V8's helper threads. The lesser is nearer the truth.
    slices.push(Math.min(performance.now() - wall, (user + system) / 1000));
  }
  return slices;
}

/** A busy machine can stretch any one slice, so a search with a long slice counts the best of a few rounds. */
function bestRound(start) {
  const rounds = [];
  const longestOf = (slices) => Math.max(...slices);
  do rounds.push(slicesOf(start()));
  while (rounds.length < MOST_ROUNDS && longestOf(rounds.at(-1)) > LIMIT_MS / 2);
  return rounds.toSorted((first, second) => longestOf(first) - longestOf(second))[0];
}

function report(what, searches) {
  const runs = Array.from(searches, bestRound);
  const longest = Math.max(...runs.flat());
  const totals = runs.map((slices) => slices.reduce((sum, ms) => sum + ms)).toSorted((first, second) => first - second);
  if (!(longest <= LIMIT_MS)) process.exitCode = 1;
  const whole = `median ${totals[totals.length >> 1].toFixed(1)} ms, slowest ${totals.at(-1).toFixed(0)} ms`;
  const verdict = `${longest <= LIMIT_MS ? 'ok  ' : 'MISS'} ${longest.toFixed(1).padStart(7)} ms (at most ${LIMIT_MS})`;
  console.log(`${verdict}  longest slice of ${runs.length} ${what}: ${whole}`);
}

function* plansIn(snapshots) {
  for (const snapshot of snapshots) {
    for (const { path, slot } of snapshot.reports.slice(1)) {
      const group = together(path, snapshot);
      for (const part of group[0] === path ? garage.index.ofKinds(slot) : []) {
        const asked = group.map((member) => ({ path: member, part }));
        if (new Trial(snapshot, asked).refusals.length > 0) yield () => searchPlans(snapshot, asked, { together });
      }
    }
  }
}

function* fixesIn(snapshots) {
  for (const snapshot of snapshots)
    for (const finding of snapshot.findings) yield () => searchFix(snapshot, finding, { together });
}

const presets = garage.vehicles.flatMap((vehicle) =>
  [{}, ...(vehicle.presets ?? [])].map((preset) => {
    const car = new Assembly(garage, vehicle);
    car.load(preset);
    return car.snapshot;
  }),
);
/** The top speed is too high for these tyres. It depends on every part, so its fix is the widest search. */
const wheel = { part: 'parts.Multi_18', tyre: 'parts.AllTerrain235_50R18', spacer: 'parts.Adapter114To112' };
const tooFast = coupe({ engine: 'parts.V8', ...atCorners('wheel', wheel) }).snapshot;

report('searches for fixes', fixesIn([tooFast, ...presets]));
report('searches for plans', plansIn(presets));
