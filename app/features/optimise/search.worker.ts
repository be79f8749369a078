/** Runs the searches off the main thread. It keeps the catalog from one to the next. */
import { expose } from 'comlink';
import type { Build } from '../../../src/assembly/build.ts';
import { Snapshot } from '../../../src/assembly/snapshot.ts';
import { CatalogIndex } from '../../../src/catalog/catalog.ts';
import { BUILT_IN_FIGURES } from '../../../src/figures/built-in.ts';
import { LAP_FIGURES, zeroToSixtyMphS, type Derived } from '../../../src/figures/figures.ts';
import { bestBuildJob, type BestBuildOptions } from '../../../src/optimise/best-build.ts';
import { frontierJob } from '../../../src/optimise/frontier.ts';
import { run, type Job, type Progress } from '../../../src/optimise/run.ts';
import { upgradesJob } from '../../../src/optimise/upgrades.ts';

export interface SearchRequest {
  build: Build;
  options: BestBuildOptions;
  /** The circuit of the goal `chosenLapS`. */
  circuit?: string;
}

let index: CatalogIndex | undefined;
let running = new AbortController();

function serve<Result, Best>(jobOf: (start: Snapshot, options: BestBuildOptions) => Job<Result, Best>) {
  return ({ build, options, circuit }: SearchRequest, onProgress: (progress: Progress<Best>) => void) => {
    if (!index) throw new Error('The search has no catalog.');
    // These goals are figures and not functions, so that the search can tell which slots they read.
    const derived: Derived = {
      ...BUILT_IN_FIGURES,
      zeroToSixtyMphS,
      chosenLapS: (inputs) => LAP_FIGURES.lapOn(inputs)(circuit),
    };
    running = new AbortController();
    return run(jobOf(new Snapshot({ index, derived }, build), options), { signal: running.signal, onProgress });
  };
}

const searches = {
  open(...catalog: ConstructorParameters<typeof CatalogIndex>): void {
    index = new CatalogIndex(...catalog);
  },
  bestBuild: serve(bestBuildJob),
  frontier: serve(frontierJob),
  upgrades: serve(upgradesJob),
  /** The search that is running then gives its best so far. */
  cancel: () => running.abort(),
};

export type Searches = typeof searches;

expose(searches);
